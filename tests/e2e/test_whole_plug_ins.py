"""The plug-in of the whole desktop that LULL_DESKTOP names: the wallpaper, the lock screen, and GNOME's saver.

The tests share one login. The saver's look is blue, and the wallpaper's green.
"""

import contextlib
import hashlib
import re
import shutil
import time
from pathlib import Path

import pytest
from PIL import ImageChops

from common import BLUE, BUILD, GREEN, PANEL, RED, SAVED_BLUE, share_of
from rig import wait_for_changes, wait_until
from whole_desktop import GNOMES_POWER, HEIGHT, WIDTH, output
from whole_login import (EDITOR, FADE_S, IS_GNOME, NAME, add_settings, boot_package, expect_lasting_lock,
                         holds_for, is_covered, leave, reset, saved_notes, savers, set_lock_time, shows_editor,
                         start_editor, start_saver, status, type_password)

LOOKS = SAVED_BLUE.replace("fps = 20", "fps = 5") + '[wallpaper.bounce]\nbackground = "#00c800"\n'
HOST = "^/usr/bin/gnome-shell( |$)" if IS_GNOME else "^/usr/bin/plasmashell"
LOCKER = HOST if IS_GNOME else "/kscreenlocker_greet"


@pytest.fixture(scope="module")
def login():
    with boot_package() as desktop:
        desktop.xdotool("key", "Escape", "mousemove", 640, 600, "click", 1)
        yield desktop


@pytest.fixture
def desktop(login):
    add_settings(login, LOOKS)
    start = int(time.time())
    yield login
    reset(login)
    log = login.as_root("journalctl", "--since", f"@{start}", "--output", "cat")
    assert not re.findall(r".*(?:lull@lull.org/\S+\.js:|org.lull.wallpaper/\S+\.qml:|cannot be minimized).*", log)


def is_mostly(picture, color):
    """The lock screens darken the picture."""
    mean = picture.resize((1, 1), 4).getpixel((0, 0))
    strongest = color.index(max(color))
    return mean[strongest] > 100 and all(value < 50 for i, value in enumerate(mean) if i != strongest)


def shows_wallpaper(desktop):
    return share_of(desktop.picture(), GREEN) > 0.85


def turn_on_wallpaper(desktop):
    assert "On and working" in desktop.output("lull", "enable", "--wallpaper")
    wait_until(lambda: shows_wallpaper(desktop))


def lock(desktop):
    # KDE passes over a request that comes while its last lock screen is closing.
    def locks():
        desktop.as_root("loginctl", "lock-sessions")
        return not holds_for(5, lambda: not desktop.is_locked())
    wait_until(locks)
    time.sleep(6)  # until then KDE needs no password


def lock_screen(desktop):
    """Its picture, without the password's field. GNOME turns the display off as it locks."""
    if IS_GNOME:
        desktop.xdotool("key", "shift")
    return desktop.picture()


def lock_with(desktop, color):
    lock(desktop)
    wait_until(lambda: is_mostly(lock_screen(desktop), color))


def lulls(desktop, mode):
    return desktop.processes(f"/lull {mode} --plug-in")


def buffers_of(desktop, mode):
    """The pictures that this one Lull shares with the desktop."""
    process, = lulls(desktop, mode)
    buffers = [file for file in Path(f"/proc/{desktop.init}/root/proc/{process}/map_files").iterdir()
               if "memfd:lull" in str(file.readlink())]
    assert buffers
    return buffers


def drawn_by(desktop, mode):
    """Returns a function whose value changes whenever that Lull draws."""
    def pixels():
        with contextlib.suppress(FileNotFoundError):
            return {hashlib.sha1(file.read_bytes()).digest() for file in buffers_of(desktop, mode)}
        return object()  # it has just dropped one
    return pixels


def expect_rest(pixels):
    time.sleep(4)
    last = pixels()
    assert holds_for(4, lambda: pixels() == last)


def desktops_settings(desktop):
    if IS_GNOME:
        return desktop.output("sh", "-c", "dconf dump /org/gnome/shell/ | grep extensions; "
                                          "dconf dump /org/gnome/desktop/")
    return desktop.output("sh", "-c", "cat .config/kscreenlockerrc; busctl --user call org.kde.plasmashell "
                                      "/PlasmaShell org.kde.PlasmaShell wallpaper u 0")


def own_files(desktop):
    return desktop.output("sh", "-c", "find .config/lull .local/share | grep -e lull -e wallpapers -e extensions")


@contextlib.contextmanager
def program_replaced(desktop, script):
    """By a shell script, or by nothing."""
    program = desktop.root / "usr/bin/lull"
    kept = program.rename(program.with_name("lull.kept"))
    try:
        if script:
            program.write_text(f"#!/bin/sh\n{script}\n")
            program.chmod(0o755)
        yield
    finally:
        kept.replace(program)


def wayward(desktop, mode):
    monitor = re.search(r"(\S+) +Number 1,", desktop.output("lull", "list"))[1]
    shutil.copy(Path(__file__).with_name("wayward_client.py"), desktop.root)
    return program_replaced(desktop, f'exec python3 /wayward_client.py {mode} {monitor} "$@"')


def test_both_switches_in_the_window_and_off_restores_what_was_there(desktop):
    if not IS_GNOME:
        desktop.output("sh", "-c", "kwriteconfig6 --file kscreenlockerrc --group Greeter --key WallpaperPlugin "
                                   "org.kde.color; plasma-apply-wallpaperimage /usr/share/wallpapers/Next")
    time.sleep(5)
    before, picture = (desktops_settings(desktop), own_files(desktop)), desktop.picture()
    desktop.start("lull", "--fullscreen", "--settings")
    wait_until(lambda: share_of(desktop.picture(), PANEL) > 0.08)
    control = output(BUILD / "find_control", WIDTH, HEIGHT, "bounce", "use-as-screensaver").split()
    desktop.xdotool("sleep", 2, *control, "sleep", 3, "click", 1, "sleep", 3, "key", *["Tab"] * 5, "space", "sleep", 3,
                    "key", "Tab", "space")
    wait_until(lambda: all(status(desktop)[switch]["working"] for switch in ("lock_screen", "wallpaper")))
    desktop.xdotool("key", "q")
    wait_until(lambda: not desktop.processes("--settings"))
    assert status(desktop)["wallpaper"]["method"] == ("gnome" if IS_GNOME else "plasma")
    assert "Anyone who passes will see its photos" in desktop.output("lull", "status")

    desktop.output("lull", "disable", "--wallpaper")
    assert status(desktop)["lock_screen"]["working"]  # it still has the plug-in that they shared
    desktop.output("lull", "disable", "--lock-screen")
    assert (desktops_settings(desktop), own_files(desktop)) == before
    middle = (100, 100, WIDTH - 100, HEIGHT - 300)
    desktop.xdotool("mousemove", 640, 600)
    wait_until(lambda: not ImageChops.difference(desktop.picture(), picture).crop(middle).getbbox())
    assert lulls(desktop, "--wallpaper") == []


def test_the_wallpaper_belongs_to_the_desktop(desktop):
    turn_on_wallpaper(desktop)
    wait_for_changes(desktop.picture, 5)
    process, = lulls(desktop, "--wallpaper")
    assert desktop.as_root("ps", "-o", "ppid=", process).split() == desktop.processes(HOST)
    if IS_GNOME:
        desktop.xdotool("key", "super")
        wait_until(lambda: 0.3 < share_of(desktop.picture(), GREEN) < 0.7)
        wait_for_changes(desktop.picture, 5)
    else:
        assert desktop.picture().getpixel((1, HEIGHT - 1))[1] > 150  # beside the floating panel
        desktop.output("sh", "-c", "mkdir -p Desktop/folder")
        wait_until(lambda: holds_for(3, lambda: share_of(desktop.picture().crop((40, 20, 80, 60)), GREEN) < 0.3))
        desktop.output("rmdir", "Desktop/folder")
        desktop.output("busctl", "--user", "set-property", "org.kde.plasmashell", "/PlasmaShell", "org.kde.PlasmaShell",
                       "editMode", "b", "true")
        wait_until(lambda: not shows_wallpaper(desktop))


def test_after_a_crash_the_wallpaper_comes_back_and_takes_no_keys(desktop):
    turn_on_wallpaper(desktop)
    start_editor(desktop)
    crashed = lulls(desktop, "--wallpaper")
    desktop.as_root("kill", "-KILL", *crashed)
    wait_until(lambda: lulls(desktop, "--wallpaper") not in ([], crashed))
    wait_until(lambda: share_of(desktop.picture(), GREEN) > 0.1)
    assert holds_for(3, lambda: shows_editor(desktop))
    desktop.xdotool("type", "kept ")
    desktop.xdotool("key", "alt+Tab")  # there is no other window to go to
    assert saved_notes(desktop) == "kept end"


def test_the_wallpaper_rests_while_it_cannot_be_seen(desktop):
    turn_on_wallpaper(desktop)
    pixels = drawn_by(desktop, "--wallpaper")
    with desktop.display_off():
        expect_rest(pixels)
    wait_for_changes(pixels, 3)

    start_saver(desktop)
    expect_rest(pixels)
    desktop.as_root("kill", *savers(desktop))
    wait_for_changes(pixels, 3)

    start_editor(desktop)
    wait_for_changes(pixels, 3)
    maximise, restore = ("super+Up", "super+Down") if IS_GNOME else ("super+Prior", "super+Prior")
    desktop.xdotool("key", maximise)
    expect_rest(pixels)
    desktop.xdotool("key", "super" if IS_GNOME else "super+d")
    wait_for_changes(pixels, 3)
    desktop.xdotool("key", "super" if IS_GNOME else "super+d")
    expect_rest(pixels)
    desktop.xdotool("key", restore)
    wait_for_changes(pixels, 3)

    lock(desktop)
    lock_screen(desktop)
    expect_rest(pixels)


def test_the_desktop_locks_on_time_and_shows_the_savers_look_but_never_the_wallpapers(desktop):
    turn_on_wallpaper(desktop)
    set_lock_time(desktop, 15)
    expect_lasting_lock(desktop, leave(desktop), 15 + FADE_S)
    assert holds_for(3, lambda: not is_mostly(lock_screen(desktop), GREEN)) and lulls(desktop, "--lock-screen") == []
    set_lock_time(desktop, 300)
    type_password(desktop)

    desktop.output("lull", "enable", "--lock-screen")
    lock_with(desktop, BLUE)
    wait_for_changes(lambda: lock_screen(desktop), 5)
    process, = lulls(desktop, "--lock-screen")
    assert desktop.as_root("ps", "-o", "ppid=", process).split() == desktop.processes(LOCKER)
    desktop.xdotool("key", "x", "sleep", 2)
    assert not is_mostly(desktop.picture(), GREEN)
    desktop.xdotool("key", "BackSpace")
    type_password(desktop)
    wait_until(lambda: lulls(desktop, "--lock-screen") == [] and shows_wallpaper(desktop))
    assert status(desktop)["warnings"] == []


def test_the_lock_screen_lets_the_display_sleep_and_then_rests(desktop):
    desktop.output("lull", "enable", "--lock-screen")
    if not IS_GNOME:  # The same count of idle time turns KDE's display off.
        (desktop.root / "home/tester/.config/powerdevilrc").write_text(
            "[AC][RunScript]\nIdleTimeoutCommand=touch /home/tester/idle\nRunScriptIdleTimeoutSec=25\n")
        desktop.output("systemctl", "--user", "restart", "plasma-powerdevil")
        leave(desktop)
    lock_with(desktop, BLUE)
    pixels = drawn_by(desktop, "--lock-screen")
    wait_for_changes(pixels, 3)
    if IS_GNOME:
        wait_until(lambda: desktop.output("busctl", "--user", "get-property", *GNOMES_POWER) == "i 3", 90)
        expect_rest(pixels)
        lock_screen(desktop)
    else:
        wait_until((desktop.root / "home/tester/idle").exists, 60)
        desktop.output("rm", "idle", ".config/powerdevilrc")
        with desktop.display_off():
            expect_rest(pixels)
    wait_for_changes(pixels, 3)


@pytest.mark.parametrize("signal", ["-SEGV", "-STOP"])
def test_a_crash_or_a_hang_leaves_it_locked_and_the_password_works(desktop, signal):
    desktop.output("lull", "enable", "--lock-screen")
    start_editor(desktop)
    lock_with(desktop, BLUE)
    locker = desktop.processes(LOCKER)
    desktop.as_root("kill", signal, *lulls(desktop, "--lock-screen"))
    assert holds_for(6, lambda: desktop.is_locked() and not shows_editor(desktop))
    wait_until(lambda: is_mostly(lock_screen(desktop), BLUE))
    assert desktop.processes(LOCKER) == locker
    type_password(desktop)
    wait_until(lambda: lulls(desktop, "--lock-screen") == [])
    assert saved_notes(desktop) == "end"


@pytest.mark.parametrize("script", ["", "exec sleep 1000"], ids=["missing", "silent"])
def test_without_a_picture_it_is_locked_and_the_password_works(desktop, script):
    desktop.output("lull", "enable", "--lock-screen")
    start_editor(desktop)
    with program_replaced(desktop, script):
        lock(desktop)
        assert holds_for(4, lambda: lock_screen(desktop) and desktop.is_locked() and not shows_editor(desktop))
        type_password(desktop)


def test_a_flood_leaves_it_locked_and_the_password_works(desktop):
    desktop.output("lull", "enable", "--lock-screen")
    with wayward(desktop, "flood"):
        lock(desktop)
        wait_until(lambda: desktop.processes("wayward_client.py flood"))
        assert holds_for(10, desktop.is_locked)
        # The lock screen still draws what is typed.
        wait_for_changes(lambda: desktop.xdotool("key", "x", "sleep", 1) or desktop.picture(), 3)
        desktop.xdotool("key", "ctrl+a", "BackSpace")
        type_password(desktop)
    wait_until(lambda: not desktop.processes("wayward_client"))


def test_a_client_that_asks_for_input_gets_none(desktop):
    desktop.output("lull", "enable", "--lock-screen")
    with wayward(desktop, "listen"):
        lock_with(desktop, RED)
        desktop.xdotool("mousemove", 20, 100, "click", 1, "mousemove", 100, 100, "sleep", 1)
        type_password(desktop)
    assert desktop.output("cat", "heard") == ""


def test_a_removed_package_leaves_a_lock_screen_that_works(desktop):
    desktop.output("lull", "enable", "--lock-screen")
    turn_on_wallpaper(desktop)
    desktop.as_root("dpkg", "--remove", "lull")
    try:
        desktop.log_out()
        desktop.log_in(lambda: desktop.processes(HOST))
        time.sleep(20)
        lock(desktop)
        type_password(desktop)
    finally:
        desktop.as_root("dpkg", "--install", "/lull.deb")


def test_a_copy_without_a_package_brings_its_own_plug_in(desktop):
    """As from the tarball. GNOME has logged in without the extension, in the test before."""
    copy = "/home/tester/it's $(my) copy"
    desktop.output("sh", "-c", 'mkdir "$0" && cd /usr && cp -r --parents bin/lull lib/lull "$0"', copy)
    before = own_files(desktop)
    said = desktop.output(f"{copy}/bin/lull", "enable", "--wallpaper")
    assert ("Log out and in again" in said) == IS_GNOME
    desktop.log_out()
    desktop.log_in(lambda: share_of(desktop.picture(), GREEN) > 0.3)
    process, = lulls(desktop, "--wallpaper")
    assert desktop.as_root("readlink", f"/proc/{process}/exe").strip() == f"{copy}/bin/lull"
    desktop.output(f"{copy}/bin/lull", "uninstall")
    assert own_files(desktop) == before
    desktop.log_out()
    desktop.log_in()
    desktop.xdotool("key", "Escape", "mousemove", 640, 600, "click", 1)


if NAME != "kde-x11":  # Plasma makes no desktops for the monitors that Xvfb can pretend to have
    def test_each_monitor_has_its_own_look_at_its_own_scale(desktop):
        with desktop.two_monitors():
            left, right = re.findall(r"(\S+) +Number \d, \d+x\d+ at (\d+),", desktop.output("lull", "list"))
            name = max(left, right, key=lambda monitor: int(monitor[1]))[0]
            add_settings(desktop, f'[[monitor]]\nname = "{name}"\nbounce.background = "#c80000"\n')
            desktop.output("lull", "enable", "--wallpaper")
            desktop.output("lull", "enable", "--lock-screen")

            def has_monitors_pixels(mode):
                with contextlib.suppress(FileNotFoundError):
                    return {file.stat().st_size for file in buffers_of(desktop, mode)} == {4 * WIDTH // 2 * HEIGHT}

            def shows(picture, first):
                """A nested GNOME shows a scaled monitor smaller, so only each one's corner counts."""
                corners = [picture.crop((x, 0, x + WIDTH // 4, HEIGHT // 2)) for x in (0, WIDTH // 2)]
                return is_mostly(corners[0], first) and is_mostly(corners[1], RED)
            wait_until(lambda: shows(desktop.picture(), GREEN))
            wait_until(lambda: has_monitors_pixels("--wallpaper"))
            if NAME == "kde":  # Plasma moves its desktops to follow the primary monitor.
                desktop.output("kscreen-doctor", f"output.{name}.priority.1")
                time.sleep(5)
                wait_until(lambda: shows(desktop.picture(), GREEN))
            lock(desktop)
            wait_until(lambda: shows(lock_screen(desktop), BLUE))
            wait_until(lambda: has_monitors_pixels("--lock-screen"))
            if NAME == "kde":
                # Where monitors overlap, a window's monitor changes as it opens.
                desktop.output("kscreen-doctor", f"output.{name}.position.0,0")
                type_password(desktop)
                lock(desktop)
                locker = desktop.processes(LOCKER)
                for change in ("disable", "enable", f"position.{WIDTH // 2},0"):
                    desktop.output("sh", "-c", f"kscreen-doctor output.{name}.{change}; sleep 3")
                assert desktop.processes(LOCKER) == locker
                wait_for_changes(drawn_by(desktop, "--lock-screen"), 3)
            type_password(desktop)


if IS_GNOME:
    @pytest.fixture
    def extended(desktop):
        desktop.output("lull", "enable", "--lock-screen")
        return desktop

    def overview_is_open(desktop):
        return desktop.output("busctl", "--user", "get-property", "org.gnome.Shell", "/org/gnome/Shell",
                              "org.gnome.Shell", "OverviewActive") == "b true"

    def test_other_extensions_that_the_user_adds_meanwhile_stay(extended):
        extended.output("gnome-extensions", "enable", "caffeine@patapon.info")
        extended.output("lull", "disable", "--lock-screen")
        assert extended.output("gsettings", "get", "org.gnome.shell", "enabled-extensions") == \
            "['caffeine@patapon.info']"
        extended.output("gsettings", "reset", "org.gnome.shell", "enabled-extensions")

    @pytest.mark.parametrize("menu", [f"mousemove {WIDTH - 30} 15 click 1", "mousemove 640 250 click 3"],
                             ids=["the shell's", "a program's"])
    def test_the_saver_lies_above_an_open_menu_and_takes_the_waking_key(extended, menu):
        start_editor(extended)
        extended.xdotool("type", "kept ")
        extended.xdotool(*menu.split(), "sleep", 2, "key", "Down", "Down")
        start_saver(extended)
        assert holds_for(4, lambda: is_covered(extended))
        extended.xdotool("key", "Return")
        wait_until(lambda: savers(extended) == [] and shows_editor(extended))
        extended.xdotool("key", "Escape")
        assert saved_notes(extended) == "kept end"

    def test_the_saver_lies_above_banners_dialogs_and_windows_that_come_meanwhile(extended):
        start_saver(extended)
        notifications = ["busctl", "--user", "call", "org.freedesktop.Notifications", "/org/freedesktop/Notifications",
                         "org.freedesktop.Notifications"]
        banner = extended.output(*notifications, "Notify", "susssasa{sv}i", "mail", 0, "", "Private", "words", 0,
                                 1, "urgency", "y", 2, 0)
        extended.start(*EDITOR)
        extended.start("gnome-session-quit", "--logout")
        assert holds_for(10, lambda: share_of(extended.picture(), BLUE) > 0.97)
        extended.xdotool("key", "Escape")
        wait_until(lambda: savers(extended) == [])
        was_dimmed = holds_for(3, lambda: not shows_editor(extended))  # by the dialog, which that key did not close
        extended.xdotool("mousemove", WIDTH // 2 - 90, HEIGHT // 2 + 48, "click", 1)  # on Cancel
        assert was_dimmed and wait_until(lambda: shows_editor(extended))
        extended.output(*notifications, "CloseNotification", "u", banner.split()[1])

    @pytest.mark.parametrize("gesture", ["key super", "mousemove 60 15 click --repeat 2 --delay 150 1",
                                         "keydown x sleep 2 keyup x"])
    def test_the_saver_takes_all_of_the_waking_gesture(extended, gesture):
        start_editor(extended)
        extended.xdotool("mousemove", 60, 15)  # on the button for the overview
        start_saver(extended)
        assert holds_for(2, lambda: is_covered(extended))
        extended.xdotool(*gesture.split())
        wait_until(lambda: savers(extended) == [], 10)
        assert not overview_is_open(extended) and saved_notes(extended) == "end"

    def test_the_saver_keeps_its_rules_for_a_nudge_and_for_a_move(extended):
        leave(extended)
        start_saver(extended)
        for x in (641, 643, 638, 650):
            extended.xdotool("mousemove", x, 400, "sleep", 1.5)
        assert is_covered(extended)
        wait_until(lambda: share_of(extended.picture().crop((650, 400, 670, 420)), BLUE) == 1)  # no pointer
        extended.xdotool("mousemove", 651, 400)
        wait_until(lambda: savers(extended) == [], 10)

    def test_a_saver_that_hangs_gives_the_input_back(extended):
        start_saver(extended)
        extended.as_root("kill", "-STOP", *savers(extended))
        try:
            wait_until(lambda: extended.xdotool("key", "super", "sleep", 2) or overview_is_open(extended))
        finally:
            extended.as_root("kill", "-KILL", *savers(extended))

    @pytest.mark.parametrize("lock_after", ["never", "8s"])
    def test_the_saver_makes_way_for_the_lock_screen(extended, lock_after):
        start_editor(extended)
        set_lock_time(extended, 25)
        away = leave(extended)
        start_saver(extended, "--lock-after", lock_after)
        assert holds_for(7, lambda: not shows_editor(extended))
        expect_lasting_lock(extended, away, 25 + FADE_S if lock_after == "never" else 10)
        wait_until(lambda: is_mostly(lock_screen(extended), BLUE))
        type_password(extended)
        assert saved_notes(extended) == "end"

    def test_a_return_during_the_fade_to_the_lock_gives_the_desktop_back(extended):
        start_editor(extended)
        set_lock_time(extended, 10)
        away = leave(extended)
        start_saver(extended)
        time.sleep(14 - away())
        extended.xdotool("key", "shift")
        set_lock_time(extended, 300)
        wait_until(lambda: savers(extended) == [] and shows_editor(extended))
        assert saved_notes(extended) == "end"
else:
    def wallpapers(desktop, script=""):
        return desktop.output("busctl", "--user", "call", "org.kde.plasmashell", "/PlasmaShell", "org.kde.PlasmaShell",
                              "evaluateScript", "s", script + "; print(desktops().map(one => one.wallpaperPlugin))")

    def test_off_restores_each_desktop_even_if_another_got_lull_by_hand(desktop):
        wallpapers(desktop, "desktops()[0].wallpaperPlugin = 'org.kde.color'")
        turn_on_wallpaper(desktop)
        activities = ["busctl", "--user", "call", "org.kde.ActivityManager", "/ActivityManager/Activities",
                      "org.kde.ActivityManager.Activities"]
        first = desktop.output(*activities, "CurrentActivity").split('"')[1]
        second = desktop.output(*activities, "AddActivity", "s", "second").split('"')[1]
        desktop.output(*activities, "SetCurrentActivity", "s", second)
        wait_until(lambda: "another wallpaper" in desktop.output("lull", "status"))
        wait_until(lambda: not lulls(desktop, "--wallpaper"))
        wallpapers(desktop, "desktops().forEach(one => one.wallpaperPlugin = 'org.lull.wallpaper')")
        wait_until(lambda: shows_wallpaper(desktop))
        desktop.output(*activities, "SetCurrentActivity", "s", first)
        time.sleep(4)
        wait_until(lambda: shows_wallpaper(desktop))
        wait_for_changes(desktop.picture, 5)
        desktop.output("lull", "disable", "--wallpaper")
        assert re.fullmatch('s "org.kde.color(,org.kde.image)+"', wallpapers(desktop))
        desktop.output(*activities, "RemoveActivity", "s", second)
        wallpapers(desktop, "desktops()[0].wallpaperPlugin = 'org.kde.image'")

    def test_the_wallpaper_can_be_turned_off_while_plasma_does_not_run(desktop):
        before = wallpapers(desktop)
        turn_on_wallpaper(desktop)
        desktop.output("systemctl", "--user", "stop", "plasma-plasmashell")
        assert status(desktop)["wallpaper"]["problem"] == "KDE Plasma is not running"
        desktop.output("lull", "disable", "--wallpaper")
        desktop.output("systemctl", "--user", "start", "plasma-plasmashell")
        wait_until(lambda: wallpapers(desktop) == before)

    def test_where_plasma_runs_no_scripts_the_wallpaper_does_without_the_plug_in(desktop):
        def restart_with(allowed):
            desktop.output("kwriteconfig6", "--file", "kdeglobals", "--group", "KDE Action Restrictions", "--key",
                           "plasma-desktop/scripting_console", allowed)
            desktop.output("systemctl", "--user", "reset-failed")  # which limits the starts in a minute
            desktop.output("systemctl", "--user", "restart", "plasma-plasmashell")
        restart_with("false")
        try:
            assert "lets no program change its wallpaper" in desktop.output("lull", "enable", "--wallpaper")
            assert status(desktop)["wallpaper"]["method"] == "autostart"
        finally:
            restart_with("true")

    def test_a_lock_screen_that_has_crashed_comes_back_without_the_plug_in(desktop):
        desktop.output("lull", "enable", "--lock-screen")
        lock_with(desktop, BLUE)
        crashed = desktop.processes(LOCKER)
        desktop.as_root("kill", "-KILL", *crashed)
        wait_until(lambda: desktop.processes(LOCKER) not in ([], crashed) and not lulls(desktop, "--lock-screen"))
        assert holds_for(5, lambda: desktop.is_locked() and not lulls(desktop, "--lock-screen"))
        type_password(desktop)
        lock_with(desktop, BLUE)

    def test_the_password_works_in_another_keyboard_layout(desktop):
        """Qt's compositor would translate the lock screen's keys by a US layout."""
        desktop.output("lull", "enable", "--lock-screen")
        (desktop.root / "home/tester/.config/kxkbrc").write_text(
            "[Layout]\nUse=true\nLayoutList=us\nVariantList=dvorak\n")
        try:
            desktop.log_out()
            desktop.log_in()
            desktop.as_root("setxkbmap", "-display", ":50", "us", "dvorak")
            lock_with(desktop, BLUE)
            type_password(desktop)
        finally:
            desktop.output("rm", ".config/kxkbrc")
            desktop.log_out()
            desktop.log_in()

    def test_without_qts_compositor_the_wallpaper_is_a_layer_and_the_lock_screen_still_works(desktop):
        desktop.output("lull", "enable", "--lock-screen")
        module = next(desktop.root.glob("usr/lib/*/qt6/qml/QtWayland"))
        desktop.as_root("mv", "/" / module.relative_to(desktop.root), "/QtWayland")
        try:
            assert "qml6-module-qtwayland-compositor" in status(desktop)["lock_screen"]["problem"]
            assert "qml6-module-qtwayland-compositor" in desktop.output("lull", "enable", "--wallpaper")
            assert status(desktop)["wallpaper"]["method"] == "autostart"
            lock(desktop)
            type_password(desktop)
        finally:
            desktop.as_root("mv", "/QtWayland", "/" / module.relative_to(desktop.root))
            desktop.as_root("journalctl", "--rotate", "--vacuum-time=1s")  # it names the file that could not load

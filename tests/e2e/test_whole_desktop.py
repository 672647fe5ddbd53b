"""The release's package in the whole desktop that LULL_DESKTOP names, with its real lock screen.

The tests share one login, which starts from an empty home folder. The first ones need it as it was then.
"""

import time

import pytest

from common import BUILD, PANEL, SAVED_BLUE, share_of
from rig import wait_until
from whole_desktop import HEIGHT, WIDTH, output
from whole_login import (CALM_BLUE, FADE_S, IS_GNOME, NAME, TITLE, add_settings, boot_package, expect_lasting_lock,
                         holds_for, is_covered, leave, open_empty_notes, reset, saved_notes, savers, set_lock_time,
                         shows_editor, start_editor, start_saver, status, type_password)


@pytest.fixture(scope="module")
def login():
    with boot_package() as desktop:
        yield desktop


@pytest.fixture
def desktop(login):
    yield login
    reset(login)


def test_the_first_saver_of_a_login_fills_the_screen(desktop):
    """GNOME starts in its overview."""
    start_saver(desktop)
    assert holds_for(3, lambda: is_covered(desktop))
    desktop.xdotool("mousemove", 640, 20, "click", 1)  # nested GNOME passes on no movement before a click
    wait_until(lambda: savers(desktop) == [])


def test_from_the_switch_with_all_defaults_it_shows_wakes_and_leaves_the_lock_locked(desktop):
    def shows_rain():
        red, green, blue = desktop.picture().resize((1, 1)).getpixel((0, 0))
        return green > 2 * max(red, blue)

    desktop.start("lull", "--fullscreen", "--settings")
    wait_until(lambda: share_of(desktop.picture(), PANEL) > 0.08)
    desktop.xdotool("sleep", 2, *output(BUILD / "find_control", WIDTH, HEIGHT, "matrix", "use-as-screensaver").split())
    wait_until(lambda: status(desktop)["working"])
    desktop.xdotool("key", "q")
    wait_until(lambda: not desktop.processes("--settings"))
    assert status(desktop)["timeline"].startswith(f"Lull after 3 min, {TITLE} locks after 5")

    for _ in range(2):
        away = leave(desktop)
        wait_until(lambda: savers(desktop) == [] and not shows_rain())
        assert not desktop.is_locked()
        time.sleep(170 - away())
        assert savers(desktop) == []
        wait_until(shows_rain)
        assert 179 < away() < 190 and holds_for(3, shows_rain)
    expect_lasting_lock(desktop, away, 300 + FADE_S)

    type_password(desktop)


def test_the_watcher_follows_the_desktops_time_and_exit_after_does_not_restart_the_count(desktop):
    add_settings(desktop, "exit-after = 3\n" + SAVED_BLUE)
    desktop.output("lull", "enable")
    set_lock_time(desktop, 30)
    assert status(desktop)["idle_s"] == 18
    away = leave(desktop)
    wait_until(lambda: is_covered(desktop))
    assert 17 < away() < 24
    expect_lasting_lock(desktop, away, 30 + FADE_S)


@pytest.mark.parametrize("painter", ["cpu", "gpu"])
def test_no_cover_delays_or_undoes_the_lock_however_it_opens_and_ends(desktop, painter):
    set_lock_time(desktop, 60)
    away = leave(desktop)
    for mode in ("--saver", "--fullscreen"):
        flags = [mode, *CALM_BLUE, "--renderer", painter]
        desktop.output("lull", *flags, "--exit-after", 2)
        desktop.start("lull", *flags)
        wait_until(lambda: is_covered(desktop))
        desktop.output("pkill", "-x", "lull")
        wait_until(lambda: not desktop.processes("^/usr/bin/lull"))
    start_saver(desktop, "--renderer", painter)
    if NAME == "kde-x11":  # which opens the cover anew
        desktop.output("sh", "-c", "xrandr --setmonitor half 640/1x720/1+640+0 none; sleep 3; "
                                   "xrandr --delmonitor half; sleep 3")
    assert away() < 55 and savers(desktop)
    expect_lasting_lock(desktop, away, 60 + FADE_S)


def test_a_kiosk_that_starts_behind_the_lock_screen_leaves_it_locked(desktop):
    set_lock_time(desktop, 12)
    leave(desktop)
    wait_until(desktop.is_locked, 60)
    desktop.start("lull", "--kiosk", *CALM_BLUE, "--exit-after", 2)
    assert holds_for(10, desktop.is_locked)


def test_no_saver_or_lock_covers_a_kiosk_when_its_off_hours_end(desktop):
    set_lock_time(desktop, 12)
    add_settings(desktop, SAVED_BLUE + "[[schedule]]\noff = true\n")
    leave(desktop)
    desktop.start("lull", "--kiosk")
    assert holds_for(25 + FADE_S, lambda: not desktop.is_locked())
    desktop.output("sed", "-i", "s/off = true/off = false/", ".config/lull/lull.toml")
    wait_until(lambda: is_covered(desktop))
    assert holds_for(5, lambda: is_covered(desktop)) and not desktop.is_locked()
    desktop.output("pkill", "-x", "lull")
    wait_until(desktop.is_locked, 60)


def test_the_kiosk_starts_at_login_survives_a_crash_and_makes_way_for_the_settings(desktop):
    desktop.output("lull", "enable", "--kiosk", *CALM_BLUE)
    desktop.log_out()
    desktop.log_in(lambda: holds_for(5, lambda: is_covered(desktop)))
    if IS_GNOME:
        desktop.xdotool("key", "super", "sleep", 1)
        assert holds_for(8, lambda: not is_covered(desktop))
        wait_until(lambda: is_covered(desktop))
    desktop.output("pkill", "-KILL", "--full", "lull --kiosk$")
    wait_until(lambda: not is_covered(desktop))
    wait_until(lambda: is_covered(desktop))
    desktop.start("lull")
    wait_until(lambda: share_of(desktop.picture(), PANEL) > 0.08)
    assert holds_for(4, lambda: not is_covered(desktop))
    desktop.output("pkill", "--full", "/lull$")
    wait_until(lambda: is_covered(desktop))
    desktop.xdotool("sleep", 1, "key", "ctrl+alt+q")
    wait_until(lambda: not desktop.processes("--kiosk"))


def test_lock_after_covers_until_the_real_lock_screen_is_there(desktop):
    start_editor(desktop)
    add_settings(desktop, SAVED_BLUE)
    assert "password after 8" in desktop.output("lull", "enable", "--idle", "3s", "--lock-after", "5s")
    away = leave(desktop)
    wait_until(lambda: is_covered(desktop))
    assert holds_for(12, lambda: not shows_editor(desktop))
    assert desktop.is_locked() and away() < 25
    desktop.xdotool("mousemove", 100, 100, "key", "shift")
    assert holds_for(8, desktop.is_locked)


@pytest.mark.parametrize("user_returns", [False, True])
def test_lock_after_outlives_exit_after_until_the_user_returns(desktop, user_returns):
    away = leave(desktop)
    start_saver(desktop, "--exit-after", 2, "--lock-after", 12)
    wait_until(lambda: not is_covered(desktop))
    if not user_returns:
        return expect_lasting_lock(desktop, away, 12)
    wait_until(lambda: desktop.xdotool("key", "shift") or savers(desktop) == [])
    assert holds_for(12, lambda: not desktop.is_locked())


@pytest.mark.parametrize("gesture", ["key super", "key alt+Tab", "key XF86AudioMute",
                                     "mousemove 600 400 sleep 0.1 mousemove 500 400"])
def test_the_users_return_ends_it_even_if_the_desktop_takes_the_input(desktop, gesture):
    leave(desktop)
    start_saver(desktop)
    assert holds_for(2, lambda: is_covered(desktop))
    desktop.xdotool(*gesture.split())
    wait_until(lambda: savers(desktop) == [], 10)


def test_a_nudge_of_the_desk_does_not(desktop):
    leave(desktop)
    start_saver(desktop, "--exit-grace", 0)
    for x in (641, 643, 638, 642):
        desktop.xdotool("mousemove", x, 400, "sleep", 1.5)
    assert is_covered(desktop)


def test_a_window_that_opens_meanwhile_gets_neither_the_screen_nor_the_waking_key(desktop):
    start_saver(desktop)
    open_empty_notes(desktop)
    time.sleep(10)
    assert is_covered(desktop)
    desktop.xdotool("key", "x")
    wait_until(lambda: savers(desktop) == [] and shows_editor(desktop))
    assert saved_notes(desktop) == "end"


def test_an_open_menu_is_never_hidden_with_the_keyboard(desktop):
    start_editor(desktop)
    desktop.xdotool("type", "kept ")
    desktop.xdotool("mousemove", 640, 250, "click", 3, "sleep", 2, "key", "Down", "Down")
    desktop.start("lull", "--saver", *CALM_BLUE)
    time.sleep(6)
    # Either the menu is in sight, or it has lost the keyboard and Return does nothing but wake.
    desktop.xdotool("key", "Return" if is_covered(desktop) else "Escape")
    wait_until(lambda: savers(desktop) == [] and shows_editor(desktop))
    desktop.xdotool("key", "Escape")
    assert saved_notes(desktop) == "kept end"


def test_no_saver_starts_over_a_film_that_began_after_the_user_left(desktop):
    set_lock_time(desktop, 30)
    desktop.output("lull", "enable")
    away = leave(desktop)
    time.sleep(8)
    desktop.start("mpv", "--loop", "--vo=wlshm,x11", "av://lavfi:testsrc=size=320x240:rate=2")
    assert holds_for(28 - away(), lambda: savers(desktop) == [])
    desktop.output("pkill", "-x", "mpv")


if NAME == "kde-x11":
    def test_monitors_that_share_one_output_are_all_covered(desktop):
        desktop.output("sh", "-c", "xrandr --setmonitor left 640/1x720/1+0+0 screen; "
                                   "xrandr --setmonitor right 640/1x720/1+640+0 none")
        start_saver(desktop)
        is_lasting = holds_for(4, lambda: is_covered(desktop))
        desktop.output("sh", "-c", "xrandr --delmonitor left; xrandr --delmonitor right")
        assert is_lasting


def test_the_button_opens_the_desktops_own_settings(desktop):
    desktop.output("lull", "enable")
    desktop.start("lull", "--fullscreen", "--settings", "--fps", 10)
    wait_until(lambda: share_of(desktop.picture(), PANEL) > 0.08)
    # It is the fifth control after the switch, which two clicks leave on and in focus.
    switch = output(BUILD / "find_control", WIDTH, HEIGHT, "matrix", "use-as-screensaver").split()
    desktop.xdotool("sleep", 2, *switch, "sleep", 2, "click", 1, "sleep", 3, "key", *["Tab"] * 5, "Return")
    program = "gnome-control-center privacy screenlock" if IS_GNOME else "systemsettings kcm_screenlocker"
    wait_until(lambda: desktop.processes("^/usr/bin/" + program))
    desktop.output("pkill", "--full", "^/usr/bin/" + program)


def test_after_a_new_login_the_watcher_runs(desktop):
    desktop.output("lull", "enable")
    desktop.log_out()
    desktop.log_in()
    wait_until(lambda: status(desktop)["working"])


def test_removing_the_package_leaves_a_login_that_is_quiet_and_locks(desktop):
    desktop.output("lull", "enable")
    desktop.as_root("dpkg", "--remove", "lull")
    try:
        desktop.log_out()
        desktop.log_in()
        assert "lull" not in desktop.output("systemctl", "--user", "list-units", "--all").lower()
        set_lock_time(desktop, 15)
        leave(desktop)
        wait_until(desktop.is_locked, 60)
    finally:
        desktop.as_root("dpkg", "--install", "/lull.deb")


if IS_GNOME:
    @pytest.mark.parametrize("ending", ["never", "3s"])
    def test_caffeine_does_not_hold_off_the_lock_for_the_saver(desktop, ending):
        def is_inhibited():
            return "true" in desktop.output("busctl", "--user", "call", "org.gnome.SessionManager",
                                            "/org/gnome/SessionManager", "org.gnome.SessionManager", "IsInhibited",
                                            "u", 8)
        desktop.output("gnome-extensions", "enable", "caffeine@patapon.info")
        set_lock_time(desktop, 25)
        add_settings(desktop, f"exit-after = '{ending}'\n" + SAVED_BLUE)
        desktop.output("lull", "enable", "--idle", "10s")
        away = leave(desktop)
        wait_until(is_inhibited)
        expect_lasting_lock(desktop, away, 25 + FADE_S - 1)

"""`lull enable`, `disable` and `status` from a clean home folder: enable, go idle, see the saver, wake, disable."""

import json
import shutil
import subprocess

import pytest

from common import (BLUE, LULL, SAVED_BLUE, as_plain_user, click, files_in, is_blue, panel_is_open, refusal,
                    save_settings, share_of, start_desktop, use_the_systems_gsettings, wait_for_colors)
from rig import QUIET, stop, wait_until


def status(rig, lull=LULL):
    return json.loads(rig.output(lull, "status", "--json"))


def autostart_entry(rig, text):
    """Returns the path of the watcher's entry, which holds that text if there is any."""
    (entry := rig.home / ".config/autostart/lull-watch.desktop").parent.mkdir(parents=True)
    if text:
        entry.write_text(text)
    return entry


def log_in_again(rig, entry):
    """As a session does with an autostart entry."""
    rig.start_unchecked("gio", "launch", rig.home / ".config/autostart" / entry, **QUIET).wait(30)


def see_it_and_wake_it(rig):
    wait_for_colors(rig.picture, BLUE)
    wait_until(lambda: rig.xdotool("key", "shift") or share_of(rig.picture(), BLUE) == 0)


@pytest.mark.parametrize("name", ["openbox", "sway", "kwin", "mutter"])
def test_by_the_watcher(rig, name):
    start_desktop(rig, name)
    save_settings(rig, SAVED_BLUE)
    before = files_in(rig.home / ".config/lull")
    assert status(rig, rig.lull).items() >= {"enabled": False, "idle_s": 300, "method": "watch"}.items()

    assert "On and working" in rig.output(rig.lull, "enable")
    watcher = rig.processes_named("watch")
    rig.output(rig.lull, "enable", "--idle", "1s")
    assert status(rig, rig.lull).items() >= {"enabled": True, "working": True, "idle_s": 1}.items()
    see_it_and_wake_it(rig)
    wait_for_colors(rig.picture, BLUE)
    assert rig.processes_named("watch") == watcher and len(watcher) == 1

    rig.output(rig.lull, "disable")
    wait_until(lambda: rig.processes_named("watch") == rig.processes_named("--saver") == [])
    assert not status(rig, rig.lull)["enabled"]
    assert files_in(rig.home / ".config/lull") == before and not (rig.home / ".config/autostart").exists()


def test_it_holds_after_a_login_wherever_lull_is(x11):
    (folder := x11.home / "my 100% \"own\" $programs\\").mkdir()
    lull = shutil.copy(LULL, folder)
    save_settings(x11, SAVED_BLUE)
    x11.output(lull, "enable", "--idle", "1s")
    x11.output("desktop-file-validate", x11.home / ".config/autostart/lull-watch.desktop")
    first, = x11.processes_named("watch")
    x11.output("kill", first)
    wait_until(lambda: "not running" in (status(x11)["problem"] or ""))
    wait_until(lambda: not is_blue(x11.picture()))
    log_in_again(x11, "lull-watch.desktop")
    see_it_and_wake_it(x11)
    assert status(x11)["working"]
    assert x11.run(lull, "disable", env={**x11.env, "DISPLAY": ""}).returncode == 0
    wait_until(lambda: x11.processes_named("watch") == [])


def test_with_no_desktop_it_waits_for_the_login_and_leaves_nothing_behind(rig):
    assert "next login" in rig.output(LULL, "enable", "--idle", "90")
    assert status(rig).items() >= {"enabled": True, "working": False, "idle_s": 90}.items()
    for _ in range(2):
        assert rig.output(LULL, "disable") == "Screensaver: Off.\n"
    assert not (rig.home / ".config").exists()
    assert rig.output(LULL, "watch", "--if-enabled") == rig.output(LULL, "--wallpaper", "--if-enabled") == ""


@pytest.mark.parametrize("own", ["[Desktop Entry]\nExec=lull watch --scene space\n",
                                 "[Desktop Entry]\nExec=lull watch --if-enabled\nHidden=true\n"])
def test_an_entry_of_the_users_own_comes_back(rig, own):
    entry = autostart_entry(rig, own)
    assert not status(rig)["enabled"]
    rig.output(LULL, "enable")
    rig.output(LULL, "enable", "--idle", "1m")
    rig.output(LULL, "disable")
    assert entry.read_text() == own


@pytest.mark.parametrize("own", [None, "[Desktop Entry]\nExec=lull watch --scene space\n"], ids=["none", "own"])
def test_a_line_that_the_user_adds_to_the_entry_is_never_lost(rig, own):
    entry = autostart_entry(rig, own)
    rig.output(LULL, "enable")
    line = "X-GNOME-Autostart-Delay=9\n"
    entry.write_text(entry.read_text() + line)
    for words in ("disable", "enable", "enable --idle 1m", "disable"):
        rig.output(LULL, *words.split())
        assert line in entry.read_text() and status(rig)["enabled"] == words.startswith("enable")
    assert own is None or entry.read_text() == own + line


@pytest.mark.parametrize("own", [None, "[Desktop Entry]\nExec=true\n"], ids=["none", "own"])
def test_nor_is_a_flag_that_they_add_to_its_command(rig, own):
    entry = autostart_entry(rig, own)
    rig.output(LULL, "enable")
    entry.write_text(entry.read_text().replace("--if-enabled", "--if-enabled --scene space"))
    for words in ("enable --idle 1m", "disable"):
        rig.output(LULL, *words.split())
        assert f"Exec={LULL} watch --if-enabled --scene space\n" in entry.read_text()
    assert not status(rig)["enabled"] and entry.read_text().startswith(own or "")


def test_an_entry_and_a_record_of_version_2_0_keep_their_time_and_their_original(rig):
    own = "[Desktop Entry]\nExec=true\n"
    ours = (f"[Desktop Entry]\nType=Application\nName=Lull screensaver\nIcon=lull\nExec={LULL} watch --if-enabled\n"
            "X-Lull-Idle=7m\n")
    entry = autostart_entry(rig, ours)
    save_settings(rig, "")
    rig.settings_file.with_name("before-screensaver.json").write_text(json.dumps(
        {"method": "watch", "folders": [],
         "steps": [{"store": "file", "key": str(entry), "before": own, "after": ours}]}))
    rig.output(LULL, "enable")
    assert status(rig)["idle_s"] == 420 and set(entry.read_text().splitlines()) - set(ours.splitlines()) == {
        f"TryExec={LULL}"}
    rig.output(LULL, "disable")
    assert entry.read_text() == own


@pytest.mark.parametrize("by_path", [False, True], ids=["by the link", "by PATH"])
def test_an_upgrade_through_a_link_keeps_it_working(x11, by_path):
    def install(version):
        (x11.home / version).mkdir()
        link.unlink(missing_ok=True)
        link.symlink_to(shutil.copy(LULL, x11.home / version))

    (link := x11.home / "bin/lull").parent.mkdir()
    install("old")
    if by_path:
        x11.env["PATH"] += f":{link.parent}"
    x11.output(x11.home / "old/lull" if by_path else link, "enable")
    install("new")
    shutil.rmtree(x11.home / "old")
    first = x11.processes_named("watch")
    log_in_again(x11, "lull-watch.desktop")
    wait_until(lambda: len(now := x11.processes_named("watch")) == 1 and now != first)
    assert status(x11)["working"]
    link.unlink()
    assert status(x11)["problem"].endswith("bin/lull, which has gone. Turn it off and on")
    x11.output(LULL, "disable")


def test_with_no_time_it_follows_the_desktops(x11):
    x11.env["XDG_CURRENT_DESKTOP"] = "KDE"
    save_settings(x11, SAVED_BLUE)
    assert "In order: Lull after 3 min, KDE locks after 5, " in x11.output(LULL, "enable")
    (x11.home / ".config/kscreenlockerrc").write_text("[Daemon]\nLockGrace=900\n")
    assert status(x11)["timeline"].endswith("KDE locks after 20")
    (x11.home / ".config/kscreenlockerrc").write_text("[Daemon]\nTimeout=0.2\n")
    assert status(x11).items() >= {"working": True, "idle_s": 7}.items()
    x11.xdotool("key", "shift")
    see_it_and_wake_it(x11)
    x11.output(LULL, "disable")


def test_a_lost_record_still_lets_it_be_turned_off(rig):
    rig.output(LULL, "enable")
    (record := rig.home / ".config/lull/before-screensaver.json").write_text("{")
    assert str(record) in refusal(rig, "disable", status=1)
    record.unlink()
    rig.output(LULL, "disable")
    assert not status(rig)["enabled"]


@pytest.mark.parametrize("words", ["enable --idle 0", "enable --scene spice", "enable --wallpaper --idle 1m",
                                   "enable --wallpaper --lock-after 1m", "enable --lock-after soon",
                                   "disable --idle 1m", "enable --json", "--saver --if-enabled"])
def test_bad_flags_change_nothing(rig, words):
    refusal(rig, *words.split())
    assert not (rig.home / ".config").exists()


def test_hyprland_is_told_a_line_in_the_language_of_its_config(x11):
    x11.env["XDG_CURRENT_DESKTOP"] = "Hyprland"
    assert f"exec-once = {LULL} watch --if-enabled" in x11.output(LULL, "enable")
    (config := x11.home / ".config/hypr/hyprland.lua").parent.mkdir()
    line = f'hl.on("hyprland.start", function () hl.exec_cmd([[{LULL} watch --if-enabled]]) end)'
    for text, advice in (f"-- {line}", line), (line, None):
        config.write_text(text)
        assert status(x11)["line_to_add"] == advice
    x11.output(LULL, "disable")


def test_sway_is_told_the_line_to_add_and_of_swayidle(rig):
    lull = as_plain_user(rig)
    rig.start_sway()
    line = f"exec {lull} watch --if-enabled"
    assert line in rig.output(lull, "enable")
    rig.start_unchecked("swayidle", "timeout", 100, "echo dim", "timeout", 120, "swaylock -f", **QUIET)
    wait_until(lambda: status(rig, lull)["timeline"] == "Lull after 72 s, swayidle locks after 2 min")
    (rig.home / ".config/sway").mkdir()
    (rig.home / ".config/sway/config").write_text(line + "\n")
    assert status(rig, lull)["line_to_add"] is None

    watcher = rig.processes_named("watch")
    rig.output("swaymsg", line)
    wait_until(lambda: len(now := rig.processes_named("watch")) == 1 and now != watcher)
    rig.output(lull, "disable")


@pytest.mark.parametrize("desktop, command, problem", [
    ("XFCE", "xset s 120", "the X server blanks the screen after 2 minutes"),
    ("ubuntu:GNOME", "true", "GNOME locks the screen after 5 minutes"),
    ("KDE", r"printf '[Daemon]\nTimeout=3\n' > .config/kscreenlockerrc", "KDE locks the screen after 3 minutes"),
    ("KDE", r"printf '[AC][Display]\nTurnOffDisplayIdleTimeoutSec=120\n' > .config/powerdevilrc",
     "KDE turns the display off after 2 minutes")])
def test_it_says_when_the_desktop_comes_first(x11, desktop, command, problem):
    x11.env["XDG_CURRENT_DESKTOP"] = desktop
    use_the_systems_gsettings(x11)
    assert "In order: Lull after 1 min, " in x11.output(LULL, "enable", "--idle", "1m") and status(x11)["working"]
    x11.output("sh", "-c", command)
    assert problem in x11.output(LULL, "enable", "--idle", "5m") and not status(x11)["working"]
    x11.output(LULL, "disable")


OWN_FILE = ("# mine\nfade: False\nunfade: False\nmode:\trandom\nselected: 1\n"
            "programs:\t\\\n\tdeco --root \\n\\\n\tgalaxy --root \\n\\\n\ntimeout:\t0:20:00")


@pytest.mark.parametrize("own", [None, OWN_FILE], ids=["no file", "own file"])
def test_by_xscreensaver(rig, own):
    start_desktop(rig, "openbox")
    (folder := rig.home / "it's here").mkdir()
    lull = shutil.copy(rig.lull, folder)
    save_settings(rig, SAVED_BLUE)
    file = rig.home / ".xscreensaver"
    if own:
        rig.run("tee", file, input=own, stdin=None)
    daemon = rig.start_unchecked("xscreensaver", "--no-splash", **QUIET)
    wait_until(lambda: status(rig, lull)["method"] == "xscreensaver")
    assert status(rig, lull).items() >= {"enabled": False, "idle_s": 1200 if own else 600}.items()

    assert "On and working" in rig.output(lull, "enable", "--idle", "2m")
    rig.run(lull, "enable", "--idle", "4m", env={**rig.env, "DISPLAY": ""})
    assert status(rig, lull).items() >= {"method": "xscreensaver", "idle_s": 240}.items()
    rig.output(lull, "enable", "--idle", "1s")
    assert status(rig, lull).items() >= {"working": True, "idle_s": 30}.items() and rig.processes_named("watch") == []
    if own:  # one of them waits for the time to pass
        wait_until(lambda: is_blue(rig.picture()), 90)
    else:
        wait_until(lambda: rig.run("xscreensaver-command", "--activate").returncode == 0)
    see_it_and_wake_it(rig)

    stop(daemon)
    wait_until(lambda: status(rig, lull)["problem"] == "XScreenSaver is not running")
    rig.output(lull, "disable")
    assert (file.read_text() if file.exists() else None) == own


def test_xscreensaver_keeps_its_locks_time_or_the_new_one_is_stated(rig):
    def lock_after(*flags):
        said = rig.output(rig.lull, "enable", *flags)
        values = dict(line.split(": ", 1) for line in file.read_text().splitlines() if ": " in line)
        return values["lockTimeout"], "will lock after 20 minutes instead of 15 minutes" in said

    start_desktop(rig, "openbox")
    file, own = rig.home / ".xscreensaver", "timeout: 0:10:00\nlock: True\nlockTimeout: 0:05:00\n"
    rig.run("tee", file, input=own, stdin=None)
    rig.start_unchecked("xscreensaver", "--no-splash", **QUIET)
    wait_until(lambda: status(rig, rig.lull)["method"] == "xscreensaver")
    assert lock_after("--idle", "12m") == ("0:03:00", False)
    assert lock_after("--idle", "20m") == ("0:00:00", True)
    assert lock_after("--idle", "2m") == ("0:05:00", False)
    assert lock_after("--lock-after", "1m") == ("0:01:00", False)
    assert status(rig, rig.lull)["timeline"] == "Lull after 2 min, XScreenSaver locks after 3"
    rig.settings_file.write_text("lock-after = 5")
    assert "does not have that time" in status(rig, rig.lull)["lock_problem"]
    assert lock_after("--lock-after", "never") == ("0:05:00", False)
    rig.output(rig.lull, "disable")
    assert file.read_text() == own


def test_a_lock_that_xscreensaver_has_from_the_x_resources_is_not_made_later(rig):
    start_desktop(rig, "openbox")
    rig.run("xrdb", "-nocpp", "-merge", input="xscreensaver.lock: True\n", stdin=None)
    rig.start_unchecked("xscreensaver", "--no-splash", **QUIET)
    wait_until(lambda: status(rig, rig.lull)["method"] == "xscreensaver")
    assert "XScreenSaver locks after 10." in rig.output(rig.lull, "enable", "--lock-after", "30m")
    assert "lock" not in (rig.home / ".xscreensaver").read_text()


def test_a_read_only_xscreensaver_file_is_left_alone(rig):
    start_desktop(rig, "openbox")
    rig.output("sh", "-c", "echo mode: blank > .xscreensaver; chmod a-w .xscreensaver")
    rig.start_unchecked("xscreensaver", "--no-splash", **QUIET)
    wait_until(lambda: status(rig, rig.lull)["method"] == "xscreensaver")
    result = rig.run(rig.lull, "enable")
    assert result.returncode == 1 and "read-only" in result.stderr and not (rig.home / ".config/lull").exists()


@pytest.mark.parametrize("name", ["openbox", "sway"])
def test_the_wallpaper(rig, name):
    start_desktop(rig, name)
    save_settings(rig, SAVED_BLUE)
    for _ in range(2):
        assert "Wallpaper: On and working" in rig.output(rig.lull, "enable", "--wallpaper")
    wait_for_colors(rig.picture, BLUE)
    assert status(rig, rig.lull)["wallpaper"]["working"] and not status(rig, rig.lull)["enabled"]
    first, = rig.processes_named("--wallpaper")
    log_in_again(rig, "lull-wallpaper.desktop")
    wait_until(lambda: len(now := rig.processes_named("--wallpaper")) == 1 and now != [first])
    wait_for_colors(rig.picture, BLUE)
    rig.output(rig.lull, "disable", "--wallpaper")
    wait_until(lambda: share_of(rig.picture(), BLUE) == 0 and rig.processes_named("--wallpaper") == [])


def test_mutter_alone_refuses_the_wallpaper(rig):
    start_desktop(rig, "mutter")
    result = rig.run(rig.lull, "enable", "--wallpaper")
    assert result.returncode == 1 and "behind its windows" in result.stderr
    assert not (rig.home / ".config/autostart").exists()


def test_in_the_overlay(x11):
    x11.env["XDG_CURRENT_DESKTOP"] = "XFCE"
    lull = x11.start(LULL, "--fullscreen", "--settings", stderr=subprocess.PIPE)
    wait_until(lambda: panel_is_open(x11))
    click(x11, "matrix", "show:space", "use-as-screensaver")
    wait_until(lambda: status(x11)["working"])
    assert 'scene = "space"' in x11.settings_file.read_text()
    x11.xdotool("key", "Tab", "Right", "q")
    assert lull.wait(30) == 0
    assert status(x11)["idle_s"] == 600 and len(x11.processes_named("watch")) == 1
    x11.output(LULL, "disable")

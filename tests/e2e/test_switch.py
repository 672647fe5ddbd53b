"""`lull enable`, `disable` and `status` from a clean home folder: enable, go idle, see the saver, wake, disable."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from common import (BLUE, LULL, SAVED_BLUE, as_plain_user, click, files_in, is_blue, panel_is_open, refusal,
                    save_settings, share_of, start_desktop, use_the_systems_gsettings, wait_for_colors)
from rig import QUIET, stop, wait_until


def status(rig, lull=LULL):
    return json.loads(rig.output(lull, "status", "--json"))


def running(rig, word):
    """What the switch starts is no child of the test's."""
    def is_one(folder):
        try:
            return (word.encode() in (folder / "cmdline").read_bytes().split(b"\0")
                    and f"HOME={rig.home}".encode() in (folder / "environ").read_bytes().split(b"\0"))
        except OSError:
            return False
    return [int(folder.name) for folder in Path("/proc").glob("[0-9]*") if is_one(folder)]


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
    watcher = running(rig, "watch")
    rig.output(rig.lull, "enable", "--idle", "1s")
    assert status(rig, rig.lull).items() >= {"enabled": True, "working": True, "idle_s": 1}.items()
    see_it_and_wake_it(rig)
    wait_for_colors(rig.picture, BLUE)
    assert running(rig, "watch") == watcher and len(watcher) == 1

    rig.output(rig.lull, "disable")
    wait_until(lambda: running(rig, "watch") == running(rig, "--saver") == [])
    assert not status(rig, rig.lull)["enabled"]
    assert files_in(rig.home / ".config/lull") == before and not (rig.home / ".config/autostart").exists()


def test_it_holds_after_a_login_wherever_lull_is(x11):
    (folder := x11.home / "my 100% \"own\" $programs\\").mkdir()
    lull = shutil.copy(LULL, folder)
    save_settings(x11, SAVED_BLUE)
    x11.output(lull, "enable", "--idle", "1s")
    x11.output("desktop-file-validate", x11.home / ".config/autostart/lull-watch.desktop")
    first, = running(x11, "watch")
    x11.output("kill", first)
    wait_until(lambda: "not running" in (status(x11)["problem"] or ""))
    wait_until(lambda: not is_blue(x11.picture()))
    log_in_again(x11, "lull-watch.desktop")
    see_it_and_wake_it(x11)
    assert status(x11)["working"]
    assert x11.run(lull, "disable", env={**x11.env, "DISPLAY": ""}).returncode == 0
    wait_until(lambda: running(x11, "watch") == [])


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
    (entry := rig.home / ".config/autostart/lull-watch.desktop").parent.mkdir(parents=True)
    entry.write_text(own)
    assert not status(rig)["enabled"]
    rig.output(LULL, "enable")
    rig.output(LULL, "enable", "--idle", "1m")
    rig.output(LULL, "disable")
    assert entry.read_text() == own


def test_a_lost_record_still_lets_it_be_turned_off(rig):
    rig.output(LULL, "enable")
    (record := rig.home / ".config/lull/before-screensaver.json").write_text("{")
    assert str(record) in refusal(rig, "disable", status=1)
    record.unlink()
    rig.output(LULL, "disable")
    assert not status(rig)["enabled"]


@pytest.mark.parametrize("words", ["enable --idle 0", "enable --scene space", "enable --wallpaper --idle 1m",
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
    wait_until(lambda: "locks the screen after 2 minutes" in (status(rig, lull)["problem"] or ""))
    (rig.home / ".config/sway").mkdir()
    (rig.home / ".config/sway/config").write_text(line + "\n")
    assert status(rig, lull)["line_to_add"] is None

    watcher = running(rig, "watch")
    rig.output("swaymsg", line)
    wait_until(lambda: len(now := running(rig, "watch")) == 1 and now != watcher)
    rig.output(lull, "disable")


@pytest.mark.parametrize("desktop, command, problem", [
    ("XFCE", "xset s 120", "the X server blanks the screen after 2 minutes"),
    ("ubuntu:GNOME", "true", "GNOME blanks the screen after 5 minutes"),
    ("KDE", r"printf '[Daemon]\nTimeout=3\n' > .config/kscreenlockerrc", "KDE locks the screen after 3 minutes"),
    ("KDE", r"printf '[AC][Display]\nTurnOffDisplayIdleTimeoutSec=120\n' > .config/powerdevilrc",
     "KDE turns the display off after 2 minutes")])
def test_it_says_when_the_desktop_comes_first(x11, desktop, command, problem):
    x11.env["XDG_CURRENT_DESKTOP"] = desktop
    use_the_systems_gsettings(x11)
    assert x11.output(LULL, "enable", "--idle", "1m").count("\n") == 1 and status(x11)["working"]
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
    assert status(rig, lull).items() >= {"working": True, "idle_s": 30}.items() and running(rig, "watch") == []
    if own:  # one of them waits for the time to pass
        wait_until(lambda: is_blue(rig.picture()), 90)
    else:
        wait_until(lambda: rig.run("xscreensaver-command", "--activate").returncode == 0)
    see_it_and_wake_it(rig)

    stop(daemon)
    wait_until(lambda: status(rig, lull)["problem"] == "XScreenSaver is not running")
    rig.output(lull, "disable")
    assert (file.read_text() if file.exists() else None) == own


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
    first, = running(rig, "--wallpaper")
    log_in_again(rig, "lull-wallpaper.desktop")
    wait_until(lambda: len(now := running(rig, "--wallpaper")) == 1 and now != [first])
    wait_for_colors(rig.picture, BLUE)
    rig.output(rig.lull, "disable", "--wallpaper")
    wait_until(lambda: share_of(rig.picture(), BLUE) == 0 and running(rig, "--wallpaper") == [])


def test_gnome_refuses_the_wallpaper(rig):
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
    assert status(x11)["idle_s"] == 600 and len(running(x11, "watch")) == 1
    x11.output(LULL, "disable")

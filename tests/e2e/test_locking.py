"""Lull never acts as the user, and `lock-after` asks the system's own locker."""

import ctypes
import json
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from bus import start_services
from common import (BLUE, LULL, ON_BLUE, SAVED_BLUE, click, goes_on, is_blue, panel_is_open, refusal, save_settings,
                    share_of, start_blue, start_desktop, wait_for_colors)
from rig import family, wait_until


class SaverInfo(ctypes.Structure):
    _fields_ = [("window", ctypes.c_ulong), ("state", ctypes.c_int), ("kind", ctypes.c_int),
                ("until", ctypes.c_ulong), ("idle_ms", ctypes.c_ulong), ("events", ctypes.c_ulong)]


def watch_idle_time(rig):
    """Returns a function that says whether the X server has counted on without a reset since this call."""
    xlib, display = rig.connect_to_x11()
    info = SaverInfo()

    def idle_s():
        ctypes.CDLL("libXss.so.1").XScreenSaverQueryInfo(display, ctypes.c_ulong(xlib.XDefaultRootWindow(display)),
                                                         ctypes.byref(info))
        return info.idle_ms / 1000
    wait_until(lambda: idle_s() > 0.2)
    start = time.monotonic()
    return lambda: time.monotonic() - start < idle_s()


@pytest.mark.parametrize("painter", ["cpu", "gpu"])
@pytest.mark.parametrize("mode", ["--saver", "--fullscreen"])
def test_no_way_of_opening_and_ending_resets_the_idle_time(x11, mode, painter):
    flip = start_services(x11)
    x11.xdotool("mousemove", 400, 300)
    still_idle = watch_idle_time(x11)
    flags = [mode, "--renderer", painter, "--fps", 10]
    x11.output(LULL, *flags, "--exit-after", 1)
    assert still_idle()

    lull = start_blue(x11, *flags)
    if mode == "--saver":  # a change of monitors opens it anew
        covers = x11.xdotool("search", "--name", "^Lull$")
        x11.output("xrandr", "--setmonitor", "half", "400/1x600/1+400+0", "none")
        wait_until(lambda: len(x11.run("xdotool", "search", "--onlyvisible", "--name", "^Lull$").stdout.split()) == 2)
        assert x11.xdotool("search", "--name", "^Lull$") != covers
    assert goes_on(lull, x11.picture)
    flip("logind lock") if mode == "--saver" else lull.terminate()
    assert lull.wait(30) == 0 and still_idle()


@pytest.mark.parametrize("painter", ["cpu", "gpu"])
def test_nor_does_a_preview_that_a_lock_ends(x11, painter):
    flip = start_services(x11)
    lull = x11.start(LULL, *ON_BLUE, "--fullscreen", "--settings", "--renderer", painter, "--fps", 10,
                     stderr=subprocess.PIPE)
    wait_until(lambda: panel_is_open(x11))
    click(x11, "bounce", "preview")
    wait_until(lambda: is_blue(x11.picture()))
    still_idle = watch_idle_time(x11)
    flip("logind lock")
    wait_until(lambda: panel_is_open(x11))
    assert goes_on(lull, x11.picture) and still_idle()


@pytest.fixture(autouse=True)
def without_xsecurelock(rig):
    """Lull would prefer it to i3lock, which these tests expect."""
    (folder := rig.home / "programs").mkdir()
    programs = {file.name: file for path in reversed(os.get_exec_path()) for file in Path(path).glob("*")}
    for name in programs.keys() - {"xsecurelock"}:
        (folder / name).symlink_to(programs[name])
    rig.env["PATH"] = str(folder)


def end_lockers(rig):
    """They outlive the Lull that started them."""
    for process in rig.processes_named("i3lock") + rig.processes_named("swaylock"):
        os.kill(process, signal.SIGTERM)


@pytest.mark.parametrize("name", ["openbox", "sway"])
@pytest.mark.parametrize("flags", [[], ["--exit-after", 0.1]], ids=["covering", "after exit-after"])
def test_it_starts_the_locker_that_is_installed(rig, name, flags):
    start_desktop(rig, name)
    rig.stack.callback(end_lockers, rig)
    saver = rig.start(rig.lull, *ON_BLUE, "--saver", "--lock-after", 3, *flags, stderr=subprocess.PIPE)
    assert saver.wait(60) == 0 and "lull: " not in saver.stderr.read()
    assert rig.processes_named("i3lock" if name == "openbox" else "swaylock")
    wait_until(lambda: len(rig.picture().getcolors(1 << 24)) == 1 and rig.picture().getbbox())


def test_a_saver_that_fails_says_why_and_still_locks(x11):
    x11.stack.callback(end_lockers, x11)
    assert "--bounce-image" in x11.run(LULL, "--saver", "--lock-after", 2, "--bounce-image", "gone.png").stderr
    assert x11.processes_named("i3lock")


def test_a_bus_that_never_answers_does_not_keep_the_screen_from_locking(x11):
    x11.stack.callback(end_lockers, x11)
    daemon = x11.start_bus()
    saver = start_blue(x11, "--saver", "--lock-after", 2)
    daemon.send_signal(signal.SIGSTOP)
    x11.stack.callback(daemon.send_signal, signal.SIGCONT)
    assert saver.wait(120) == 0 and x11.processes_named("i3lock")


def test_the_users_return_after_exit_after_calls_the_lock_off(x11):
    saver = x11.start(LULL, "--saver", "--lock-after", "1h", "--exit-after", 0.1, stderr=subprocess.PIPE)
    assert "Seed" in saver.stderr.readline()
    wait_until(lambda: not x11.run("xdotool", "search", "--name", "^Lull$").stdout)
    assert saver.poll() is None
    wait_until(lambda: x11.xdotool("key", "a") or saver.poll() == 0)
    assert not x11.processes_named("i3lock")


def test_it_keeps_covering_until_the_desktops_locker_confirms(x11):
    flip = start_services(x11)
    saver = start_blue(x11, "--saver", "--lock-after", 0, "--exit-grace", 0)
    wait_until((x11.home / "asked-to-lock").exists)
    x11.xdotool("key", "a")
    assert goes_on(saver, x11.picture) and is_blue(x11.picture())
    flip("gnome lock")
    assert saver.wait(30) == 0 and "lull: " not in saver.stderr.read()


def test_with_no_locker_it_says_so_wherever_it_is_set(x11):
    bare = {**x11.env, "PATH": "/nowhere"}
    reason = "Lull can't ask for your password: no screen locker, such as i3lock, is installed"
    assert reason in x11.run(LULL, "enable", "--idle", "1h", "--lock-after", "1m", env=bare).stdout
    status = json.loads(x11.run(LULL, "status", "--json", env=bare).stdout)
    assert (status["lock_after_s"], status["lock_problem"]) == (60, reason + ".")
    assert "password" not in status["timeline"] and "password after 61" in x11.output(LULL, "status")
    x11.output(LULL, "disable")
    saver = start_blue(x11, "--saver", "--seed", "a", "--exit-grace", 0, env=bare)
    assert reason in saver.stderr.readline()


def test_the_watcher_locks_for_a_saver_that_crashes(x11):
    x11.stack.callback(end_lockers, x11)
    save_settings(x11, "lock-after = '1h'\n" + SAVED_BLUE)
    watch = x11.start(LULL, "watch", "--idle", "1s", stderr=subprocess.PIPE)
    wait_for_colors(x11.picture, BLUE)
    os.kill(family(watch.pid)[1], signal.SIGKILL)
    wait_until(lambda: x11.processes_named("i3lock") and share_of(x11.picture(), BLUE) == 0)


def test_enable_saves_it_and_keeps_the_rest_of_the_file(rig):
    save_settings(rig, "# mine\nversion = 1\nfps = 20\n")
    for value, seconds in ("2 minutes", 120), ("never", None):
        rig.output(LULL, "enable", "--lock-after", value)
        assert json.loads(rig.output(LULL, "status", "--json"))["lock_after_s"] == seconds
    assert rig.settings_file.read_text() == '# mine\nversion = 1\nfps = 20\nlock-after = "never"\n'


def test_neither_a_preset_nor_a_schedule_can_set_it(rig):
    (rig.home / "look").mkdir()
    (rig.home / "look/lull.toml").write_text("lock-after = 'never'")
    (rig.home / "hours.toml").write_text("[[schedule]]\nlock-after = 'never'")
    assert "lock-after" in refusal(rig, "inspect", "--preset", "./look")
    assert "lock-after" in refusal(rig, "inspect", "--config", "hours.toml")


def test_a_mode_that_never_locks_says_so(x11):
    assert "works only with --saver" in x11.run(LULL, "--kiosk", "--lock-after", 0, "--exit-after", 0.1).stderr

"""What can happen to a program that is left running."""

import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

from common import INPUTS, LULL, ON_BLUE, is_blue, moves, save_settings, start_blue, stays, toggle_and_save
from rig import wait_until


def wakeups(process, seconds=2):
    def count():
        return int(Path(f"/proc/{process.pid}/status").read_text().split("\nvoluntary_ctxt_switches:")[1].split()[0])
    before = count()
    time.sleep(seconds)
    return count() - before


def test_stop_and_continue(x11):
    lull = start_blue(x11, "--saver")
    lull.send_signal(signal.SIGSTOP)
    time.sleep(1)
    lull.send_signal(signal.SIGCONT)
    assert stays(lull) and moves(x11)


def test_a_changed_wall_clock(x11):
    offset = x11.home / "offset"
    offset.write_text("+0")
    faked = {"LD_PRELOAD": str(next(Path("/usr/lib").glob("*/faketime/libfaketime.so.1"))), "FAKETIME_NO_CACHE": "1",
             "FAKETIME_TIMESTAMP_FILE": str(offset), "FAKETIME_DONT_FAKE_MONOTONIC": "1"}
    lull = start_blue(x11, "--kiosk", "--exit-after", "1h", "--clock", "24h", env={**x11.env, **faked})
    for jump in ("+400d", "-400d"):
        offset.write_text(jump)
        assert stays(lull) and moves(x11)


def test_the_x_server_going_away(x11):
    lull = start_blue(x11, "--kiosk")
    x11.server.kill()
    assert lull.wait(30) == 1 and "X server has gone" in lull.stderr.read()


def test_no_audio_device_and_no_home(x11):
    bare = {"DISPLAY": x11.env["DISPLAY"], "SDL_AUDIODRIVER": "none"}
    lull = start_blue(x11, "--fullscreen", "--bounce-sound", "--bounce-speed", 2000, env=bare)
    toggle_and_save(x11)
    assert stays(lull) and moves(x11)


def test_an_image_that_goes_missing(x11):
    logo = shutil.copy(INPUTS / "plain.png", x11.home)
    lull = start_blue(x11, "--fullscreen", "--bounce-image", logo)
    Path(logo).unlink()
    x11.xdotool("key", "r", "f")
    assert stays(lull)
    lull.terminate()
    assert "warning" not in lull.communicate()[1]

    kiosk = start_blue(x11, "--kiosk", "--bounce-image", logo)
    assert moves(x11)
    kiosk.terminate()
    assert "plain.png" in kiosk.communicate()[1]


def test_paused_minimised_or_blanked_it_sleeps(x11):
    lull = start_blue(x11, "--fullscreen")
    window = x11.xdotool("getactivewindow")
    assert wakeups(lull) > 30
    for sleep, wake in [(["xdotool", "key", "s", "p"], ["xdotool", "key", "p"]),
                        (["xdotool", "windowminimize", window], ["xdotool", "windowactivate", "--sync", window]),
                        (["xset", "s", "activate"], ["xset", "s", "reset"])]:
        x11.output(*sleep)
        wait_until(lambda: wakeups(lull) < 20)
        x11.output(*wake)
        wait_until(lambda: wakeups(lull, 1) > 20)


@pytest.mark.parametrize("trouble", ["full", "read-only", "killed"])
def test_a_save_that_fails_half_way_loses_nothing(x11, trouble):
    old = "# mine\nfps = 50\n"
    save_settings(x11, old)
    command, options = [shutil.copy(LULL, x11.home)], {}
    if trouble == "full":
        options["preexec_fn"] = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))
    elif trouble == "read-only":
        x11.give_up_root()
        x11.settings_file.parent.chmod(0o555)
    else:
        command = ["strace", "-o", "/dev/null", "-e", "trace=fsync", "-e", "inject=fsync:signal=KILL", *command]
    lull = x11.start(*command, *ON_BLUE, "--fullscreen", stderr=subprocess.PIPE, **options)
    wait_until(lambda: is_blue(x11.picture()))
    toggle_and_save(x11)
    if trouble == "killed":
        assert lull.wait(30) != 0
    else:
        x11.xdotool("key", "q")
        assert stays(lull), "it should still have unsaved changes to ask about"
    assert x11.settings_file.read_text() == old


def test_two_instances_keep_each_others_changes(x11):
    matrix = x11.start(LULL, "--fullscreen", "--settings", stderr=subprocess.PIPE)
    wait_until(lambda: moves(x11))
    x11.xdotool("mousemove", 630, 300, "click", 1, "sleep", 0.5)
    matrix.send_signal(signal.SIGSTOP)
    x11.xdotool("mousemove", 740, 566, "click", 1)
    start_blue(x11, "--fullscreen")
    toggle_and_save(x11)
    matrix.send_signal(signal.SIGCONT)
    wait_until(lambda: x11.settings_file.exists() and {"theme", "sound"} <= set(x11.settings_file.read_text().split()))

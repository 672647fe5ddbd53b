"""What can happen to a program that is left running."""

import re
import resource
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from common import (INPUTS, LULL, ON_BLUE, click, clicks_on, goes_on, is_blue, panel_is_open, save_settings, share_of,
                    start_blue, toggle_and_save, wait_for_sleep)
from rig import QUIET, wait_for_rest, wait_until


def test_stop_and_continue(x11):
    lull = start_blue(x11, "--saver")
    lull.send_signal(signal.SIGSTOP)
    wait_for_rest(x11.picture)
    lull.send_signal(signal.SIGCONT)
    assert goes_on(lull, x11.picture)


def test_a_changed_wall_clock(x11):
    lull = start_blue(x11, "--kiosk", "--exit-after", "1h", "--clock", "24h", env=x11.set_clock("+0"))
    for jump in ("+400d", "-400d"):
        x11.set_clock(jump)
        assert goes_on(lull, x11.picture)


def test_the_x_server_going_away(x11):
    lull = start_blue(x11, "--kiosk", status=1)
    x11.server.kill()
    assert lull.wait(30) == 1 and "X server has gone" in lull.stderr.read()


def test_no_audio_device_and_no_home(x11):
    bare = {"DISPLAY": x11.env["DISPLAY"], "SDL_AUDIODRIVER": "none"}
    lull = start_blue(x11, "--fullscreen", "--bounce-sound", "--bounce-speed", 2000, env=bare)
    toggle_and_save(x11)
    assert goes_on(lull, x11.picture)


def test_with_no_session_bus_it_starts_none(x11):
    x11.output("strace", "-f", "-o", "calls", "-e", "trace=execve", LULL, "--kiosk", "--exit-after", 0.1)
    assert (x11.home / "calls").read_text().count("execve(") == 1


def test_an_image_that_goes_missing(x11):
    logo = shutil.copy(INPUTS / "plain.png", x11.home)
    lull = start_blue(x11, "--fullscreen", "--bounce-image", logo)
    Path(logo).unlink()
    x11.xdotool("key", "r", "f")
    assert goes_on(lull, x11.picture)
    lull.terminate()
    assert "warning" not in lull.communicate()[1]

    kiosk = start_blue(x11, "--kiosk", "--bounce-image", logo)
    assert goes_on(kiosk, x11.picture)
    kiosk.terminate()
    assert "plain.png" in kiosk.communicate()[1]


@pytest.mark.parametrize("hide, show", [
    ("xdotool key s p", "xdotool key p"), ("xdotool windowminimize {}", "xdotool windowactivate {}"),
    ("xset s activate", "xset s reset")])
def test_paused_minimised_or_blanked_it_sleeps(x11, hide, show):
    lull = start_blue(x11, "--fullscreen")
    window = x11.xdotool("getactivewindow")
    x11.output(*hide.format(window).split())
    wait_for_sleep(lull)
    x11.output(*show.format(window).split())
    assert goes_on(lull, x11.picture)


def test_wholly_covered_it_sleeps(x11):
    lull = x11.start(LULL, *ON_BLUE, "--size", "300x200")
    wait_until(lambda: share_of(x11.picture(), (0, 0, 200)) > 0.05)
    cover = x11.start_unchecked("xev", "-geometry", "800x600+0+0", **QUIET)
    wait_for_sleep(lull)
    cover.terminate()
    assert goes_on(lull, x11.picture)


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
        command = ["strace", "-f", "-o", "/dev/null", "-e", "trace=fsync", "-e", "inject=fsync:signal=KILL", *command]
        options["status"] = -signal.SIGKILL
    lull = x11.start(*command, *ON_BLUE, "--fullscreen", stderr=subprocess.PIPE, **options)
    wait_until(lambda: is_blue(x11.picture()))
    toggle_and_save(x11)
    if trouble == "killed":
        assert lull.wait(30) != 0
    else:
        x11.xdotool("key", "q")
        assert goes_on(lull, x11.picture), "it should still have unsaved changes to ask about"
    assert x11.settings_file.read_text() == old


def test_two_instances_keep_each_others_changes(x11):
    matrix = x11.start(LULL, "--fullscreen", "--settings", stderr=subprocess.PIPE)
    wait_until(lambda: panel_is_open(x11))
    click(x11, "matrix", "matrix.theme/amber")
    assert goes_on(matrix, x11.picture)
    save = clicks_on(x11, "matrix", "save")
    matrix.send_signal(signal.SIGSTOP)
    x11.xdotool(*save)
    start_blue(x11, "--fullscreen")
    toggle_and_save(x11)
    matrix.send_signal(signal.SIGCONT)
    wait_until(lambda: x11.settings_file.exists() and {"theme", "sound"} <= set(x11.settings_file.read_text().split()))


def test_failed_starts_from_a_launcher_show_one_box_that_fits(x11):
    def boxes():
        """Their widths."""
        return re.findall(r'"Lull": \(.*\) +(\d+)x', x11.output("xwininfo", "-root", "-tree"))
    for _ in range(3):
        x11.start(LULL, "--kiosk", "--playlist", "flim", status=2, stdin=subprocess.DEVNULL, **QUIET).wait(30)
        wait_until(boxes)
    width, = boxes()
    assert int(width) < 800
    wait_until(lambda: x11.xdotool("key", "Return") or not boxes())


@pytest.mark.parametrize("flags", [[], ["--lock-after", "1h"]], ids=["plain", "with a lock to make"])
def test_the_box_of_a_failed_saver_does_not_keep_the_next_from_starting(x11, flags):
    def has_box():
        return '"Lull": ()' in x11.output("xwininfo", "-root", "-tree")
    failed = x11.start(LULL, "--saver", "--bounce-image", "gone.png", *flags, status=2,
                       stdin=subprocess.DEVNULL, **QUIET)
    # A saver that owes a lock ends only at the user's return.
    wait_until(lambda: x11.xdotool("mousemove_relative", 1, 1) or failed.poll() is not None)
    wait_until(has_box)
    saver = start_blue(x11, "--saver")
    saver.terminate()
    assert saver.wait(30) == 0
    wait_until(lambda: x11.xdotool("key", "Return") or not has_box())

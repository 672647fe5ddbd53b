"""The saver and the kiosk, with real input."""

import signal
import subprocess
import time

import pytest

from common import LULL, ON_BLUE, is_blue, moves, save_settings, start_blue, stays
from rig import wait_until


def armed_saver(rig):
    rig.xdotool("mousemove", 400, 300)
    saver = start_blue(rig, "--saver")
    time.sleep(0.8)
    return saver


def test_ten_pixels_and_jitter_stay_and_eleven_end(x11):
    saver = armed_saver(x11)
    for place in [(410, 300), (390, 300), (406, 308), (400, 290)] * 3:
        x11.xdotool("mousemove", *place)
    assert stays(saver)
    x11.xdotool("mousemove", 411, 300)
    assert saver.wait(30) == 0


@pytest.mark.parametrize("action", ["key shift", "key a", "click 1", "click 4", "mousemove 0 0"])
def test_any_input_ends_it(x11, action):
    saver = armed_saver(x11)
    x11.xdotool(*action.split())
    assert saver.wait(30) == 0


def test_input_in_the_grace_period_is_ignored(x11):
    saver = start_blue(x11, "--saver", "--exit-grace", "1m")
    x11.xdotool("key", "a", "click", 1, "mousemove", 5, 5)
    assert stays(saver)


def test_a_key_held_since_before_the_start_is_not_input(x11):
    x11.xdotool("keydown", "Return")
    saver = armed_saver(x11)
    assert stays(saver)
    x11.xdotool("keyup", "Return")
    assert stays(saver)
    x11.xdotool("key", "Return")
    assert saver.wait(30) == 0


def test_one_saver_at_a_time_and_no_stale_lock(x11):
    first = start_blue(x11, "--saver")
    second = x11.run(LULL, "--saver")
    assert second.returncode == 0 and "already running" in second.stderr
    first.kill()
    first.wait()
    wait_until(lambda: not is_blue(x11.picture()))
    assert stays(start_blue(x11, "--saver"))


def test_a_kiosk_takes_only_ctrl_alt_q(x11):
    kiosk = start_blue(x11, "--kiosk")
    x11.xdotool("sleep", 0.8, "key", "q", "Escape", "ctrl+q", "alt+F4", "p", "click", 1, "mousemove", 5, 5)
    assert stays(kiosk) and moves(x11)
    x11.xdotool("key", "ctrl+alt+q")
    assert kiosk.wait(30) == 0


@pytest.mark.parametrize("mode", ["--saver", "--kiosk", "--fullscreen"])
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_signals_end_every_mode_with_status_0(x11, mode, number):
    lull = start_blue(x11, mode)
    lull.send_signal(number)
    assert lull.wait(30) == 0


def test_exit_after(x11):
    assert x11.run(LULL, "--kiosk", "--exit-after", "0.5s").returncode == 0


def test_a_saved_exit_after_ends_the_saver_but_not_the_window(x11):
    save_settings(x11, "exit-after = 0.1")
    assert x11.run(LULL, "--saver").returncode == 0
    assert stays(start_blue(x11, "--fullscreen"))


def test_the_saver_lets_the_screen_blank_and_the_kiosk_does_not(x11):
    x11.output("xset", "s", 2, "s", "noblank")
    kiosk = start_blue(x11, "--kiosk")
    time.sleep(4)
    assert is_blue(x11.picture())
    kiosk.terminate()
    kiosk.wait()
    x11.output("xset", "s", "off", "s", "reset")
    saver = start_blue(x11, "--saver")
    x11.output("xset", "s", 2)
    wait_until(lambda: not is_blue(x11.picture()))
    assert stays(saver)


def test_reduced_motion_shows_a_still(x11):
    x11.start(LULL, *ON_BLUE, "--kiosk", "--reduced-motion", "on", stderr=subprocess.PIPE)
    wait_until(lambda: is_blue(x11.picture()) and not moves(x11, 1.5))

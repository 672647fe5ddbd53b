"""The saver and the kiosk, with real input. Their rules and times are tested on the fake backend."""

import signal

import pytest
from PIL import Image

from common import INPUTS, LULL, ON_BLUE, goes_on, is_blue, save_settings, start_blue
from rig import wait_for_changes, wait_until


def armed_saver(rig, *flags):
    rig.xdotool("mousemove", 400, 300)
    return start_blue(rig, "--saver", "--exit-grace", 0, *flags)


def test_ten_pixels_and_jitter_stay_and_eleven_end(x11):
    saver = armed_saver(x11)
    for place in [(410, 300), (390, 300), (406, 308), (400, 290)] * 3:
        x11.xdotool("mousemove", *place)
    assert goes_on(saver, x11.picture)
    x11.xdotool("mousemove", 411, 300)
    assert saver.wait(30) == 0


@pytest.mark.parametrize("action", ["key shift", "key a", "click 1", "click 4", "mousemove 0 0"])
def test_any_input_ends_it(x11, action):
    saver = armed_saver(x11)
    x11.xdotool(*action.split())
    assert saver.wait(30) == 0


def test_a_key_held_since_before_the_start_is_not_input(x11):
    x11.xdotool("keydown", "Return")
    saver = armed_saver(x11, "--fps", 4)  # five frames outlast the delay before a key repeats
    assert goes_on(saver, x11.picture)
    x11.xdotool("keyup", "Return")
    assert goes_on(saver, x11.picture)
    x11.xdotool("key", "Return")
    assert saver.wait(30) == 0


def test_one_saver_at_a_time_and_no_stale_lock(x11):
    first = start_blue(x11, "--saver", status=-signal.SIGKILL)
    second = x11.run(LULL, "--saver")
    assert second.returncode == 0 and "already running" in second.stderr
    first.kill()
    wait_until(lambda: first.poll() and not is_blue(x11.picture()))
    assert goes_on(start_blue(x11, "--saver"), x11.picture)


@pytest.mark.parametrize("managed", [True, False])
def test_a_kiosk_covers_every_pixel_with_the_run_of_that_size(rig, managed):
    rig.start_x11() if managed else rig.start_x_server("Xvfb", "-screen", 0, "800x600x24", "-nocursor")
    rig.output(LULL, "render", *ON_BLUE, "--seed", "a", "--size", "800x600", "-o", "first.png")
    start_blue(rig, "--kiosk", "--seed", "a", "--reduced-motion", "on")
    wait_until(lambda: rig.picture().tobytes() == Image.open(rig.home / "first.png").convert("RGB").tobytes())


def test_a_kiosk_takes_only_ctrl_alt_q(x11):
    kiosk = start_blue(x11, "--kiosk")
    x11.xdotool("key", "q", "Escape", "ctrl+q", "alt+F4", "p", "click", 1, "mousemove", 5, 5)
    assert goes_on(kiosk, x11.picture)
    x11.xdotool("key", "ctrl+alt+q")
    assert kiosk.wait(30) == 0


@pytest.mark.parametrize("mode", ["--saver", "--kiosk", "--fullscreen"])
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_signals_end_every_mode_with_status_0(x11, mode, number):
    lull = start_blue(x11, mode)
    lull.send_signal(number)
    assert lull.wait(30) == 0


def test_a_picture_that_is_refused_is_bad_input_although_the_saver_covers_first(x11):
    for env in (x11.env, {**x11.env, "DISPLAY": ""}):
        result = x11.run(LULL, "--saver", "--seed", "a", "--bounce-image", INPUTS / "really-an-svg.png", env=env)
        assert (result.returncode, result.stderr.count("\n")) == (2, 1) and "--bounce-image" in result.stderr


def test_a_saved_exit_after_ends_the_saver_but_not_the_window(x11):
    save_settings(x11, "exit-after = 0.1")
    assert x11.run(LULL, "--saver").returncode == 0
    assert goes_on(start_blue(x11, "--fullscreen", "--fps", 10), x11.picture)


def test_the_kiosk_keeps_the_screen_from_blanking(x11):
    start_blue(x11, "--kiosk", "--fps", 1)
    x11.output("xset", "s", 1, "s", "noblank")
    wait_for_changes(x11.picture, 4)
    assert is_blue(x11.picture())


def test_the_saver_lets_the_screen_blank(x11):
    saver = start_blue(x11, "--saver")
    x11.output("xset", "s", 1, "s", "noblank")
    wait_until(lambda: not is_blue(x11.picture()))
    assert saver.poll() is None

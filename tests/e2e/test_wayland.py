"""Headless sway with two outputs, one at scale 2."""

import io
import json
import signal
import subprocess
import time

import pytest
from PIL import Image, ImageChops, ImageStat

from common import (BLUE, GREEN, ON_BLUE, ON_RED, RED, as_plain_user, goes_on, has_loaded_opengl, is_blue,
                    save_settings, share_of, start_with_protocol_log, wait_for_colors, wait_for_sleep)
from rig import QUIET, family, stop, wait_until

STILL = ["--seed", "a", "--reduced-motion", "on"]


@pytest.fixture
def sway(rig):
    rig.lull = as_plain_user(rig)
    rig.start_sway("output HEADLESS-2 scale 2", WLR_HEADLESS_OUTPUTS="2")
    return rig


def output(rig, number):
    shot = rig.run("grim", "-t", "ppm", "-o", f"HEADLESS-{number}", "-", text=False).stdout
    return Image.open(io.BytesIO(shot)) if shot else Image.new("RGB", (1, 1))


def press_a_key(rig):
    """The keyboard lasts only as long as wtype, and a client needs a moment to take it up."""
    rig.output("wtype", "-s", 200, "b", "-s", 100)


@pytest.mark.parametrize("painter", ["cpu", "gpu"])
def test_both_outputs_are_covered_and_sharp_until_a_key(sway, painter):
    Image.new("RGB", (64, 32), "white").save(sway.home / "block.png")
    lull = sway.start(sway.lull, *ON_BLUE, "--saver", "--renderer", painter, "--reduced-motion", "on",
                      "--bounce-image", "block.png", "--bounce-size", 25, "--bounce-start", "10,10",
                      stderr=subprocess.PIPE)
    for number in (1, 2):
        def badge():
            return is_blue(shot := output(sway, number)) and shot.getchannel("R").getbbox()
        wait_until(lambda: badge() == (10 * number, 10 * number, 10 * number + 320, 10 * number + 160))
    assert has_loaded_opengl(lull) == (painter == "gpu")
    wait_until(lambda: press_a_key(sway) or lull.poll() is not None)
    assert lull.wait(30) == 0 and "lull: " not in lull.stderr.read()


def largest_difference(first, second):
    return max(most for _, most in ImageChops.difference(first, second).getextrema())


@pytest.mark.parametrize("painter, tolerance", [("cpu", 0), ("gpu", 8)])
def test_a_turned_or_scaled_output_shows_the_picture_of_its_own_pixels(sway, painter, tolerance):
    flags = [*STILL, "--scene", "matrix"]
    sway.start(sway.lull, "--kiosk", "--renderer", painter, *flags)
    for change, size, scale in [("transform 90", "720x1280", 1), ("transform 0 scale 1.25", "1280x720", 1.25)]:
        sway.output("swaymsg", f"output HEADLESS-1 {change}")
        sway.output(sway.lull, "render", *flags, "--size", size, "--scale", scale, "-o", "expected.png")
        expected = Image.open(sway.home / "expected.png").convert("RGB")
        wait_until(lambda: (shot := output(sway, 1)).size == expected.size
                   and largest_difference(shot, expected) <= tolerance)


def test_a_fade_on_the_gpu_is_the_same_mix(sway):
    flags = [*STILL, "--scene", "matrix,bounce", "--bounce-background", "#c04010", "--no-bounce-counters",
             "--cycle", "5s", "--at", 5.7]
    sway.start(sway.lull, "--kiosk", "--renderer", "gpu", *flags)
    sway.output(sway.lull, "render", *flags, "--size", "1280x720", "-o", "expected.png")
    expected = Image.open(sway.home / "expected.png").convert("RGB")
    assert 60 < ImageStat.Stat(expected).median[0] < 130
    wait_until(lambda: largest_difference(output(sway, 1), expected) <= 8)


@pytest.mark.parametrize("mode", ["--kiosk", "--fullscreen"])
def test_buffers_that_take_turns_leave_no_traces(sway, mode):
    Image.new("RGB", (64, 32), "white").save(sway.home / "block.png")
    sway.output("swaymsg", "focus output HEADLESS-1")
    # A level path keeps the badge clear of the corners' sparks and of the hint about keys.
    lull = sway.start(sway.lull, *ON_BLUE, mode, "--renderer", "cpu", "--bounce-image", "block.png",
                      "--bounce-size", 25, "--bounce-speed", 900, "--bounce-start", "100,200", "--bounce-angle", 0)
    wait_until(lambda: is_blue(output(sway, 1)))
    for _ in range(20):
        left, top, right, bottom = output(sway, 1).getchannel("R").point(lambda red: red == 255).getbbox()
        assert (right - left, bottom - top) == pytest.approx((320, 160), abs=1)
    assert goes_on(lull, lambda: output(sway, 1))


@pytest.mark.parametrize("painter", ["cpu", "gpu"])
def test_it_sleeps_while_no_frame_is_asked_for(sway, painter):
    lull = sway.start(sway.lull, *ON_BLUE, "--kiosk", "--fps", 20, "--renderer", painter)
    wait_until(lambda: is_blue(output(sway, 2)))
    sway.server.send_signal(signal.SIGSTOP)
    wait_for_sleep(lull)
    sway.server.send_signal(signal.SIGCONT)
    assert goes_on(lull, lambda: output(sway, 1))


def outlast_idle_time(log):
    """The compositor sends nothing while it holds back an idle alarm, so its real timer of 1 s must be waited out.
    That timer starts when the client has asked for the alarm."""
    wait_until(lambda: ".get_idle_" in log())
    time.sleep(2)


def test_the_kiosk_keeps_the_display_awake(sway):
    kiosk = sway.start(sway.lull, *ON_BLUE, "--kiosk", "--fps", 5)
    wait_until(lambda: is_blue(output(sway, 1)))
    _, log = start_with_protocol_log(sway, sway.start_unchecked, "swayidle", "timeout", 1, "touch idle")
    outlast_idle_time(log)
    assert not (sway.home / "idle").exists()
    stop(kiosk)
    wait_until((sway.home / "idle").exists)


def test_a_wallpaper_follows_displays_spares_the_panel_and_sleeps_under_a_fullscreen_window(sway):
    sway.output("swaymsg", "bar b position top; bar b colors background #00c800")
    sway.start_unchecked("swaybar", "--bar_id", "b", **QUIET)
    wallpaper = sway.start(sway.lull, *ON_BLUE, "--wallpaper")
    wait_for_colors(lambda: output(sway, 1), BLUE, GREEN)
    for number in (2, 1):
        assert goes_on(wallpaper, lambda: output(sway, number))
        sway.output("swaymsg", f"focus output HEADLESS-{number}")
        window = sway.start(sway.lull, *ON_RED)
        wait_for_colors(lambda: output(sway, number), RED, GREEN)
        sway.output("swaymsg", "fullscreen enable")
    wait_for_sleep(wallpaper)
    stop(window)
    assert goes_on(wallpaper, lambda: output(sway, 1))

    sway.output("swaymsg", "focus output HEADLESS-2; workspace empty")
    sway.start_unchecked("swaybg", "--color", "#00c800", **QUIET)
    sway.start(sway.lull, *ON_RED, "--wallpaper", "--displays", "primary")
    assert wallpaper.wait(30) == 0
    wait_for_colors(lambda: output(sway, 1), RED, GREEN)
    wait_for_colors(lambda: output(sway, 2), GREEN)


def test_the_compositor_going_away(sway):
    lull = sway.start(sway.lull, *ON_BLUE, "--kiosk", status=1, stderr=subprocess.PIPE)
    wait_until(lambda: is_blue(output(sway, 1)))
    sway.server.kill()
    assert lull.wait(30) == 1 and "the Wayland compositor has gone away" in lull.stderr.read()


@pytest.mark.parametrize("mode", ["--kiosk", "--wallpaper", "--fullscreen", "--seed=window"])
def test_it_outlasts_its_last_output(rig, mode):
    """A headless output can't be removed. Here each is an X11 window, and goes when that is closed."""
    program = as_plain_user(rig)
    rig.start_x11("1100x850")
    rig.start_sway(WLR_BACKENDS="x11")
    lull = rig.start(program, *ON_BLUE, mode, "--fps", 10, stderr=subprocess.PIPE)
    wait_until(lambda: share_of(rig.picture(), BLUE) > 0.5)

    def unplug():
        wait_until(lambda: rig.xdotool("key", "alt+F4") or json.loads(rig.output("swaymsg", "-t", "get_outputs")) == [])
        wait_for_sleep(lull)
    unplug()
    rig.output("swaymsg", "create_output")
    wait_until(lambda: share_of(rig.picture(), BLUE) > 0.5)
    assert goes_on(lull, rig.picture)
    unplug()  # it must end well with no output too


def test_an_output_is_plugged_in(sway):
    lull = sway.start(sway.lull, *ON_BLUE, "--kiosk", "--fps", 10, stderr=subprocess.PIPE)
    wait_until(lambda: is_blue(output(sway, 2)))
    sway.output("swaymsg", "create_output")
    wait_until(lambda: all(is_blue(output(sway, number)) for number in (1, 2, 3)))
    assert goes_on(lull, lambda: output(sway, 1))


def test_the_app_id_is_the_desktop_entrys(sway):
    sway.start(sway.lull, "--fps", 5)
    wait_until(lambda: '"app_id": "org.lull.Lull"' in sway.output("swaymsg", "-t", "get_tree"))


def test_a_window_on_another_workspace_sleeps(sway):
    sway.output("swaymsg", "focus output HEADLESS-1; workspace shown")
    lull = sway.start(sway.lull, *ON_BLUE, "--fps", 20)
    wait_until(lambda: is_blue(output(sway, 1)))
    sway.output("swaymsg", "workspace other")
    wait_for_sleep(lull)
    sway.output("swaymsg", "workspace shown")
    assert goes_on(lull, lambda: output(sway, 1))


def test_swayidle_starts_the_saver_and_still_reaches_its_next_timeout(sway):
    saver = f"{sway.lull} --saver --fps 10 --scene bounce --bounce-background 0000c8 &"
    sway.start_unchecked("swayidle", "-w", "timeout", 1, saver, "timeout", 6, "touch locked", **QUIET)
    wait_until(lambda: is_blue(output(sway, 1)))
    wait_until((sway.home / "locked").exists)
    assert is_blue(output(sway, 1))


def test_watch_holds_off_for_a_kiosk_and_ends_with_the_compositor(sway):
    kiosk = sway.start(sway.lull, *ON_RED, "--kiosk")
    wait_for_colors(lambda: output(sway, 1), RED)
    watch, log = start_with_protocol_log(sway, sway.start, sway.lull, "watch", "--idle", "1s", *ON_BLUE, status=1)
    outlast_idle_time(log)
    assert family(watch.pid) == [watch.pid]
    stop(kiosk)
    wait_until(lambda: is_blue(output(sway, 1)))
    stop(sway.server)
    assert watch.wait(30) == 1 and "gone away" in log()


def test_an_output_that_is_left_alone_keeps_its_windows_and_the_keyboard(sway):
    assert "HEADLESS-2" in sway.output(sway.lull, "list")
    save_settings(sway, '[[monitor]]\nname = "HEADLESS-1"\nleave-alone = true\n')
    sway.output("swaymsg", "focus output HEADLESS-1")
    till = sway.start(sway.lull, *ON_RED)
    wait_until(lambda: share_of(output(sway, 1), RED) > 0.5)
    kiosk = sway.start(sway.lull, *ON_BLUE, "--kiosk", "--fps", 10, "--rotate", 270)
    wait_until(lambda: is_blue(output(sway, 2)))
    assert share_of(output(sway, 1), RED) > 0.5
    wait_until(lambda: sway.output("wtype", "-s", 300, "q", "-s", 100) or till.poll() is not None)
    assert kiosk.poll() is None

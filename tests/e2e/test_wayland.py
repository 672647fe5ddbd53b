"""Headless sway with two outputs, one at scale 2."""

import io
import subprocess
import time

import pytest
from PIL import Image

from common import ON_BLUE, as_plain_user, is_blue, stays
from rig import QUIET, wait_until


@pytest.fixture
def sway(rig):
    rig.lull = as_plain_user(rig)
    (rig.home / "sway.conf").write_text("xwayland disable\noutput HEADLESS-2 scale 2\n")
    rig.start("sway", "-c", "sway.conf", **QUIET, env={
        **rig.env, "WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1",
        "WLR_HEADLESS_OUTPUTS": "2"})
    rig.env["SWAYSOCK"] = str(wait_until(lambda: list(rig.home.glob("sway-ipc.*")))[0])
    rig.env["WAYLAND_DISPLAY"] = wait_until(lambda: list(rig.home.glob("wayland-?")))[0].name
    return rig


def output(rig, number):
    shot = rig.run("grim", "-t", "ppm", "-o", f"HEADLESS-{number}", "-", text=False).stdout
    return Image.open(io.BytesIO(shot)) if shot else Image.new("RGB", (1, 1))


def press_a_key(rig):
    rig.output("wtype", "-s", 500, "b", "-s", 200)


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
    time.sleep(0.8)
    press_a_key(sway)
    assert lull.wait(30) == 0 and "warning" not in lull.stderr.read()


def test_a_kiosk_outlasts_its_last_output(sway):
    lull = sway.start(sway.lull, *ON_BLUE, "--kiosk", "--fps", 10, stderr=subprocess.PIPE)
    wait_until(lambda: is_blue(output(sway, 2)))
    sway.output("swaymsg", "output * disable")
    time.sleep(2.5)
    sway.output("swaymsg", "output * enable")
    wait_until(lambda: is_blue(output(sway, 1)) and is_blue(output(sway, 2)))
    assert stays(lull)


def test_an_output_is_plugged_in(sway):
    lull = sway.start(sway.lull, *ON_BLUE, "--kiosk", "--fps", 10, stderr=subprocess.PIPE)
    wait_until(lambda: is_blue(output(sway, 2)))
    sway.output("swaymsg", "create_output")
    wait_until(lambda: all(is_blue(output(sway, number)) for number in (1, 2, 3)))
    assert stays(lull)


def test_swayidle_starts_the_saver_and_still_reaches_its_next_timeout(sway):
    saver = f"{sway.lull} --saver --fps 10 --scene bounce --bounce-background 0000c8 &"
    sway.start("swayidle", "-w", "timeout", 1, saver, "timeout", 6, "touch locked", **QUIET)
    wait_until(lambda: is_blue(output(sway, 1)))
    wait_until((sway.home / "locked").exists)
    assert is_blue(output(sway, 1))


def test_watch_names_swayidle(sway):
    result = sway.run(sway.lull, "watch")
    assert result.returncode == 1 and "swayidle" in result.stderr

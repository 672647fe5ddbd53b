"""Headless sway with two outputs, one at scale 2."""

import io
import json
import subprocess

import pytest
from PIL import Image

from common import BLUE, ON_BLUE, as_plain_user, goes_on, is_blue, share_of, wait_for_sleep
from rig import QUIET, wait_until


def start_sway(rig, **backend):
    with rig.known_leaks.open("a") as leaks:
        leaks.write("# SDL's Wayland driver does not free all that it has.\n")
        leaks.writelines(f"leak:lib{name}\n" for name in ("SDL2-2", "wayland-client", "xkbcommon"))
    (rig.home / "sway.conf").write_text("xwayland disable\noutput HEADLESS-2 scale 2\n")
    rig.start_unchecked("sway", "-c", "sway.conf", **QUIET, env={**rig.env, "WLR_RENDERER": "pixman", **backend})
    rig.env["SWAYSOCK"] = str(wait_until(lambda: list(rig.home.glob("sway-ipc.*")))[0])
    rig.env["WAYLAND_DISPLAY"] = wait_until(lambda: list(rig.home.glob("wayland-?")))[0].name


@pytest.fixture
def sway(rig):
    rig.lull = as_plain_user(rig)
    start_sway(rig, WLR_BACKENDS="headless", WLR_HEADLESS_OUTPUTS="2")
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
    wait_until(lambda: press_a_key(sway) or lull.poll() is not None)
    assert lull.wait(30) == 0 and "lull: " not in lull.stderr.read()


@pytest.mark.parametrize("mode", ["--kiosk", "--fullscreen", "--seed=window"])
def test_it_outlasts_its_last_output(rig, mode):
    """A headless output can't be removed. Here each is an X11 window, and goes when that is closed."""
    program = as_plain_user(rig)
    rig.start_x11("1100x850")
    start_sway(rig, WLR_BACKENDS="x11")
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


def test_watch_names_swayidle(sway):
    result = sway.run(sway.lull, "watch")
    assert result.returncode == 1 and "swayidle" in result.stderr

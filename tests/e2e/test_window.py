"""The window's keys and the overlay, with real input."""

import json
import subprocess

from PIL import Image

from common import BLUE, LULL, inspect, is_blue, moves, share_of, start_blue, stays
from rig import wait_until

PANEL = (0x12, 0x15, 0x1a)
SAVE = (740, 566)


def panel_is_open(rig):
    return share_of(rig.picture(), PANEL) > 0.08


def click(rig, place):
    rig.xdotool("mousemove", *place, "click", 1)


def title(rig):
    return rig.run("xdotool", "getactivewindow", "getwindowname").stdout


def test_pause_reset_fullscreen_picture_next_and_quit(x11):
    lull = start_blue(x11, "--fullscreen", "--seed", "keys", "--size", "300x200")
    x11.xdotool("key", "p", "r")
    wait_until(lambda: not moves(x11))
    x11.xdotool("key", "F12")
    saved = wait_until(lambda: list(x11.home.glob("lull-bounce-*.png")))[0]
    x11.output(LULL, "render", *lull.args[1:6], "--seed", "keys", "--size", "800x600", "-o", "first.png")
    assert Image.open(saved).copy() == Image.open(x11.home / "first.png").copy()

    x11.xdotool("key", "p", "Escape")
    wait_until(lambda: 0 < share_of(x11.picture(), BLUE) < 0.2)
    assert moves(x11)
    x11.xdotool("key", "n")
    wait_until(lambda: "Space · seed keys" in title(x11))
    x11.xdotool("key", "q")
    assert lull.wait(30) == 0


def test_a_plain_start_opens_the_overlay(x11):
    x11.start(LULL)
    wait_until(lambda: panel_is_open(x11))
    x11.xdotool("key", "Escape")
    wait_until(lambda: not panel_is_open(x11))


def test_the_pointer_alone_opens_the_overlay(x11):
    start_blue(x11, "--fullscreen")
    x11.xdotool("mousemove", 600, 100, "mousemove", 690, 34, "sleep", 0.5, "click", 1)
    wait_until(lambda: panel_is_open(x11))


def test_clicks_and_typing_are_saved_for_the_next_start(x11):
    lull = x11.start(LULL, "--fullscreen", "--settings", "--matrix-tail", 9, stderr=subprocess.PIPE)
    wait_until(lambda: panel_is_open(x11))
    click(x11, (630, 300))
    x11.xdotool("key", *["Tab"] * 4, "Escape", "s", *["shift+Tab"] * 11)
    x11.xdotool("type", "quip")
    click(x11, SAVE)
    wait_until(x11.settings_file.exists)
    report = inspect(x11)
    assert (report["settings"]["theme"], report["seed"]) == ("amber", "quip")
    assert report["settings"]["tail"] != 9 and stays(lull)


def test_closing_with_unsaved_changes_asks(x11):
    lull = x11.start(LULL, "--fullscreen", "--settings", stderr=subprocess.PIPE)
    wait_until(lambda: panel_is_open(x11))
    click(x11, (630, 300))
    x11.xdotool("key", "alt+F4")
    wait_until(lambda: not panel_is_open(x11))
    x11.xdotool("key", "Return")
    assert lull.wait(30) == 0 and "amber" in x11.settings_file.read_text()


def test_preview_follows_the_exit_policy_and_returns(x11):
    lull = start_blue(x11, "--fullscreen")
    x11.xdotool("key", "s")
    wait_until(lambda: panel_is_open(x11))
    click(x11, (660, 512))
    wait_until(lambda: is_blue(x11.picture()))
    x11.xdotool("sleep", 0.8, "mousemove_relative", 3, 3, "sleep", 0.5)
    assert is_blue(x11.picture())
    x11.xdotool("key", "q")
    wait_until(lambda: panel_is_open(x11))
    assert stays(lull)


def test_a_player_flies_the_ship_and_insight_copies(x11):
    x11.start(LULL, "--fullscreen", "--scene", "space", "--space-pace", 0.4, stderr=subprocess.PIPE)
    wait_until(lambda: "Space" in title(x11))
    x11.xdotool("key", "Return", "keydown", "Left", "sleep", 2, "keyup", "Left", "key", "s", "Tab", "End", "Tab", "Tab",
                "Return")
    state = json.loads(wait_until(lambda: x11.run("xclip", "-o", "-selection", "clipboard").stdout))["state"]
    assert state["pilot"] == "player" and state["hero_x"] < 400


def test_a_kept_look_is_a_preset_with_its_image(x11):
    Image.new("RGB", (20, 10), "red").save(x11.home / "logo.png")
    start_blue(x11, "--fullscreen", "--bounce-image", "logo.png")
    x11.xdotool("key", "s", "Tab", "Right", *["shift+Tab"] * 9)
    x11.xdotool("type", "Mine\r")
    wait_until((x11.settings_file.parent / "presets/Mine/lull.toml").exists)
    (x11.home / "logo.png").unlink()
    assert inspect(x11, "--preset", "mine")["settings"]["background"] == "#0000c8"

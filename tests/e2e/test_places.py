"""A look for each place, from the command line and in each mode."""

import json

import pytest
from PIL import Image

from common import BLUE, GREEN, LULL, RED, inspect, refusal, save_settings, share_of, wait_for_colors

LOOKS = """scene = "bounce"
fps = 10
saver.bounce.background = "#0000c8"
[wallpaper.bounce]
background = "#00c800"
[kiosk]
bounce.background = "#c80000"
[[monitor]]
name = "HDMI-2"
caption = "Sponsors"
"""


@pytest.mark.parametrize("mode, color", [("--saver", BLUE), ("--root", BLUE), ("--wallpaper", GREEN), ("--kiosk", RED)])
def test_each_mode_shows_its_place(x11, mode, color):
    save_settings(x11, LOOKS)
    x11.start(LULL, mode)
    wait_for_colors(x11.picture, color)


def test_render_and_inspect_are_asked_for_a_place_and_a_monitor(rig):
    save_settings(rig, LOOKS)
    assert inspect(rig)["settings"]["background"] == "#000000"
    report = inspect(rig, "--place", "wallpaper", "--monitor", "hdmi-2")
    assert (report["settings"]["background"], report["words"]["caption"]) == ("#00c800", "Sponsors")
    rig.output(LULL, "render", "--place", "kiosk", "--size", "160x90", "-o", "kiosk.png")
    assert share_of(Image.open(rig.home / "kiosk.png"), RED) > 0.9
    assert "no look of its own" in rig.run(LULL, "inspect", "--monitor", "HDMI-3").stderr
    assert "saver, wallpaper or kiosk" in refusal(rig, "inspect", "--place", "lobby")


def test_enable_saves_a_look_for_its_place_alone(rig):
    save_settings(rig, '# mine\nplaylist = ["film"]\nclock = "24h"\n')
    rig.output(LULL, "enable", "--wallpaper", "--scene", "ribbons")
    rig.output(LULL, "enable", "--kiosk", "--preset", "terminal", "--caption", "Hello")
    looks = {place: inspect(rig, "--place", place) for place in ("saver", "wallpaper", "kiosk")}
    assert (looks["saver"]["preset"], looks["saver"]["words"]["clock"]) == ("film", "24h")
    assert (looks["wallpaper"]["scene"], looks["wallpaper"]["words"]["clock"]) == ("ribbons", "off")
    assert (looks["kiosk"]["settings"]["theme"], looks["kiosk"]["words"]["caption"]) == ("amber", "Hello")
    assert rig.settings_file.read_text().startswith("# mine\n")


def test_a_seed_is_found_for_a_corner_at_a_given_time(rig):
    found = json.loads(rig.output(LULL, "forecast", "--json", "--find-seed", "--near", "3:00"))
    assert abs(found["next_corner_s"] - 180) <= 1
    corners = [inspect(rig, "--scene", "bounce", "--seed", found["seed"], "--at", at)["state"]["corner_hits"]
               for at in (179, 181)]
    assert corners == [0, 1]
    assert "--near goes with --find-seed" in refusal(rig, "forecast", "--near", "3m")

"""Scenes in Lua as their authors and users meet them."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from common import BLUE, GREEN, LULL, RED, inspect, is_blue, refusal, save_settings, share_of, wait_for_colors
from rig import wait_until

DOCS = Path(__file__).resolve().parents[2] / "docs"
DANGER = (0xff, 0xa0, 0x99)
PAINT = """return {{
  api = 1,
  summary = "One colour.",
  settings = {{ {{ key = "color", type = "color", default = "{}", help = "Of it all." }} }},
  draw = function(g) g.background(lull.settings.color) end,
}}
"""


def write_paint(folder, color="#0000c8"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "scene.lua").write_text(PAINT.format(color))
    return folder


def rendered(rig, *flags):
    rig.output(LULL, "render", "--size", "640x360", "--seed", "a", "-o", "out.png", *flags)
    return Image.open(rig.home / "out.png").convert("RGB")


def test_new_writes_a_scene_that_runs_and_overwrites_nothing(rig):
    command = shlex.split(rig.output(LULL, "new", "My Flies").splitlines()[-1])
    assert inspect(rig, *command[1:], "--my-flies-count", 7)["settings"]["count"] == 7
    assert len(rendered(rig, *command[1:]).getcolors(1 << 24)) > 100

    (rig.home / "My Flies/scene.lua").write_text("-- mine")
    assert "is there already" in refusal(rig, "new", "My Flies")
    assert (rig.home / "My Flies/scene.lua").read_text() == "-- mine"
    assert "is a file" in refusal(rig, "new", "My Flies/scene.lua")
    assert "can't be named" in refusal(rig, "new", "Matrix")
    assert "needs a folder" in refusal(rig, "new")
    assert not (rig.home / "Matrix").exists()


@pytest.mark.parametrize("page", ["first-scene.md", "lua.md"])
def test_the_code_in_the_docs_runs(x11, page):
    """A block that does not return a scene goes above the `return` of the last that did."""
    file = x11.home / "orbit/scene.lua"
    blocks = re.findall(r"```(\w+)\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)
    assert "lua" in dict(blocks)
    for language, code in blocks:
        if language == "sh":
            for line in code.splitlines():
                words = shlex.split(line)[1:]
                result = x11.run(LULL, *words, *(["--exit-after", "0.5s"] if words[0].startswith("-") else []))
                assert result.returncode == 0 and "lull:" not in result.stderr, line
        else:
            file.parent.mkdir(exist_ok=True)
            whole = "return scene" in code
            file.write_text(code if whole else file.read_text().replace("return scene", code + "return scene"))
            assert len(rendered(x11, "--scene", "./orbit", "--at", "1s").getcolors(1 << 24)) > 50


def test_a_kept_scene_has_a_name_flags_keys_help_and_presets(rig):
    write_paint(rig.settings_file.parent / "scenes/Wet Paint")
    assert re.search(r"wet-paint +One colour \(yours\)", rig.output(LULL, "list"))
    assert re.search(r"--wet-paint-color COLOR +Of it all. Default: #0000c8.", rig.output(LULL, "--help"))
    assert share_of(rendered(rig, "--scene", "wet-paint"), BLUE) == 1
    save_settings(rig, 'scene = "wet-paint"\n[scenes.wet-paint]\ncolor = "#c80000"\n')
    assert share_of(rendered(rig), RED) == 1
    assert share_of(rendered(rig, "--wet-paint-color", "00c800"), GREEN) == 1
    assert "a colour such as" in refusal(rig, "inspect", "--wet-paint-color", "pinkish")
    (rig.home / "look").mkdir()
    (rig.home / "look/lull.toml").write_text('[scenes.wet-paint]\ncolor = "#00c800"\n')
    assert share_of(rendered(rig, "--preset", "./look"), GREEN) == 1


def test_scenes_lie_beside_the_settings_file_that_is_in_use(rig):
    write_paint(rig.home / "kiosk/scenes/paint")
    (rig.home / "kiosk/lull.toml").write_text('scene = "paint"\n')
    assert inspect(rig, "--config", "kiosk/lull.toml")["scene"] == "paint"
    assert "is not allowed" in refusal(rig, "inspect", "--scene", "paint")
    assert "has no scene.lua" in refusal(rig, "inspect", "--scene", "./kiosk")


def test_folders_take_turns_with_other_scenes(rig):
    write_paint(rig.home / "a b")
    for playlist in ("./a b,snow", "a b/scene.lua,snow"):
        turns = [inspect(rig, "--scene", playlist, "--cycle", "5s", "--at", at)["scene"] for at in (1, 8)]
        assert turns == ["a-b", "snow"]
    assert inspect(rig, "--scene", write_paint(rig.home / "x,y"))["scene"] == "x-y"


def test_a_broken_scenes_flags_do_not_hide_its_problem(rig):
    (write_paint(rig.home / "paint") / "scene.lua").write_text("\nreturn {")
    assert "paint/scene.lua:2:" in refusal(rig, "--paint-color", "f00", "inspect", "--scene", "./paint")


def test_the_clock_follows_the_locale(rig):
    (rig.home / "locales").mkdir()
    (write_paint(rig.home / "day") / "scene.lua").write_text(
        'return { api = 1, draw = print, report = function() return { h = lull.hour12, day = lull.date("%A") } end }')
    found = {}
    for name in ("de_DE", "en_US"):
        rig.output("localedef", "-i", name, "-f", "UTF-8", rig.home / f"locales/{name}.UTF-8")
        rig.env.update(LOCPATH=str(rig.home / "locales"), LC_ALL=f"{name}.UTF-8")
        found[name] = json.loads(rig.output(LULL, "inspect", "--scene", "./day"))["state"]
    assert (found["de_DE"]["h"], found["en_US"]["h"]) == (False, True)
    assert re.fullmatch(r"\w+tag|Mittwoch", found["de_DE"]["day"]) and found["en_US"]["day"].endswith("day")


def test_a_window_follows_the_file_and_shows_a_mistake(x11):
    folder = write_paint(x11.home / "paint")
    x11.start(LULL, "--fullscreen", "--scene", "./paint", stderr=subprocess.DEVNULL)
    wait_until(lambda: is_blue(x11.picture()))
    write_paint(folder, "#c80000")
    wait_for_colors(x11.picture, RED)
    (folder / "scene.lua").write_text("return {\n,}")
    wait_until(lambda: share_of(x11.picture(), DANGER) > 0)
    wait_for_colors(x11.picture, RED)
    write_paint(folder, "#00c800")
    wait_for_colors(x11.picture, GREEN)
    assert share_of(x11.picture(), DANGER) == 0


@pytest.mark.parametrize("mode", [["--saver"], ["--kiosk", "--renderer", "gpu"], ["--wallpaper"], ["--root"]])
def test_a_script_runs_in_every_mode(x11, mode):
    x11.start(LULL, *mode, "--scene", write_paint(x11.home / "paint"), stderr=subprocess.DEVNULL)
    wait_until(lambda: is_blue(x11.picture()))

"""What release 1.0 promised to scripts. Its recorded answers are in inputs/release-1.0, and never change."""

import json
import shlex
import shutil
import subprocess
import tomllib

import pytest

from common import BUILD, INPUTS, LULL, click, inspect, refusal
from rig import QUIET, wait_until

RECORDED = json.loads((INPUTS / "release-1.0/reports.json").read_text())
FILE = tomllib.loads((INPUTS / "version-1.toml").read_text())
SCENES = ["matrix", "bounce", "space"]
GENERAL = {key: value for key, value in FILE.items() if key not in ["version", *SCENES]}


def leaves(value, path=""):
    if not isinstance(value, (dict, list)):
        return {path: value}
    children = value.items() if isinstance(value, dict) else enumerate(value)
    return {deeper: leaf for key, child in children for deeper, leaf in leaves(child, f"{path}/{key}").items()}


def may_change(scene, path):
    """The shooter's game, and the defaults and description of a look, keep only their keys and types."""
    kept_of_the_rain = ("/state/glyph_px", "/state/columns", "/state/rows", "/state/lanes_hash")
    return path.startswith("/settings/") or (
        path.startswith("/state/") and scene != "bounce" and path not in kept_of_the_rain)


@pytest.mark.parametrize("command", RECORDED)
def test_every_json_key_keeps_its_type_and_a_seed_its_run(rig, command):
    now = leaves(json.loads(rig.output(LULL, *shlex.split(command))))
    for path, then in leaves(RECORDED[command]).items():
        assert type(now[path]) is type(then), path
        # A text badge bounces by the box of its letters, which changes when text is drawn better.
        is_text_badge = "--bounce-text" in command and path.startswith("/state/")
        assert now[path] == then or is_text_badge or may_change(RECORDED[command].get("scene"), path), path


def flags_for(prefix, values):
    flags = []
    for key, value in values.items():
        if isinstance(value, bool):
            flags.append(f"--{'' if value else 'no-'}{prefix}{key}")
        else:
            flags += [f"--{prefix}{key}", ",".join(value) if isinstance(value, list) else str(value)]
    return flags


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("switches", [True, False])
def test_every_flag_of_a_scene(rig, scene, switches):
    values = {key: switches if isinstance(value, bool) else value for key, value in FILE[scene].items()}
    if scene == "bounce":
        cache = (BUILD / "CMakeCache.txt").read_text()
        values["font"] = shutil.copy(cache.split("LULL_FONT:FILEPATH=")[1].split("\n")[0], str(rig.home))
        values["image"] = str(INPUTS / "plain.png")
    settings = inspect(rig, "--scene", scene, *flags_for(f"{scene}-", values))["settings"]
    assert {key: settings[key] for key in values} == values


def test_every_general_flag(rig):
    flags = flags_for("", {**GENERAL, "scene": "bounce"})
    command = json.loads(rig.output(LULL, "forecast", "--json", *flags))["command"]
    assert sorted(" ".join(shlex.split(command)).split(" --")) == sorted(
        " ".join(["lull", "--no-config", *flags]).split(" --"))


@pytest.mark.parametrize("words", [
    "--help", "-h", "--version", "list", "render --help", "inspect --help", "forecast --help", "watch --help",
    "inspect --no-config --at 1m", "inspect --config empty.toml", "inspect --preset .", "--seed a inspect",
    "inspect --seed=a --seed b --no-shuffle --no-date --save-battery", "inspect --seed -x --caption --y",
    "inspect --seed=--help", "--caption= inspect", "inspect --bounce-angle -30", "inspect --date=no",
    *(f"inspect --preset {name}" for name in "arcade classic comet deep storm terminal vigil voyage".split()),
    "forecast --count 2", "forecast --find-seed --within 1h", "render --size 9x9 --output a.png --transparent",
    "render --size 9x9 -o %d.png --duration 0.1 --loop --fps 20"])
def test_status_0(rig, words):
    (rig.home / "empty.toml").touch()
    (rig.home / "lull.toml").touch()
    assert rig.run(LULL, *words.split()).returncode == 0


@pytest.mark.parametrize("words", [
    "", "--fullscreen", "--settings", "--saver", "--kiosk", "--root", "-root", "--window-id 7", "-window-id 0x7",
    "watch --idle 1m", "render -o missing/a.png", "forecast --find-seed --bounce-start 0,0 --bounce-angle 0"])
def test_status_1_for_what_is_understood_but_cannot_run(rig, words):
    refusal(rig, *words.split(), status=1)


@pytest.mark.parametrize("words", [
    "nothing", "list more", "--nothing", "--fps", "--fps 0", "--seed --saver", "--seed -o", "--seed --no-date", "--",
    "--saver --root", "--config a --no-config", "--idle 1m", "inspect --json", "list -o a.png", "render",
    "render -o a.png --loop", "forecast --within 1m", "forecast --at 1", "watch --fps 0", "--no-saver"])
def test_status_2(rig, words):
    refusal(rig, *words.split())


@pytest.mark.parametrize("mode", ["--seed=a", "--fullscreen", "--settings", "--saver", "--kiosk", "--root"])
def test_every_mode_ends_by_itself_with_status_0(x11, mode):
    assert x11.run(LULL, mode, "--exit-after", 0.3).returncode == 0


def test_a_host_named_by_the_environment(x11):
    x11.start_unchecked("xev", "-name", "host", **QUIET)
    window = x11.xdotool("search", "--sync", "--onlyvisible", "--name", "^host$")
    assert x11.run(LULL, "--exit-after", 0.3, env={**x11.env, "XSCREENSAVER_WINDOW": window}).returncode == 0
    refusal(x11, "--root", env={**x11.env, "XSCREENSAVER_WINDOW": "0x7654321"})


def test_the_keys_of_the_json_that_the_overlay_copies(x11):
    x11.start(LULL, "--fullscreen", "--settings", "--seed", "a", stderr=subprocess.PIPE)
    wait_until(lambda: "seed a" in x11.run("xdotool", "getactivewindow", "getwindowname").stdout)
    click(x11, "matrix", "Statistics>copy-json")
    report = json.loads(wait_until(lambda: x11.run("xclip", "-o", "-selection", "clipboard").stdout))
    assert {"scene", "seed", "width", "height", "scale", "time_s", "settings", "state"} <= set(report)
    assert [type(report["live"][key]) for key in ("fps", "delivery", "quality", "painter")] == [int, int, int, str]

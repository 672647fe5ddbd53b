import json
import re
import shlex
import shutil

import pytest

from common import INPUTS, LULL, inspect, refusal, save_settings


def test_help_version_and_list(rig):
    assert "--bounce-image FILE" in rig.output(LULL, "--help")
    assert "--find-seed" in rig.output(LULL, "forecast", "--help")
    assert rig.output(LULL, "--version").startswith("lull 2.")
    assert {"bounce", "matrix", "space", "terminal"} <= set(rig.output(LULL, "list").split())


@pytest.mark.parametrize("scene, keys", [
    ("bounce", "x y vx vy width height wall_hits corner_hits"),
    ("matrix", "glyph_px columns vector_load noise_load profile pressure brief"),
    ("space", "score lives wave enemies lasers kills power_ups_taken")])
def test_inspect_has_its_keys(rig, scene, keys):
    report = inspect(rig, "--scene", scene, "--seed", "%s ж", "--at", "1.5m")
    assert [report[key] for key in ("scene", "seed", "width", "height", "time_s")] == [scene, "%s ж", 1920, 1080, 90]
    assert set(keys.split()) <= set(report["state"])


@pytest.mark.parametrize("words, cause", [
    ("--bounce-speed 5", "20 to 2000"), ("--matrix-theme pink", "amber"), ("--sceen matrix", "--scene"),
    ("--seed --no-config", "needs a value"),
    ("--fps", "needs a value"), ("--size 20000x1", "16384"), ("inspect --at 31d", "30d"), ("bounce", "--scene bounce"),
    ("--saver --kiosk", "only one"), ("--preset nothing", "terminal"), ("--config missing.toml", "missing.toml"),
    ("render", "-o FILE"), ("render -o a.bmp", ".png"), ("--json", "lull forecast"), ("--window-id x", "number"),
    ("--bounce-image missing.png", "--bounce-image")])
def test_bad_input_is_one_line_and_status_2(rig, words, cause):
    assert cause in refusal(rig, *words.split())


def test_an_empty_value_does_not_swallow_the_next_flag(rig):
    settings = inspect(rig, "--scene=bounce", "--bounce-text=", "--bounce-sound")["settings"]
    assert (settings["text"], settings["sound"]) == ("", True)


def test_no_display_is_status_1(rig):
    assert "display" in refusal(rig, "--saver", status=1)


def test_precedence_is_file_preset_flag(rig):
    save_settings(rig, "[matrix]\ntheme = 'cyan'\ncharset = 'binary'\ntail = 9\n")
    settings = inspect(rig, "--preset", "terminal", "--matrix-theme", "Violet")["settings"]
    assert (settings["tail"], settings["charset"], settings["theme"]) == (9, "hex", "violet")
    assert inspect(rig, "--no-config")["settings"]["theme"] == "green"


def test_a_damaged_default_file_warns_and_is_kept(rig):
    save_settings(rig, "")
    shutil.copy(INPUTS / "after-power-loss.toml", rig.settings_file)
    result = rig.run(LULL, "inspect")
    assert result.returncode == 0 and "warning" in result.stderr
    assert rig.settings_file.read_bytes() == (INPUTS / "after-power-loss.toml").read_bytes()
    assert "lull.toml" in refusal(rig, "inspect", "--config", rig.settings_file)


def test_a_built_in_preset_yields_to_a_kept_one_and_to_a_folder(rig):
    for folder in rig.settings_file.parent / "presets/Film", rig.home / "plain":
        folder.mkdir(parents=True)
        (folder / "lull.toml").write_text("version = 1\nscene = 'bounce'")
        assert inspect(rig, "--preset", folder.name.lower())["scene"] == "bounce"
    assert rig.output(LULL, "list").lower().count("film") == 1


def test_a_preset_cannot_link_out_of_its_folder(rig):
    (rig.home / "look").mkdir()
    (rig.home / "look/logo.png").symlink_to(INPUTS / "plain.png")
    (rig.home / "look/lull.toml").write_text("[bounce]\nimage = 'logo.png'")
    assert "inside its own folder" in refusal(rig, "inspect", "--preset", "look")


def test_the_forecast_comes_true_to_the_tick(rig):
    found = json.loads(rig.output(LULL, "forecast", "--find-seed", "--within", "10m", "--json", "--bounce-text", "a b"))
    assert found["next_corner_s"] <= 600
    flags = shlex.split(found["command"])[1:]
    before, after = (inspect(rig, *flags, "--at", found["next_corner_s"] - ago)["state"] for ago in (1 / 120, 0))
    assert (before["corner_hits"], after["corner_hits"]) == (0, 1)
    assert after["wall_hits"] == found["corners"][0]["wall_hits"]


@pytest.mark.parametrize("text", ["--help", "-o", "-root", "--x=", "render", "it's $(a) ~", "[a,b]", "{}", '"q"', "%%"])
def test_the_forecasts_command_gives_back_any_text(rig, text):
    command = json.loads(rig.output(LULL, "forecast", "--json", f"--seed={text}", f"--bounce-text={text}"))["command"]
    report = json.loads(rig.output("bash", "-c", f'lull() {{ "$0" inspect "$@"; }}; {command}', LULL))
    assert (report["seed"], report["settings"]["text"]) == (text, text)


@pytest.mark.parametrize("size, counts", [
    ("1x1080", (9699056, 11396, "#ff8a54")),
    ("1x1", (23854380, 9686839, "#38d6ff")),
    ("5x5", (4770876, 529362, "#3ee89b"))])
def test_a_bounce_with_a_hit_in_almost_every_tick_keeps_its_counts(rig, size, counts):
    state = inspect(rig, "--scene", "bounce", "--seed", "a", "--size", size, "--at", "1d")["state"]
    assert (state["wall_hits"], state["corner_hits"], state["color"]) == counts


def test_a_run_with_no_corner_says_so(rig):
    assert json.loads(rig.output(LULL, "forecast", "--bounce-angle", 0, "--json"))["next_corner_s"] is None
    assert "no corner within 30 days" in rig.output(LULL, "forecast", "--bounce-angle", 0)


def test_a_commands_help_has_only_the_flags_that_it_heeds(rig):
    flags = re.findall(r"^  (--\S+)", rig.output(LULL, "enable", "--help"), re.MULTILINE)
    assert flags == ["--kiosk", "--wallpaper", "--lock-screen", "--idle", "--lock-after"]
    assert "--bounce-speed" in rig.output(LULL, "render", "--help")


def test_a_preset_beside_a_named_settings_file_is_known(rig):
    (folder := rig.home / "lobby/presets/mine").mkdir(parents=True)
    (folder / "lull.toml").write_text("scene = 'space'")
    (rig.home / "lobby/lull.toml").write_text("")
    assert "mine" in rig.output(LULL, "list", "--config", "lobby/lull.toml")
    assert inspect(rig, "--config", "lobby/lull.toml", "--preset", "mine")["scene"] == "space"

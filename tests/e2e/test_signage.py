"""Playlists, picture folders and the schedule from the command line, and live runs that follow their files."""

import json
import signal
import subprocess
import time

import pytest
from PIL import Image

from common import (BLUE, GREEN, LULL, RED, SAVED_BLUE, as_plain_user, goes_on, inspect, refusal, save_settings,
                    share_of, start_with_protocol_log, wait_for_colors)
from rig import QUIET, wait_until

HOURS = """scene = "bounce"
seed = "a"
cycle = "1m"
[[schedule]]
days = "mon-fri"
from = "08:00"
to = "18:00"
playlist = ["terminal", "storm"]
[[schedule]]
from = "22:00"
to = "06:00"
off = true
"""


def add_preset(folder, text):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "lull.toml").write_text(text)


def test_a_playlist_takes_names_and_folders(rig):
    add_preset(rig.home / "looks/red, loud", '[bounce]\nbackground = "#c80000"')
    flags = ["--playlist", "Terminal,looks/red,, loud/,snow", "--cycle", "10s"]
    first, second, third = (inspect(rig, *flags, "--at", at) for at in (1, 11, 21))
    assert (first["preset"], first["settings"]["theme"]) == ("Terminal", "amber")
    assert (second["settings"]["background"], third["scene"]) == ("#c80000", "snow")
    assert inspect(rig, "--playlist", "looks/red, loud")["scene"] == "bounce"
    assert "--playlist: there is no preset" in refusal(rig, "inspect", "--playlist", "film,flim")


def test_a_missing_preset_is_an_error_in_a_named_file_and_a_warning_in_the_usual_one(rig):
    save_settings(rig, 'playlist = ["gone", "voyage"]')
    assert "line 1: playlist" in refusal(rig, "inspect", "--config", rig.settings_file)
    result = rig.run(LULL, "inspect")
    assert json.loads(result.stdout)["scene"] == "space" and "gone" in result.stderr


def test_the_forecast_knows_the_changes_of_a_folder(rig):
    assert "no picture" in refusal(rig, "inspect", "--bounce-image", ".")
    for name, height in (("a", 10), ("b", 30)):
        Image.new("RGB", (40, height), "red").save(rig.home / f"{name}.png")
    flags = ["--scene", "bounce", "--bounce-image", ".", "--seed", "a", "--size", "400x300", "--bounce-speed", 900]
    corners = json.loads(rig.output(LULL, "forecast", "--json", *flags))["corners"]
    assert corners[-1]["time_s"] > 60
    state = inspect(rig, *flags, "--at", corners[-1]["time_s"])["state"]
    assert (state["corner_hits"], state["wall_hits"]) == (len(corners), corners[-1]["wall_hits"])


def test_inspect_and_render_follow_the_schedule(rig):
    save_settings(rig, HOURS)
    friday = rig.set_clock("2027-01-08 07:59:00")
    for at, wanted in (("59s", ("bounce", None)), ("60s", ("matrix", "terminal")), ("130s", ("matrix", "storm")),
                       ("11h", ("bounce", None)), ("15h", ("off", None)), ("25h", ("bounce", None))):
        report = json.loads(rig.run(LULL, "inspect", "--at", at, env=friday).stdout)
        assert (report["scene"], report["preset"]) == wanted and report["off"] == (wanted[0] == "off")

    rig.run(LULL, "render", "--clock", "24h", "--size", "160x90", "--duration", 2, "--fps", 1, "-o", "%d.png",
            env=rig.set_clock("2027-01-08 21:59:59"))
    assert [share_of(Image.open(rig.home / f"{frame}.png"), (0, 0, 0)) == 1 for frame in (1, 2)] == [False, True]


@pytest.mark.parametrize("mode", ["--kiosk", "--wallpaper"])
def test_it_follows_its_file_and_answers_sighup(x11, mode):
    save_settings(x11, SAVED_BLUE)
    lull = x11.start(LULL, mode, "--seed", "a", stderr=subprocess.PIPE)
    wait_for_colors(x11.picture, BLUE)
    add_preset(x11.settings_file.parent / "presets/red", '[bounce]\nbackground = "#c80000"')
    save_settings(x11, 'playlist = ["red"]\n' + SAVED_BLUE)
    wait_for_colors(x11.picture, RED)

    save_settings(x11, SAVED_BLUE[:-8])
    for _ in range(2):
        assert "keeping what is on screen" in lull.stderr.readline()
        lull.send_signal(signal.SIGHUP)
    assert goes_on(lull, x11.picture) and share_of(x11.picture(), RED) > 0.8
    save_settings(x11, SAVED_BLUE.replace("0000c8", "00c800"))
    wait_for_colors(x11.picture, GREEN)


def test_at_night_the_kiosk_asks_for_the_display_to_go_off_and_the_desktop_never_goes_idle(rig):
    lull = as_plain_user(rig)
    rig.start_sway()
    save_settings(rig, SAVED_BLUE + '[[schedule]]\nfrom = "22:00"\nto = "06:00"\noff = true\n')
    rig.start_unchecked("swayidle", "timeout", 1, "touch idle", "resume", "rm idle", **QUIET)
    is_idle = (rig.home / "idle").exists
    wait_until(is_idle)
    # This Sway can't turn a headless monitor off, so the test reads what Lull asks of it.
    rig.env = rig.set_clock("2027-01-08 21:00:00")
    _, requests = start_with_protocol_log(rig, rig.start, lull, "--kiosk")
    wait_until(lambda: not is_idle())
    assert "set_mode(0)" not in requests()
    rig.set_clock("2027-01-08 22:00:00")
    wait_until(lambda: "set_mode(0)" in requests())
    time.sleep(3)
    assert not is_idle()

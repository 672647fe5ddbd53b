"""The kiosk's switch, its return after a crash, and the settings beside it."""

import json
import os
import signal

import pytest

from common import (BLUE, LULL, SAVED_BLUE, files_in, is_blue, panel_is_open, save_settings, share_of, start_desktop,
                    wait_for_colors)
from rig import QUIET, stop, wait_until


def status(rig, lull=LULL):
    return json.loads(rig.output(lull, "status", "--json"))


def kiosks(rig):
    return set(rig.processes_named("--kiosk")) - set(rig.processes_named("--if-enabled"))


def test_it_starts_now_and_at_login_and_comes_back_after_a_crash_but_not_after_its_keys(x11):
    save_settings(x11, SAVED_BLUE)
    before = files_in(x11.home / ".config")
    x11.stack.callback(x11.run, LULL, "disable", "--kiosk")
    assert "Kiosk: On and working" in x11.output(LULL, "enable", "--kiosk")
    wait_for_colors(x11.picture, BLUE)

    crashed, = kiosks(x11)
    os.kill(crashed, signal.SIGKILL)
    wait_until(lambda: kiosks(x11) - {crashed} and is_blue(x11.picture()))
    wait_until(lambda: "started again" in str(status(x11)["warnings"]))

    x11.xdotool("key", "ctrl+alt+q")
    wait_until(lambda: not x11.processes_named("--kiosk"))
    assert status(x11)["kiosk"].items() >= {"enabled": True, "working": False, "method": "autostart"}.items()
    x11.start_unchecked("gio", "launch", x11.home / ".config/autostart/lull-kiosk.desktop", **QUIET)
    wait_for_colors(x11.picture, BLUE)

    x11.output(LULL, "disable", "--kiosk")
    assert not kiosks(x11) and files_in(x11.home / ".config") == before
    assert x11.run(LULL, "--kiosk", "--if-enabled").returncode == 0


def test_it_is_not_started_again_on_the_next_server_that_gets_its_displays_number(rig):
    number = f":{1000 + os.getpid() % 50000}"  # far from those that other tests' servers pick
    rig.start_x_server("Xvfb", number)
    rig.stack.callback(rig.run, LULL, "disable", "--kiosk")
    rig.output(LULL, "enable", "--kiosk")
    stop(rig.server)
    rig.start_x_server("Xvfb", number)
    wait_until(lambda: not rig.processes_named("--kiosk"))


@pytest.mark.parametrize("name", ["openbox", "sway", "mutter"])
def test_starting_lull_shows_the_kiosks_settings_and_the_kiosk_then_returns(rig, name):
    start_desktop(rig, name)
    save_settings(rig, 'fps = 10\n[kiosk]\nscene = "bounce"\nbounce.background = "#0000c8"\n')
    rig.start(rig.lull, "--kiosk")
    wait_until(lambda: is_blue(rig.picture()))
    window = rig.start(rig.lull)
    wait_until(lambda: panel_is_open(rig) and 0.05 < share_of(rig.picture(), BLUE) < 0.5)
    stop(window)
    wait_until(lambda: is_blue(rig.picture()))

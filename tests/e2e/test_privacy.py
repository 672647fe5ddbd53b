"""What strangers may see, and what the owner must never lose."""

import json
import signal
import subprocess

import pytest

from common import LULL, SAVED_BLUE, click, goes_on, is_blue, panel_is_open, save_settings, share_of
from rig import QUIET, wait_until

CARD = (0x1c, 0x21, 0x29)  # of a message


@pytest.mark.parametrize("mode", ["saver", "kiosk", "wallpaper"])
def test_a_warning_goes_to_the_owner_and_not_to_the_screen(x11, mode):
    save_settings(x11, SAVED_BLUE + 'image = "~/test results.tiff"\n')
    lull = x11.start(LULL, f"--{mode}", **QUIET)
    wait_until(lambda: is_blue(x11.picture()))
    assert goes_on(lull, x11.picture) and share_of(x11.picture(), CARD) == 0
    lull.terminate()
    assert lull.wait(30) == 0

    assert "test results.tiff" in x11.output(LULL, "status")
    warning, = json.loads(x11.output(LULL, "status", "--json"))["warnings"]
    assert warning["mode"] == mode and "test results.tiff" in warning["message"]
    save_settings(x11, SAVED_BLUE)
    for times in (1, 0):
        assert x11.run(LULL, "--fullscreen", "--exit-after", "0.1").stderr.count("test results.tiff") == times
    x11.output(LULL, f"--{mode}", "--exit-after", "0.1")
    assert json.loads(x11.output(LULL, "status", "--json"))["warnings"] == []


def test_a_window_shows_the_same_warning(x11):
    """Which proves that the test above would see one."""
    save_settings(x11, SAVED_BLUE + 'image = "~/test results.tiff"\n')
    x11.start(LULL, "--fullscreen", **QUIET)
    wait_until(lambda: share_of(x11.picture(), CARD) > 0.04)


@pytest.mark.parametrize("flags", [["--saver", "--config", "private.toml"], ["-root", "--scene", "./private.toml"]])
def test_a_failed_start_is_logged(x11, flags):
    assert x11.run(LULL, *flags).returncode == 2
    assert "private.toml" in x11.output(LULL, "status")


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM, signal.SIGKILL])
def test_a_deleted_preset_goes_to_the_trash(x11, ending):
    presets = x11.settings_file.parent / "presets"
    (presets / "mine").mkdir(parents=True)
    (presets / "mine/lull.toml").write_text('scene = "space"')
    (presets / "mine/only copy.txt").write_text("precious")
    lull = x11.start_unchecked(LULL, "--fullscreen", "--settings", "--scene", "blank", stderr=subprocess.DEVNULL)
    wait_until(lambda: panel_is_open(x11))
    click(x11, "blank", "preset:mine:delete")
    wait_until(lambda: not (presets / "mine").exists())
    lull.send_signal(ending)
    if ending == signal.SIGKILL:
        lull.wait(30)
        x11.output(LULL, "--exit-after", "0.1")
    else:
        assert lull.wait(30) == 0
    trash = x11.home / ".local/share/Trash"
    assert not list(presets.iterdir()) and (trash / "files/mine/only copy.txt").read_text() == "precious"
    assert f"Path={presets}/mine\n" in (trash / "info/mine.trashinfo").read_text()

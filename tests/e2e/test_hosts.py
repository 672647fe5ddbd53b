"""Drawing in another program's window."""

import ctypes
import subprocess
from pathlib import Path

import pytest

from common import BLUE, LULL, ON_BLUE, as_plain_user, goes_on, is_blue, refusal, share_of
from rig import QUIET, family, wait_for_changes, wait_until


def test_the_xscreensaver_daemon_keeps_lull_running(rig):
    lull = as_plain_user(rig)
    rig.start_x_server("Xvfb", "-screen", 0, "800x600x24")
    rig.start_bus()
    (rig.home / "lull-bounce").symlink_to(lull)
    (rig.home / ".xscreensaver").write_text(
        "mode: one\nselected: 0\nfade: False\nunfade: False\n"
        f"programs: {rig.home}/lull-bounce --root --bounce-background 0000c8 \\n\n")
    daemon = rig.start_unchecked("xscreensaver", "--no-splash", **QUIET)
    wait_until(lambda: rig.run("xscreensaver-command", "--activate").returncode == 0)
    wait_until(lambda: is_blue(rig.picture()))

    def savers():
        return [pid for pid in rig.processes_named("lull-bounce") if pid in family(daemon.pid)]
    running = savers()
    wait_for_changes(rig.picture, 30)
    assert is_blue(rig.picture()) and savers() == running != []
    rig.output("xscreensaver-command", "--deactivate")
    wait_until(lambda: not Path(f"/proc/{running[0]}").exists())


@pytest.mark.parametrize("painter", ["cpu", "gpu"])
def test_it_follows_its_host_and_leaves_quietly_with_it(x11, painter):
    host = x11.start_unchecked("xev", "-geometry", "152x112", "-name", "host", **QUIET)
    window = x11.xdotool("search", "--sync", "--onlyvisible", "--name", "^host$")
    lull = x11.start(LULL, *ON_BLUE, "--renderer", painter, "-root", "-window-id", hex(int(window)),
                     env={**x11.env, "XSCREENSAVER_WINDOW": "0x1"}, stderr=subprocess.PIPE)
    wait_until(lambda: share_of(x11.picture(), BLUE) > 0.02)
    x11.xdotool("windowmove", window, 0, 0, "windowsize", window, 700, 500, "mousemove", 300, 300, "click", 1)
    wait_until(lambda: share_of(x11.picture(), BLUE) > 0.6)
    assert goes_on(lull, x11.picture)
    host.kill()
    assert (lull.wait(30), lull.stderr.read()) == (0, "")


def test_the_root_window(rig):
    rig.start_x_server("Xvfb", "-screen", 0, "640x480x24")
    lull = rig.start(LULL, *ON_BLUE, "--root")
    wait_until(lambda: is_blue(rig.picture()))
    assert goes_on(lull, rig.picture)


def test_an_x_error_while_the_host_is_still_there_is_a_failure(x11):
    xlib, display = x11.connect_to_x11()
    input_only, nothing = 2, ctypes.c_ulong(0)
    window = xlib.XCreateWindow(display, ctypes.c_ulong(xlib.XDefaultRootWindow(display)), 0, 0, 99, 99, 0, 0,
                                input_only, None, nothing, None)
    xlib.XSync(display, 0)
    assert "host's window" in refusal(x11, "--window-id", window, "--renderer", "cpu", status=1)


def test_a_window_that_is_not_there(x11):
    assert "no window" in refusal(x11, "--window-id", "0x7654321")

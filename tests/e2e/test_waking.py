"""Nothing of the gesture that wakes the saver reaches the window beneath."""

import ctypes
import re
import subprocess
import time

import pytest

from common import (BLUE, LULL, ON_BLUE, ON_RED, RED, goes_on, is_blue, start_blue, start_desktop,
                    use_the_systems_gsettings, wait_for_colors)
from rig import QUIET, wait_until

GESTURES = ["key a", "click --repeat 2 --delay 150 1", "click --repeat 4 --delay 50 5"]


@pytest.fixture
def heard(x11):
    """What a window beneath has got."""
    with (x11.home / "xev.log").open("w") as log:
        x11.start_unchecked("stdbuf", "-oL", "xev", "-geometry", "700x500+0+0", "-name", "beneath", stdout=log)
    x11.xdotool("search", "--sync", "--onlyvisible", "--name", "^beneath$", "windowactivate", "--sync",
                "mousemove", 400, 300)
    return lambda: re.findall(r"^(\w+Press) event", (x11.home / "xev.log").read_text(), re.MULTILINE)


def test_on_x11_the_picture_goes_at_once_and_a_held_key_stays_with_the_saver(x11, heard):
    saver = start_blue(x11, "--saver", "--exit-grace", 0)
    x11.xdotool("keydown", "a")
    wait_until(lambda: not is_blue(x11.picture()))
    time.sleep(1.2)  # The X server's own timer starts the repeats, and only the saver may see them.
    assert saver.poll() is None
    x11.xdotool("keyup", "a")
    assert saver.wait(30) == 0
    x11.xdotool("click", 1)
    assert wait_until(heard) == ["ButtonPress"]


@pytest.mark.parametrize("gesture", GESTURES)
def test_on_x11_only_what_comes_after_the_gesture_gets_through(x11, heard, gesture):
    saver = start_blue(x11, "--saver", "--exit-grace", 0)
    x11.xdotool(*gesture.split())
    assert saver.wait(30) == 0
    wait_until(lambda: x11.xdotool("key", "b") or heard())
    assert set(heard()) == {"KeyPress"} and "0x61, a" not in (x11.home / "xev.log").read_text()


@pytest.mark.parametrize("action", ["key x", "click 1", "mousemove_relative 40 40", "mousemove 700 500"])
@pytest.mark.parametrize("motion", ["off", "on"])
def test_it_ends_although_an_open_menu_has_the_input(x11, action, motion):
    x11.xdotool("mousemove", 5, 5, "click", 3, "mousemove", 600, 400)
    wait_until(lambda: x11.picture().getbbox())
    saver = start_blue(x11, "--saver", "--exit-grace", 0, "--reduced-motion", motion)
    assert saver.poll() is None
    x11.xdotool(*action.split())
    assert saver.wait(30) == 0


def test_on_x11_a_window_that_opens_meanwhile_does_not_get_the_waking_key(x11):
    saver = start_blue(x11, "--saver", "--exit-grace", 0)
    cover = x11.xdotool("search", "--name", "^Lull$")
    x11.start_unchecked("xev", "-name", "beneath", **QUIET)
    x11.xdotool("search", "--sync", "--onlyvisible", "--name", "^beneath$", "windowactivate")
    assert goes_on(saver, x11.picture)
    wait_until(lambda: x11.xdotool("getwindowfocus") == cover and is_blue(x11.picture()))
    assert saver.poll() is None


def test_on_x11_it_does_not_hide_a_window_that_holds_the_keyboard(x11, heard):
    xlib, display = x11.connect_to_x11()
    window, asynchronous = ctypes.c_ulong(int(x11.xdotool("getwindowfocus"))), 1
    assert xlib.XGrabKeyboard(display, window, 0, asynchronous, asynchronous, ctypes.c_ulong(0)) == 0
    saver = x11.start(LULL, "--saver", stderr=subprocess.PIPE)
    assert saver.wait(30) == 0 and "keeps the keyboard" in saver.stderr.read()


@pytest.mark.parametrize("name, shortcut", [("sway", "F1"), ("mutter", "super+Page_Down")])
def test_on_wayland_a_shortcut_of_the_desktops_ends_it_and_jitter_does_not(rig, name, shortcut):
    use_the_systems_gsettings(rig)
    start_desktop(rig, name)
    if name == "sway":
        rig.output("swaymsg", "bindsym F1 nop")
    rig.xdotool("mousemove", 512, 384, "click", 1, "key", "shift")
    saver = rig.start(rig.lull, *ON_BLUE, "--saver", "--exit-grace", 0, "--fps", 4, stderr=subprocess.PIPE)
    wait_for_colors(rig.picture, BLUE)
    for x in (513, 510):
        assert goes_on(saver, rig.picture)
        rig.xdotool("mousemove", x, 384)
    assert goes_on(saver, rig.picture)
    wait_until(lambda: rig.xdotool("key", shortcut) or saver.poll() == 0)


def test_a_locker_can_start_and_ends_the_saver(x11):
    saver = start_blue(x11, "--saver")
    locker = x11.start_unchecked("i3lock", "--nofork", "--color", "c80000", **QUIET)
    assert saver.wait(30) == 0
    wait_for_colors(x11.picture, RED)
    assert locker.poll() is None


@pytest.mark.parametrize("name, painter", [("sway", "cpu"), ("sway", "gpu"), ("kwin", "cpu"), ("mutter", "cpu")])
def test_on_wayland(rig, name, painter):
    start_desktop(rig, name)
    rig.output("xset", "r", "off")  # a real keyboard does not send its repeats to a compositor
    # Mutter lets a new window grow from the middle, and a busy one may not notice it reach a resting pointer.
    rig.xdotool("mousemove", 512, 384)
    log = rig.home / "protocol.log"
    with log.open("w") as stream:
        rig.start(rig.lull, *ON_RED, "--fullscreen", stderr=stream, env={**rig.env, "WAYLAND_DEBUG": "client"})
    wait_for_colors(rig.picture, RED)

    def start_saver():
        saver = rig.start(rig.lull, *ON_BLUE, "--saver", "--exit-grace", 0, "--fps", 20, "--renderer", painter,
                          stderr=subprocess.PIPE)
        wait_for_colors(rig.picture, BLUE)
        assert goes_on(saver, rig.picture)
        return saver

    def presses():
        """A key that is down as the keyboard arrives counts too, since a client may repeat it."""
        return re.findall(r"\.(key|button)\(.*, 1\)|\.(axis)\(|wl_keyboard.\d+\.(enter)\(.*array\[[1-9]",
                          log.read_text())

    saver = start_saver()
    rig.xdotool("keydown", "a")
    wait_for_colors(rig.picture, RED)
    assert goes_on(saver, rig.picture)
    rig.xdotool("keyup", "a")
    assert saver.wait(30) == 0
    for gesture in GESTURES:
        saver = start_saver()
        rig.xdotool(*gesture.split())
        assert saver.wait(30) == 0 and "lull: " not in saver.stderr.read()
    assert presses() == []
    wait_until(lambda: rig.xdotool("click", 1) or presses())

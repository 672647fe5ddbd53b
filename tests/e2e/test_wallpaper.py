"""The wallpaper on X11."""

import signal
import subprocess

import pytest

from common import (BLUE, GREEN, LULL, ON_BLUE, ON_GREEN, ON_RED, RED, goes_on, refusal, save_settings, start_blue,
                    wait_for_colors, wait_for_sleep, wakeups)
from rig import QUIET, wait_until


def start_desktop(rig, kind):
    """Its own wallpaper is green."""
    rig.start_x_server("Xvfb", "-screen", 0, "800x600x24", "-nocursor")
    if kind != "bare":
        rig.start_window_manager()
    rig.output("hsetroot", "-solid", "#00c800")
    if kind == "composited":
        rig.start_unchecked("picom", "--config", "/dev/null", "--backend", "xrender", "--write-pid-path", "picom",
                            **QUIET)
        wait_until((rig.home / "picom").exists)


def find(rig, name):
    return wait_until(lambda: rig.run("xdotool", "search", "--onlyvisible", "--name", name).stdout.split())[0]


def start_window(rig):
    rig.start(LULL, *ON_RED, "--size", "300x200")
    return find(rig, "seed")


def window_at(rig, x, y):
    return rig.xdotool("mousemove", x, y, "getmouselocation").split(":")[-1]


@pytest.mark.parametrize("kind, painter", [("bare", "cpu"), ("plain", "cpu"), ("plain", "gpu"), ("composited", "cpu")])
def test_it_lies_under_the_windows_takes_no_input_and_leaves_no_trace(rig, kind, painter):
    start_desktop(rig, kind)
    start_window(rig)
    wait_for_colors(rig.picture, GREEN, RED)
    before = window_at(rig, 790, 590), rig.run("xdotool", "getwindowfocus", "-f").stdout
    wallpaper = rig.start(LULL, *ON_BLUE, "--wallpaper", "--renderer", painter, stderr=subprocess.PIPE)
    wait_for_colors(rig.picture, BLUE, RED)
    assert goes_on(wallpaper, rig.picture)
    assert (window_at(rig, 790, 590), rig.run("xdotool", "getwindowfocus", "-f").stdout) == before
    hints = rig.output("xprop", "-id", find(rig, "Lull wallpaper"))
    assert "_NET_WM_WINDOW_TYPE_DESKTOP" in hints and "_NET_WM_STATE_SKIP_TASKBAR" in hints
    wallpaper.terminate()
    assert wallpaper.wait(30) == 0 and "lull: " not in wallpaper.stderr.read()
    wait_for_colors(rig.picture, GREEN, RED)


@pytest.mark.parametrize("kind", ["plain", "composited"])
@pytest.mark.parametrize("state", ["fullscreen", "maximized_vert,maximized_horz"])
def test_it_sleeps_while_a_window_fills_the_monitor(rig, kind, state):
    start_desktop(rig, kind)
    wallpaper = start_blue(rig, "--wallpaper")
    window = start_window(rig)
    for hide, show in [("set_desktop 1", "set_desktop 0"), (f"windowminimize {window}", f"windowactivate {window}")]:
        rig.output("wmctrl", "-i", "-r", window, "-b", f"add,{state}")
        wait_for_colors(rig.picture, RED)
        wait_for_sleep(wallpaper)
        rig.xdotool(*hide.split())
        wait_for_colors(rig.picture, BLUE)
        assert goes_on(wallpaper, rig.picture)
        rig.xdotool(*show.split())


def test_a_moving_mouse_does_not_wake_it(x11):
    wallpaper = start_blue(x11, "--wallpaper", "--reduced-motion", "on")
    before = int(wakeups(wallpaper.pid))
    x11.xdotool(*"mousemove_relative 1 1 sleep 0.002".split() * 400)
    assert int(wakeups(wallpaper.pid)) - before < 200


def test_a_desktop_with_a_window_of_its_own_gets_the_clicks_and_stays_beneath(x11):
    x11.start(LULL, *ON_GREEN, "--size", "800x600")
    desktop = find(x11, "seed")
    x11.xdotool("windowunmap", "--sync", desktop)
    x11.output("xprop", "-id", desktop, "-f", "_NET_WM_WINDOW_TYPE", "32a",
               "-set", "_NET_WM_WINDOW_TYPE", "_NET_WM_WINDOW_TYPE_DESKTOP")
    x11.xdotool("windowmap", "--sync", desktop)
    wait_for_colors(x11.picture, GREEN)
    before = window_at(x11, 400, 300)
    wallpaper = start_blue(x11, "--wallpaper")
    assert goes_on(wallpaper, x11.picture) and window_at(x11, 400, 300) == before
    x11.xdotool("click", 1, "windowraise", desktop)
    assert goes_on(wallpaper, x11.picture)
    wait_for_colors(x11.picture, BLUE)


def test_a_second_launch_replaces_the_first_even_if_that_is_stopped(x11):
    first = start_blue(x11, "--wallpaper")
    assert "--fps" in refusal(x11, "--wallpaper", "--fps", 0) and goes_on(first, x11.picture)
    first.send_signal(signal.SIGSTOP)
    second = x11.start(LULL, *ON_RED, "--wallpaper")
    assert first.wait(30) == 0
    wait_for_colors(x11.picture, RED)

    x11.start_x11()
    start_blue(x11, "--wallpaper")
    assert second.poll() is None, "it is on another display"


def test_what_was_saved_for_the_saver_neither_dims_nor_ends_it(x11):
    save_settings(x11, "exit-after = 0.1\ndim-after = 0")
    wallpaper = start_blue(x11, "--wallpaper", "--fps", 4)
    assert goes_on(wallpaper, x11.picture)
    wait_for_colors(x11.picture, BLUE)


def test_it_is_a_mode_of_its_own(rig):
    assert "only one of" in refusal(rig, "--wallpaper", "--saver")

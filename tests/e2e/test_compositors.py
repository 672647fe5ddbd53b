"""What lies above what on real compositors."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from common import (BLUE, BUILD, GREEN, ON_BLUE, ON_GREEN, ON_RED, RED, click, goes_on, panel_is_open, start_desktop,
                    start_with_protocol_log, wait_for_colors, wait_for_sleep)
from rig import QUIET, family, stop, wait_until

SMALL = ["--size", "300x200"]


def start_saver(rig, *flags):
    saver = rig.start(rig.lull, *ON_BLUE, "--saver", "--exit-grace", 0, "--fps", 20, *flags, stderr=subprocess.PIPE)
    wait_for_colors(rig.picture, BLUE)
    return saver


@pytest.mark.parametrize("name", ["sway", "kwin", "mutter"])
def test_the_saver_covers_a_fullscreen_window_and_leaves_it_as_it_was(rig, name):
    start_desktop(rig, name)
    window = rig.start(rig.lull, *ON_RED, "--fullscreen", **QUIET)
    wait_for_colors(rig.picture, RED)
    rig.xdotool("click", 1)  # before a click, nested Mutter hears the pointer move but tells no window
    for painter, action in [("cpu", "key q"), ("gpu", "click 1"), ("cpu", "click 4"), ("cpu", "mousemove 20 420")]:
        rig.xdotool("mousemove", 21, 400)
        saver = start_saver(rig, "--renderer", painter)
        for x in (23, 25):
            assert goes_on(saver, rig.picture)
            rig.xdotool("mousemove", x, 400)
        assert goes_on(saver, rig.picture)
        rig.xdotool(*action.split())
        assert saver.wait(30) == 0 and "lull: " not in saver.stderr.read()
        wait_for_colors(rig.picture, RED)
    assert window.poll() is None
    wait_until(lambda: rig.xdotool("key", "q") or window.poll() == 0)


@pytest.mark.parametrize("name", ["sway", "kwin"])
@pytest.mark.parametrize("painter", ["cpu", "gpu"])
def test_windows_and_notifications_lie_between_the_wallpaper_and_the_saver(rig, name, painter):
    start_desktop(rig, name)
    rig.start_unchecked("swaybg", "--color", "#0000c8", **QUIET)
    wait_for_colors(rig.picture, BLUE)
    wallpaper = rig.start(rig.lull, *ON_GREEN, "--wallpaper", "--renderer", painter)
    wait_for_colors(rig.picture, GREEN)

    saver = start_saver(rig, "--renderer", painter)
    window = rig.start(rig.lull, *ON_RED, *SMALL, stderr=subprocess.PIPE)
    assert any(line.startswith("Seed") for line in window.stderr), "its window has opened"
    (rig.home / "mako.conf").write_text("background-color=#c80000\npadding=40\n")
    mako = rig.start_unchecked("mako", "--config", "mako.conf", **QUIET)
    wait_until(lambda: rig.run("gdbus", "call", "--session", "--dest=org.freedesktop.Notifications",
                               "--object-path=/org/freedesktop/Notifications",
                               "--method=org.freedesktop.Notifications.Notify",
                               "a", 0, "", "Mail", "", "[]", "{}", 0).returncode == 0)
    assert goes_on(saver, rig.picture)
    wait_for_colors(rig.picture, BLUE)
    rig.xdotool("key", "q")
    assert saver.wait(30) == 0
    wait_for_colors(lambda: rig.picture().crop((700, 0, 1024, 120)), GREEN, RED)
    stop(mako)

    wait_for_colors(rig.picture, GREEN, RED)
    rig.xdotool("click", 1)
    assert goes_on(wallpaper, rig.picture)
    wait_for_colors(rig.picture, GREEN, RED)
    stop(wallpaper)
    wait_for_colors(rig.picture, BLUE, RED)


def test_the_wallpaper_takes_neither_clicks_nor_keys(rig):
    start_desktop(rig, "sway")
    window = rig.start(rig.lull, *ON_RED, *SMALL)
    with (rig.home / "protocol.log").open("w") as log:
        wallpaper = rig.start(rig.lull, *ON_GREEN, "--wallpaper", stderr=log,
                              env={**rig.env, "WAYLAND_DEBUG": "client"})
    wait_for_colors(rig.picture, GREEN, RED)
    rig.xdotool("mousemove", 30, 400, "click", 3, "mousemove", 512, 384, "key", "q")
    assert window.wait(30) == 0 and goes_on(wallpaper, rig.picture)
    heard = (rig.home / "protocol.log").read_text()
    assert re.search(r"create_region\(.*\n.*set_input_region\(", heard)  # an empty one
    assert not re.search(r"\.get_(pointer|keyboard)\(", heard)


def test_the_wallpaper_sleeps_under_a_maximised_window(rig):
    """Phoc asks for frames all the same, but tells of its windows."""
    start_desktop(rig, "phoc")
    wallpaper = rig.start(rig.lull, *ON_GREEN, "--wallpaper", "--fps", 30)
    wait_for_colors(rig.picture, GREEN)
    terminal = rig.start_unchecked("foot", "--maximized", "cat", **QUIET)
    wait_for_sleep(wallpaper)
    stop(terminal)
    assert goes_on(wallpaper, rig.picture)


def test_mutter_alone_has_no_place_for_a_wallpaper(rig):
    start_desktop(rig, "mutter")
    result = rig.run(rig.lull, "--wallpaper")
    assert result.returncode == 1 and "has no layer shell" in result.stderr


@pytest.mark.parametrize("layout, other_key, key", [("us", "a", "q"), ("fr", "q", "a"), ("dvorak", "q", "x"),
                                                    ("gr", "a", "q")])
def test_the_kiosk_ends_at_ctrl_alt_q_in_any_layout(rig, layout, other_key, key):
    """The keys are named by their place on an American keyboard."""
    start_desktop(rig, "sway", layout.replace("dvorak", "us(dvorak)"))
    kiosk = rig.start(rig.lull, *ON_BLUE, "--kiosk", "--fps", 20)
    wait_for_colors(rig.picture, BLUE)
    rig.xdotool("key", key, f"ctrl+{key}", f"ctrl+alt+{other_key}", "click", 1)
    assert goes_on(kiosk, rig.picture)
    rig.xdotool("key", f"ctrl+alt+{key}")
    assert kiosk.wait(30) == 0


def test_a_screen_locker_ends_the_saver_and_keeps_the_next_from_starting(rig):
    start_desktop(rig, "sway")
    watch, log = start_with_protocol_log(rig, rig.start, rig.lull, "watch", "--idle", "1s", *ON_BLUE, "--fps", 20)
    wait_for_colors(rig.picture, BLUE)
    locker = rig.start_unchecked("swaylock", "--color", "c80000", **QUIET)
    wait_until(lambda: family(watch.pid) == [watch.pid])
    wait_for_colors(rig.picture, RED)
    seen = len(log())
    rig.xdotool("key", "shift")
    # The compositor tells the watcher that the user is back, and then that the user has left again.
    wait_until(lambda: re.search(r"\.resumed\(\).*\.idled?\(\)", log()[seen:], re.DOTALL))
    wait_for_sleep(watch)
    assert family(watch.pid) == [watch.pid]
    stop(locker)
    rig.xdotool("key", "shift")
    wait_for_colors(rig.picture, BLUE)
    stop(watch)
    assert log().count("Seed") == 2


def test_a_screen_locker_comes_to_lie_above_the_kiosk_and_gets_the_keys(rig):
    start_desktop(rig, "sway")
    rig.output("swaymsg", "seat * hide_cursor 100")
    lull = rig.start(rig.lull, *ON_BLUE, "--kiosk", "--fps", 20)
    wait_for_colors(rig.picture, BLUE)
    locker = rig.start_unchecked("swaylock", "--color", "c80000", **QUIET)
    wait_for_colors(rig.picture, RED)
    rig.xdotool("key", "ctrl+alt+q")
    stop(locker)
    wait_for_colors(rig.picture, BLUE)
    assert goes_on(lull, rig.picture)
    wait_until(lambda: rig.xdotool("key", "ctrl+alt+q") or lull.poll() == 0)


@pytest.mark.parametrize("painter", ["cpu", "gpu"])
def test_the_window_goes_on_after_a_preview(rig, painter):
    start_desktop(rig, "sway")
    lull = rig.start(rig.lull, *ON_BLUE, "--fullscreen", "--settings", "--renderer", painter, "--exit-grace", 0,
                     "--fps", 20, stderr=subprocess.PIPE)
    wait_until(lambda: panel_is_open(rig))
    click(rig, "bounce", "preview", finder=[shutil.copy(BUILD / "find_control", rig.home)])
    wait_for_colors(rig.picture, BLUE)
    wait_until(lambda: rig.xdotool("key", "shift") or panel_is_open(rig))
    assert goes_on(lull, rig.picture)
    stop(lull)
    assert "lull: " not in lull.stderr.read()


def test_a_touch_ends_the_saver(rig):
    start_desktop(rig, "kwin")
    script = shutil.copy(Path(__file__).with_name("kwin_touchscreen.py"), rig.home)
    screen = rig.start_unchecked(sys.executable, script, stdin=subprocess.PIPE)
    saver = start_saver(rig)
    assert goes_on(saver, rig.picture)
    print(file=screen.stdin, flush=True)
    assert saver.wait(30) == 0

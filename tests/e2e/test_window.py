"""The window's keys and the overlay, with real input."""

import ctypes
import json
import signal

import pytest
from PIL import Image

from common import (BLUE, LULL, ON_BLUE, RED, click, goes_on, inspect, is_blue, open_panel, panel_is_open, share_of,
                    start_blue, state_of)
from file_chooser import FileChooser
from rig import wait_for_changes, wait_for_rest, wait_until


def title(rig):
    return rig.run("xdotool", "getactivewindow", "getwindowname").stdout


def start_with_panel(rig, *flags):
    lull = rig.start(LULL, "--fullscreen", "--settings", *flags)
    wait_until(lambda: panel_is_open(rig))
    return lull


def test_pause_reset_fullscreen_picture_next_and_quit(x11):
    lull = start_blue(x11, "--fullscreen", "--seed", "keys", "--size", "300x200")
    x11.xdotool("key", "p", "r")
    wait_for_rest(x11.picture)
    x11.xdotool("key", "F12")
    saved = wait_until(lambda: list(x11.home.glob("lull-bounce-*.png")))[0]
    x11.output(LULL, "render", *ON_BLUE, "--seed", "keys", "--size", "800x600", "-o", "first.png")
    assert Image.open(saved).copy() == Image.open(x11.home / "first.png").copy()

    x11.xdotool("key", "p", "Escape")
    wait_until(lambda: 0 < share_of(x11.picture(), BLUE) < 0.2)
    assert goes_on(lull, x11.picture)
    x11.xdotool("key", "n")
    wait_until(lambda: "Space · seed keys" in title(x11))
    x11.xdotool("key", "q")
    assert lull.wait(30) == 0


def test_a_plain_start_opens_the_overlay(x11):
    x11.start(LULL)
    wait_until(lambda: panel_is_open(x11))
    x11.xdotool("key", "Escape")
    wait_until(lambda: not panel_is_open(x11))


def test_the_pointer_alone_opens_the_overlay(x11):
    start_blue(x11, "--fullscreen")
    wait_until(lambda: panel_is_open(x11) or x11.xdotool("mousemove", 0, 0) or click(x11, "bounce", "open"))


def test_clicks_and_typing_are_saved_for_the_next_start(x11):
    start_with_panel(x11, "--matrix-tail", 9)
    click(x11, "matrix", "matrix.theme/amber", "Repeat this run>seed")
    x11.xdotool("key", "ctrl+a", "type", "quip")
    click(x11, "matrix", "save")
    wait_until(x11.settings_file.exists)
    report = inspect(x11)
    assert (report["settings"]["theme"], report["seed"]) == ("amber", "quip")
    assert report["settings"]["tail"] != 9


def test_closing_with_unsaved_changes_asks(x11):
    lull = start_with_panel(x11)
    click(x11, "matrix", "matrix.theme/amber")
    x11.xdotool("key", "alt+F4")
    wait_until(lambda: not panel_is_open(x11))
    x11.xdotool("key", "Return")
    assert lull.wait(30) == 0 and "amber" in x11.settings_file.read_text()


def test_preview_covers_the_screen_and_returns(x11):
    lull = start_blue(x11, "--fullscreen", "--exit-grace", 0)
    open_panel(x11)
    click(x11, "bounce", "preview")
    wait_until(lambda: is_blue(x11.picture()))
    x11.xdotool("mousemove_relative", 3, 3)
    assert goes_on(lull, x11.picture) and is_blue(x11.picture())
    x11.xdotool("key", "q")
    wait_until(lambda: panel_is_open(x11))
    assert goes_on(lull, x11.picture)


@pytest.mark.parametrize("left, down", [("Left", "Down"), ("a", "s")])
def test_a_player_flies_the_ship_and_the_statistics_copy(x11, left, down):
    x11.start(LULL, "--fullscreen", "--scene", "space", "--space-pace", 0.4, "--fps", 4)
    wait_until(lambda: "Space" in title(x11))
    x11.xdotool("key", "Return", "keydown", left, "keydown", down)
    wait_for_changes(x11.picture, 8)
    x11.xdotool("keyup", left, "keyup", down)
    assert not panel_is_open(x11)
    x11.xdotool("key", "p", "Return")
    open_panel(x11)
    click(x11, "space", "Statistics>copy-json")
    state = json.loads(wait_until(lambda: x11.run("xclip", "-o", "-selection", "clipboard").stdout))["state"]
    assert state["game"] == 2 and state["hero_x"] < 400


def ask_for_clipboard_and_leave(rig):
    """Returns once the X server has passed on the request, and has destroyed the window that made it."""
    xlib, display = rig.connect_to_x11()
    root, now = ctypes.c_ulong(xlib.XDefaultRootWindow(display)), ctypes.c_ulong(0)
    black = ctypes.c_ulong(0)
    window = ctypes.c_ulong(xlib.XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, black, black))
    atoms = [ctypes.c_ulong(xlib.XInternAtom(display, name, 0)) for name in (b"CLIPBOARD", b"UTF8_STRING", b"PASTED")]
    xlib.XConvertSelection(display, *atoms, window, now)
    xlib.XDestroyWindow(display, window)
    xlib.XSync(display, 0)


def test_a_program_that_leaves_before_its_paste_arrives_does_no_harm(x11):
    lull = start_with_panel(x11, "--scene", "space")
    paste = ["xclip", "-o", "-selection", "clipboard"]
    click(x11, "space", "Statistics>copy-json")
    wait_until(lambda: x11.run(*paste).stdout)
    lull.send_signal(signal.SIGSTOP)
    wait_until(lambda: state_of(lull) == "T")
    ask_for_clipboard_and_leave(x11)
    lull.send_signal(signal.SIGCONT)
    assert x11.output(*paste)  # Lull answers the requests in order
    assert goes_on(lull, x11.picture)


def test_a_kept_look_is_a_preset_with_its_image(x11):
    Image.new("RGB", (20, 10), "red").save(x11.home / "logo.png")
    start_with_panel(x11, *ON_BLUE, "--bounce-image", "logo.png")
    click(x11, "bounce", "preset-name")
    x11.xdotool("type", "Mine\r")
    wait_until((x11.settings_file.parent / "presets/Mine/lull.toml").exists)
    (x11.home / "logo.png").unlink()
    assert inspect(x11, "--preset", "mine")["settings"]["background"] == "#0000c8"


def test_the_portal_chooses_a_picture_while_the_scene_goes_on(x11):
    x11.start_bus()
    chooser = FileChooser(x11)
    Image.new("RGB", (20, 10), RED).save(x11.home / "100% Zoë.png")
    lull = start_with_panel(x11, *ON_BLUE)
    click(x11, "bounce", "bounce.image:choose")
    assert wait_until(chooser.dialogs)[0]["parent"] == f"x11:{int(x11.xdotool('getactivewindow')):x}"
    assert goes_on(lull, x11.picture)
    chooser.choose(x11.home / "100% Zoë.png")
    wait_until(lambda: share_of(x11.picture(), RED))
    x11.xdotool("key", "ctrl+z")
    wait_until(lambda: not share_of(x11.picture(), RED))

    click(x11, "bounce", "bounce.image:folder")
    assert wait_until(lambda: chooser.dialogs()[1:])[0]["directory"]
    x11.xdotool("key", "q")
    assert lull.wait(30) == 0


def test_a_clip_is_exported_and_quitting_cancels_the_next(x11):
    (videos := x11.home / "Videos").mkdir()
    lull = start_with_panel(x11, *ON_BLUE, "--fps", 5)
    click(x11, "bounce", "export-clip")
    x11.xdotool("key", "Tab", "Home", "Tab", "Tab", "End", *["shift+Tab"] * 3, "Return")
    clip = wait_until(lambda: list(videos.glob("lull-bounce-*.mp4")))[0]
    assert x11.output("ffprobe", "-v", "error", "-show_entries", "stream=width,height,nb_frames", "-of", "csv=p=0",
                      clip).strip() == "800,600,25"
    assert goes_on(lull, x11.picture)
    click(x11, "bounce", "export-clip")
    x11.xdotool("key", "Tab", "End", "Tab", "Tab", "Left", *["shift+Tab"] * 3, "Return")
    wait_until(lambda: len(list(videos.iterdir())) == 2)
    x11.xdotool("key", "q")
    assert lull.wait(60) == 0 and list(videos.iterdir()) == [clip]


def test_a_screenshot_with_the_panel_open_has_the_windows_size(x11):
    start_with_panel(x11, *ON_BLUE)
    wait_until(lambda: 0.05 < share_of(x11.picture(), BLUE) < 0.3)
    x11.xdotool("key", "F12")
    saved = Image.open(wait_until(lambda: list(x11.home.glob("lull-bounce-*.png")))[0])
    assert saved.size == (800, 600) and is_blue(saved)


def test_a_picture_goes_to_the_desktops_own_folder(x11):
    (folder := x11.home / "Bilder").mkdir()
    (config := x11.home / ".config").mkdir()
    (config / "user-dirs.dirs").write_text('XDG_PICTURES_DIR="$HOME/Bilder"\n')
    start_blue(x11, "--fullscreen")
    x11.xdotool("key", "F12")
    wait_until(lambda: list(folder.glob("lull-bounce-*.png")))

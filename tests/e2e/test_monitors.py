"""Two monitors of different sizes, on Xorg's dummy driver."""

import pytest

from clips import encode, stripes
from common import (BLUE, LULL, ON_BLUE, ON_RED, RED, SAVED_BLUE, goes_on, is_blue, save_settings, share_of,
                    wait_for_colors, wait_for_sleep)
from photos import PHOTOS, add_photos, color_at
from rig import wait_for_changes, wait_until

FIRST, SECOND = (0, 0, 1024, 768), (1024, 0, 1824, 600)
CONFIG = """
Section "Device"
  Identifier "dummy"
  Driver "dummy"
  VideoRam 65536
EndSection
Section "Screen"
  Identifier "screen"
  Device "dummy"
  DefaultDepth 24
  SubSection "Display"
    Virtual 3840 2160
  EndSubSection
EndSection
Section "ServerFlags"
  Option "AutoAddDevices" "false"
EndSection
"""


def plug_in_second(rig):
    rig.output("xrandr", "--output", "DUMMY1", "--mode", "800x600", "--right-of", "DUMMY0")
    rig.output("xrandr", "-q")


@pytest.fixture
def xorg(rig):
    (rig.home / "dummy.conf").write_text(CONFIG)
    rig.start_x_server("/usr/lib/xorg/Xorg", "-config", rig.home / "dummy.conf", "-logfile", rig.home / "x.log",
                       "-novtswitch", "-sharevts")
    rig.output("xrandr", "--output", "DUMMY0", "--primary", "--mode", "1024x768")
    rig.output("xrandr", "--addmode", "DUMMY1", "800x600")
    plug_in_second(rig)
    rig.start_window_manager()
    return rig


def start(rig, *flags):
    lull = rig.start(LULL, *ON_BLUE, "--saver", "--exit-grace", 0, "--seed", "a", *flags)
    wait_until(lambda: is_blue(rig.picture().crop(FIRST)))
    return lull


def badge_on(rig, monitor):
    """Its box, as shares of the monitor."""
    red = rig.picture().crop(monitor).getchannel("R")
    box = red.point(lambda level: level > 128).getbbox()
    return box and [edge / side for edge, side in zip(box, red.size * 2)]


STILL = ["--reduced-motion", "on", "--bounce-colors", "#fff"]


def test_each_has_its_own_run(xorg):
    start(xorg, *STILL)
    assert wait_until(lambda: badge_on(xorg, SECOND)) != pytest.approx(badge_on(xorg, FIRST), abs=0.01)


def test_input_on_either_ends_both(xorg):
    xorg.xdotool("mousemove", 1400, 300)
    lull = start(xorg)
    xorg.xdotool("mousemove", 1405, 300)
    assert goes_on(lull, xorg.picture)
    xorg.xdotool("mousemove", 1420, 300)
    assert lull.wait(30) == 0


def test_mirror(xorg):
    start(xorg, "--displays", "mirror", *STILL)
    assert wait_until(lambda: badge_on(xorg, SECOND)) == pytest.approx(badge_on(xorg, FIRST), abs=0.01)


def test_span(xorg):
    start(xorg, "--displays", "span", "--bounce-start", "900,100", *STILL)
    first, second = badge_on(xorg, FIRST), wait_until(lambda: badge_on(xorg, SECOND))
    assert (first[2], second[0]) == (1, 0) and first[1] * 768 == pytest.approx(second[1] * 600)


def test_primary(xorg):
    xorg.output("xsetroot", "-solid", "red")
    start(xorg, "--displays", "primary")
    wait_until(lambda: share_of(xorg.picture().crop(SECOND), (0, 0, 0)) > 0.99)


def test_a_monitor_that_goes_from_under_the_pointer_is_not_input(xorg):
    xorg.xdotool("mousemove", 1700, 300)
    lull = start(xorg)
    xorg.output("xrandr", "--output", "DUMMY1", "--off", "--output", "DUMMY0", "--mode", "800x600")
    wait_until(lambda: len(xorg.run("xdotool", "search", "--onlyvisible", "--name", "^Lull$").stdout.split()) == 1)
    wait_until(lambda: share_of(xorg.picture(), BLUE) > 0.9)
    assert goes_on(lull, xorg.picture)


def test_the_saver_sleeps_while_every_monitor_is_off_and_returns_with_one(xorg):
    lull = start(xorg)
    xorg.output("xrandr", "--fb", "1824x768", "--output", "DUMMY0", "--off", "--output", "DUMMY1", "--off")
    wait_for_sleep(lull)
    xorg.output("xrandr", "--output", "DUMMY0", "--mode", "800x600")
    wait_until(lambda: share_of(xorg.picture(), BLUE) > 0.9)
    assert goes_on(lull, xorg.picture)


def test_a_wallpaper_follows_the_monitors_and_sleeps_only_where_it_is_covered(xorg):
    xorg.output("xrandr", "--output", "DUMMY1", "--off")
    lull = xorg.start(LULL, *ON_BLUE, "--wallpaper")
    wait_until(lambda: is_blue(xorg.picture().crop(FIRST)))
    plug_in_second(xorg)
    wait_until(lambda: all(is_blue(xorg.picture().crop(monitor)) for monitor in (FIRST, SECOND)))
    xorg.xdotool("mousemove", 9, 9)
    xorg.start(LULL, *ON_RED, "--fullscreen")
    wait_for_colors(lambda: xorg.picture().crop(FIRST), RED)
    assert all(goes_on(lull, lambda: xorg.picture().crop(SECOND)) for _ in range(6))


@pytest.mark.parametrize("painter", ["cpu", "gpu"])
def test_monitors_that_share_one_output_are_each_covered(rig, painter):
    rig.start_x_server("Xvfb", "-screen", 0, "800x600x24", "-nocursor")
    rig.output("xrandr", "--setmonitor", "left", "400/100x600/150+0+0", "screen")
    rig.output("xrandr", "--setmonitor", "right", "400/100x600/150+400+0", "none")
    rig.start_window_manager()
    lull = rig.start(LULL, *ON_BLUE, "--saver", "--renderer", painter, "--fps", 10)
    halves = (0, 0, 400, 600), (400, 0, 800, 600)
    wait_until(lambda: all(is_blue(rig.picture().crop(half)) for half in halves))
    assert all(goes_on(lull, lambda: rig.picture().crop(half)) for half in halves)


def test_a_monitor_is_plugged_in(xorg):
    xorg.output("xrandr", "--output", "DUMMY1", "--off")
    start(xorg)
    plug_in_second(xorg)
    wait_until(lambda: is_blue(xorg.picture().crop(SECOND)))


@pytest.mark.parametrize("displays, kinds", [("each", 2), ("mirror", 1)])
def test_monitors_show_different_photos_unless_they_mirror(xorg, displays, kinds):
    add_photos(xorg.home / "Pictures", "red", "green")
    xorg.start(LULL, "--saver", *PHOTOS, "--displays", displays, "--photos-every", "1h")

    def colors():
        return {color_at(xorg.picture().crop(monitor)) for monitor in (FIRST, SECOND)}
    wait_until(lambda: None not in colors())
    assert len(colors()) == kinds


@pytest.mark.parametrize("displays", ["mirror", "span"])
def test_monitors_that_mirror_or_span_decode_a_clip_once(xorg, displays):
    encode(xorg.home / "Pictures/a.mp4", [stripes([(level, level, 255)]).tobytes() for level in range(0, 200, 10)])
    xorg.start(LULL, "--saver", *PHOTOS, "--displays", displays)
    for monitor in (FIRST, SECOND):
        wait_for_changes(lambda: xorg.picture().crop(monitor).resize((1, 1)).getpixel((0, 0)), 4)
    assert len(xorg.processes_named("ffmpeg")) == 1


def test_monitors_are_named_and_each_can_differ_be_turned_or_be_left_alone(xorg):
    assert "DUMMY1       Number 2, 800x600 at 1024,0" in xorg.output(LULL, "list")
    second = ('[[monitor]]\nname = "DUMMY1"\nrotate = 90\n[monitor.bounce]\nbackground = "#c80000"\n'
              'start = "0,0"\n')
    save_settings(xorg, SAVED_BLUE + second)
    xorg.start(LULL, "--kiosk", "--reduced-motion", "on", "--bounce-colors", "#fff")
    wait_until(lambda: is_blue(xorg.picture().crop(FIRST)) and share_of(xorg.picture().crop(SECOND), RED) > 0.9)
    left, top, right, bottom = xorg.picture().crop(SECOND).getchannel("G").getbbox()
    assert right > 797 and top < 3 and bottom - top > right - left

    save_settings(xorg, SAVED_BLUE + second + '[[monitor]]\nname = "DUMMY0"\nleave-alone = true\n')
    wait_until(lambda: share_of(xorg.picture().crop(FIRST), BLUE) == 0)
    xorg.output("xrandr", "--output", "DUMMY1", "--off")
    wait_until(lambda: not xorg.run("xdotool", "search", "--name", "^Lull$").stdout)
    till = xorg.start(LULL, *ON_BLUE, "--fps", 10)
    wait_until(lambda: share_of(xorg.picture().crop(FIRST), BLUE) > 0.3)
    plug_in_second(xorg)
    wait_until(lambda: share_of(xorg.picture().crop(SECOND), RED) > 0.9)
    xorg.xdotool("key", "q")
    assert till.wait(30) == 0


def test_each_monitor_shows_its_number_for_a_moment(xorg):
    lull = xorg.start(LULL, "--identify")
    wait_until(lambda: all(share_of(xorg.picture().crop(one), (255, 255, 255)) > 0.01 for one in (FIRST, SECOND)))
    assert lull.wait(30) == 0

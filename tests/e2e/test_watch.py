"""`lull watch`, and what Lull asks the desktop."""

import subprocess
import sys
import time
from pathlib import Path

from common import LULL, ON_BLUE, goes_on, is_blue, start_blue, wakeups
from rig import family, wait_for_changes, wait_for_rest, wait_until


def start_services(rig):
    """Returns a function that flips one of their answers."""
    rig.start_bus()
    services = rig.start_unchecked(sys.executable, Path(__file__).with_name("desktop_services.py"),
                                   stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert services.stdout.readline() == "ready\n"
    return lambda answer: print(answer, file=services.stdin, flush=True)


def savers_of(watch):
    return family(watch.pid)[1:]


def let_it_look(watch):
    """Held off, it looks four times in its idle time; else once."""
    wait_for_changes(lambda: wakeups(watch.pid), 10)


def test_it_starts_the_saver_again_after_a_dismissal(x11):
    watch = x11.start(LULL, "watch", "--idle", "1s", *ON_BLUE, "--exit-grace", 0)
    wait_until(lambda: is_blue(x11.picture()))
    first = savers_of(watch)
    x11.xdotool("key", "a")
    wait_until(lambda: savers_of(watch) not in ([], first) and is_blue(x11.picture()))
    last = savers_of(watch)[0]
    watch.terminate()
    assert watch.wait(30) == 0 and not Path(f"/proc/{last}").exists()


def test_it_holds_off_while_a_program_keeps_the_screen_awake(x11):
    video = start_blue(x11, "--kiosk")
    watch = x11.start(LULL, "watch", "--idle", "1s", stderr=subprocess.PIPE)
    let_it_look(watch)
    assert savers_of(watch) == []
    video.terminate()
    wait_until(lambda: savers_of(watch))


def test_on_gnomes_compositor(rig):
    flip = start_services(rig)
    flip("inhibited")
    rig.start_compositor("mutter", "--headless", "--wayland", "--no-x11", "--virtual-monitor", "640x480")
    wait_until(lambda: "IdleMonitor" in rig.output("dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/",
                                                   "org.freedesktop.DBus.ListNames"))
    watch = rig.start(LULL, "watch", "--idle", "1s", *ON_BLUE, stderr=subprocess.PIPE)
    let_it_look(watch)
    assert watch.poll() is None and savers_of(watch) == []
    flip("inhibited")
    saver = wait_until(lambda: savers_of(watch))
    wait_for_changes(lambda: wakeups(saver[0]), 40)
    assert watch.poll() is None and savers_of(watch) == saver


def test_reduced_motion_follows_the_desktop(x11):
    flip = start_services(x11)
    lull = start_blue(x11, "--kiosk")
    assert goes_on(lull, x11.picture)
    flip("reduced")
    wait_for_rest(x11.picture)
    flip("reduced")
    assert goes_on(lull, x11.picture)


def test_on_battery_the_frame_rate_is_halved(x11):
    start_services(x11)
    start_blue(x11, "--kiosk", "--fps", 4)
    started = time.monotonic()
    wait_for_changes(x11.picture, 8)
    assert time.monotonic() - started > 3, "a slow machine could only take longer"

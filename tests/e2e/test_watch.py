"""`lull watch`."""

import os
import signal
import subprocess
from pathlib import Path

import dbus
import pytest

from bus import connect, start_services
from common import LULL, ON_BLUE, is_blue, start_blue, wait_for_sleep, wakeups
from rig import QUIET, family, stop, wait_for_changes, wait_until

SERVICE = "org.freedesktop.ScreenSaver"


def savers_of(watch):
    return family(watch.pid)[1:]


def let_it_look(watch):
    """Held off, it looks four times in its idle time."""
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


def test_it_sleeps_while_the_user_is_here_and_a_second_takes_its_place(x11):
    first = x11.start(LULL, "watch", "--idle", "1h")
    wait_for_sleep(first)
    before = wakeups(first.pid)
    x11.xdotool("key", "--delay", 100, *"abcdefghij")
    assert wakeups(first.pid) == before
    x11.start(LULL, "watch", "--idle", "1s", *ON_BLUE)
    assert first.wait(30) == 0
    wait_until(lambda: is_blue(x11.picture()))


def test_a_saver_that_ends_by_itself_stays_ended_until_the_user_is_back(x11):
    watch = x11.start(LULL, "watch", "--idle", "1s", "--exit-after", 0.3, stderr=subprocess.PIPE)
    for _ in range(2):
        assert watch.stderr.readline().startswith("Seed")
        wait_until(lambda: savers_of(watch) == [])
        wait_for_sleep(watch)
        assert savers_of(watch) == []
        x11.xdotool("key", "a")


def test_a_saver_that_crashes_is_reported_and_tried_again_later(x11):
    x11.output(LULL, "enable", "--idle", "1h")
    watch = x11.start(LULL, "watch", "--idle", "1s", *ON_BLUE, "--seed", "a", stderr=subprocess.PIPE)
    for pause in ("5s", "10s"):
        os.kill(wait_until(lambda: is_blue(x11.picture()) and savers_of(watch))[0], signal.SIGSEGV)
        assert f"(Segmentation fault); the next try is in {pause}" in watch.stderr.readline()
        assert savers_of(watch) == [] and "On, but the saver crashed" in x11.output(LULL, "status")


@pytest.mark.parametrize("path", ["/org/freedesktop/ScreenSaver", "/ScreenSaver"])
@pytest.mark.parametrize("vanishes", [False, True])
def test_it_answers_a_player_and_holds_off_the_servers_blanking_too(x11, path, vanishes):
    x11.start_bus()
    x11.output("xsetroot", "-solid", "white")
    watch = x11.start(LULL, "watch", "--idle", "1s", *ON_BLUE, "--exit-grace", 0, stderr=subprocess.PIPE)
    player = connect(x11)
    wait_until(lambda: player.name_has_owner(SERVICE))
    service = dbus.Interface(player.get_object(SERVICE, path), SERVICE)
    first, second = (service.Inhibit("player", "video") for _ in range(2))
    service.UnInhibit(first)
    wait_until(lambda: x11.xdotool("key", "a") or savers_of(watch) == [])
    x11.output("xset", "s", 1, "s", "noblank")
    let_it_look(watch)
    assert savers_of(watch) == [] and x11.picture().getcolors() == [(800 * 600, (255, 255, 255))]
    x11.output("xset", "s", "off")
    player.close() if vanishes else service.UnInhibit(second)
    wait_until(lambda: is_blue(x11.picture()))


def test_it_gives_the_name_to_whoever_wants_it_and_takes_it_from_nobody(x11):
    x11.start_bus()
    desktop = connect(x11)
    watch = x11.start(LULL, "watch", "--idle", "1h")
    wait_until(lambda: desktop.name_has_owner(SERVICE))
    flags = dbus.bus.NAME_FLAG_REPLACE_EXISTING | dbus.bus.NAME_FLAG_ALLOW_REPLACEMENT
    assert desktop.request_name(SERVICE, flags) == dbus.bus.REQUEST_NAME_REPLY_PRIMARY_OWNER
    x11.start(LULL, "watch", "--idle", "1h")
    assert watch.wait(30) == 0 and desktop.get_name_owner(SERVICE) == desktop.get_unique_name()


@pytest.mark.parametrize("desktop, entry", [("KDE", "other.desktop"), ("XFCE", "light-locker.desktop")])
def test_a_desktop_that_has_the_service_keeps_it_even_while_it_is_late(x11, desktop, entry):
    x11.start_bus()
    (x11.home / ".config/autostart").mkdir(parents=True)
    (x11.home / ".config/autostart" / entry).write_text("[Desktop Entry]\nExec=light-locker\n")
    x11.start(LULL, "watch", "--idle", "1s", *ON_BLUE, env={**x11.env, "XDG_CURRENT_DESKTOP": desktop})
    wait_until(lambda: is_blue(x11.picture()))
    assert not connect(x11).name_has_owner(SERVICE)


def test_it_takes_the_name_again_after_the_bus_restarts(x11):
    daemon = x11.start_bus()
    x11.start(LULL, "watch", "--idle", "1h")
    for _ in range(2):
        player = connect(x11)
        wait_until(lambda: player.name_has_owner(SERVICE))
        stop(daemon)
        daemon = x11.start_bus()


@pytest.mark.parametrize("way", ["portal closes", "portal ends", "daemon is told", "player ends"])
def test_on_wayland_it_hears_a_request_to_the_portal_or_to_an_idle_daemon(rig, way):
    """The test plays the portal as it passes a request on, and the one who receives that."""
    def send(path, interface, method, signature="", *arguments):
        sender.call_async(receiver.get_unique_name(), path, interface, method, signature, arguments, None, None)
        sender.flush()

    rig.start_bus()
    rig.start_compositor("mutter", "--headless", "--wayland", "--no-x11", "--virtual-monitor", "640x480")
    sender, receiver = connect(rig), connect(rig)
    wait_until(lambda: sender.name_has_owner("org.gnome.Mutter.IdleMonitor"))
    sender.request_name("org.freedesktop.portal.Desktop")
    receiver.request_name(SERVICE)
    watch = rig.start(LULL, "watch", "--idle", "1h", *ON_BLUE, stderr=subprocess.PIPE)
    wait_until(lambda: list(rig.home.glob("lull-*-watch-*.lock")))

    request, suspend, idle = "/org/freedesktop/portal/desktop/request/1_9/t", 4, 8
    if way.startswith("portal"):
        for path, flags in (request, idle), (request + "2", suspend):
            send("/", "org.freedesktop.impl.portal.Inhibit", "Inhibit", "ossua{sv}", path, "", "", flags, {})
    else:
        send("/ScreenSaver", SERVICE, "Inhibit", "ss", "player", "video")
    rig.output(LULL, "enable", "--idle", "1s")
    let_it_look(watch)
    assert savers_of(watch) == []

    if way == "portal closes":
        send(request, "org.freedesktop.impl.portal.Request", "Close")
    elif way == "daemon is told":
        send("/ScreenSaver", SERVICE, "UnInhibit", "u", 1)
    else:
        sender.close()
    wait_until(lambda: savers_of(watch))


def test_on_kde_a_video_holds_it_off_and_a_download_does_not(x11):
    flip = start_services(x11)
    flip("kde video")
    watch = x11.start(LULL, "watch", "--idle", "1s", stderr=subprocess.PIPE)
    let_it_look(watch)
    assert savers_of(watch) == []
    flip("kde video")
    wait_until(lambda: savers_of(watch))


@pytest.mark.parametrize("locker", ["gnome lock", "logind lock", "i3lock"])
def test_the_saver_ends_at_a_lock_and_none_starts_behind_one(x11, locker):
    flip = start_services(x11)
    watch = x11.start(LULL, "watch", "--idle", "1s", *ON_BLUE, stderr=subprocess.PIPE)
    wait_until(lambda: is_blue(x11.picture()))
    process = x11.start_unchecked("i3lock", "--nofork", **QUIET) if locker == "i3lock" else flip(locker)
    wait_until(lambda: savers_of(watch) == [])
    flip("note lock questions")
    x11.xdotool("key", "shift")
    # When the next saver is due, the watcher asks logind and then, unless that has a lock, GNOME.
    wait_until((x11.home / f"asked about {'gnome lock' if locker == 'i3lock' else locker}").exists)
    wait_for_sleep(watch)
    assert savers_of(watch) == []
    stop(process) if process else flip(locker)
    x11.xdotool("key", "shift")
    wait_until(lambda: is_blue(x11.picture()))
    stop(watch)
    assert watch.stderr.read().count("Seed") == 2


def test_on_gnomes_compositor(rig):
    flip = start_services(rig)
    flip("gnome video")
    rig.start_compositor("mutter", "--headless", "--wayland", "--no-x11", "--virtual-monitor", "640x480")
    wait_until(lambda: "IdleMonitor" in rig.output("dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/",
                                                   "org.freedesktop.DBus.ListNames"))
    watch = rig.start(LULL, "watch", "--idle", "1s", *ON_BLUE, stderr=subprocess.PIPE)
    let_it_look(watch)
    assert watch.poll() is None and savers_of(watch) == []
    flip("gnome video")
    saver = wait_until(lambda: savers_of(watch))
    wait_for_changes(lambda: wakeups(saver[0]), 40)
    assert watch.poll() is None and savers_of(watch) == saver
    assert not connect(rig).name_has_owner(SERVICE)


def test_no_saver_starts_over_a_kiosk_even_in_its_off_hours(x11):
    (x11.home / "closed.toml").write_text("[[schedule]]\noff = true")
    kiosk = x11.start(LULL, "--kiosk", "--config", "closed.toml", stderr=subprocess.PIPE)
    assert "Seed" in kiosk.stderr.readline()
    watch = x11.start(LULL, "watch", "--idle", "1s", stderr=subprocess.PIPE)
    let_it_look(watch)
    assert savers_of(watch) == []
    stop(kiosk)
    wait_until(lambda: savers_of(watch))

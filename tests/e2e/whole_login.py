"""What the tests do in the whole desktop that LULL_DESKTOP names."""

import json
import os
import time

from common import BLUE, BUILD, ON_BLUE, share_of
from rig import wait_until
from whole_desktop import PASSWORD, boot

NAME = os.environ["LULL_DESKTOP"]
IS_GNOME = NAME == "gnome"
TITLE = "GNOME" if IS_GNOME else "KDE"
FADE_S = 10 if IS_GNOME else 0  # from its time until it is locked
EDITOR = ["gnome-text-editor", "--standalone"] if IS_GNOME else ["kwrite"]
WHITE = (255, 255, 255)
CALM_BLUE = [*ON_BLUE, "--fps", 5]


def boot_package():
    package, = BUILD.glob("../amd64/lull_*.deb")
    return boot(NAME, package)


def reset(desktop):
    """After each test."""
    desktop.output("sh", "-c", "for switch in '' --kiosk --wallpaper --lock-screen; do lull disable $switch; done; "
                               "pkill -x lull; pkill -x kwrite; pkill gnome-text; rm -rf .config/lull")
    set_lock_time(desktop, 300)
    desktop.as_root("loginctl", "unlock-sessions")
    wait_until(lambda: not desktop.is_locked())
    desktop.xdotool("key", "Escape", "sleep", 1, "key", "Escape")


def type_password(desktop):
    """Returns once it has unlocked the screen."""
    desktop.xdotool("key", "shift", "mousemove", 600, 300, "click", 1, "sleep", 3)
    assert desktop.is_locked()
    desktop.xdotool("type", PASSWORD)
    desktop.xdotool("key", "Return")
    wait_until(lambda: not desktop.is_locked())


def set_lock_time(desktop, seconds):
    if IS_GNOME:
        desktop.output("gsettings", "set", "org.gnome.desktop.session", "idle-delay", seconds)
    else:
        desktop.output("kwriteconfig6", "--file", "kscreenlockerrc", "--group", "Daemon", "--key", "Timeout",
                       seconds / 60)
        desktop.output("busctl", "--user", "call", "org.kde.screensaver", "/ScreenSaver", "org.kde.screensaver",
                       "configure")


def add_settings(desktop, text):
    desktop.output("sh", "-c", 'mkdir -p .config/lull && printf %s "$0" >> .config/lull/lull.toml', text)


def status(desktop):
    return json.loads(desktop.output("lull", "status", "--json"))


def savers(desktop):
    return desktop.processes("lull .*--saver")


def is_covered(desktop):
    """With no panel left above it."""
    return share_of(desktop.picture(), BLUE) > 0.97


def start_saver(desktop, *flags):
    desktop.start("lull", "--saver", *CALM_BLUE, *flags)
    wait_until(lambda: is_covered(desktop))


def leave(desktop):
    """The user's last input. Returns a function that gives the seconds since."""
    desktop.xdotool("mousemove", 300, 300, "mousemove", 640, 400, "key", "shift")
    start = time.monotonic()
    return lambda: time.monotonic() - start


def holds_for(seconds, condition):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        if not condition():
            return False
        time.sleep(0.1)
    return True


def expect_lasting_lock(desktop, away, due_s):
    """KDE lets any movement undo it for 5 s."""
    wait_until(desktop.is_locked, due_s + 60)
    assert due_s - 2 < away() < due_s + 6
    assert holds_for(15, desktop.is_locked) and savers(desktop) == []


def shows_editor(desktop):
    return share_of(desktop.picture(), WHITE) > 0.15


def open_empty_notes(desktop):
    desktop.output("sh", "-c", "rm -rf .local/share/org.gnome.TextEditor .notes.txt.*; : > notes.txt")
    desktop.start(*EDITOR, "notes.txt")


def start_editor(desktop):
    open_empty_notes(desktop)
    wait_until(lambda: shows_editor(desktop))
    time.sleep(2)


def saved_notes(desktop):
    desktop.xdotool("sleep", 1, "type", "end")
    desktop.xdotool("key", "ctrl+s")
    return wait_until(lambda: "end" in (notes := desktop.output("cat", "notes.txt")) and notes)

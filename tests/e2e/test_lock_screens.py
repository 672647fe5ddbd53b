"""Lull as the picture of another program's lock screen. GNOME's and KDE's are in test_whole_plug_ins.py."""

import json
import re
import shutil
import socket
import subprocess

import pytest

from common import (BLUE, LULL, SAVED_BLUE, files_in, goes_on, is_blue, refusal, save_settings, share_of,
                    start_desktop, start_with_protocol_log)
from rig import QUIET, wait_until

# The saver's look is blue. A lock screen has no time limit, and leaves no monitor alone.
LOOKS = f"""exit-after = 0.1
{SAVED_BLUE}
[wallpaper.bounce]
background = "#00c800"
[[monitor]]
name = "X11-1"
leave-alone = true
"""


@pytest.fixture
def sway(rig):
    start_desktop(rig, "sway")
    save_settings(rig, LOOKS)
    return rig


def test_it_draws_on_a_handed_socket_asks_for_no_input_and_ends_with_it(sway):
    """As swaylock-plugin starts it."""
    with socket.socket(socket.AF_UNIX) as handed:
        handed.connect(str(sway.home / sway.env.pop("WAYLAND_DISPLAY")))
        sway.env.update(WAYLAND_SOCKET=str(handed.fileno()), SDL_VIDEODRIVER="x11")
        lull, messages = start_with_protocol_log(sway, sway.start, sway.lull, "--lock-screen",
                                                 pass_fds=[handed.fileno()])
        del sway.env["WAYLAND_SOCKET"]
        wait_until(lambda: is_blue(sway.picture()))
        assert goes_on(lull, sway.picture)
        assert re.search(r'bind\(\d+, "wl_shm"', messages()) and not re.search(r'bind\(\d+, "wl_seat"', messages())
        assert "create_inhibitor" not in messages()
        handed.shutdown(socket.SHUT_RDWR)
    assert lull.wait(30) == 0
    assert json.loads(sway.output(sway.lull, "status", "--json"))["warnings"] == []


def test_for_a_plug_in_it_opens_a_window_named_after_the_monitor_and_keeps_no_inherited_file(sway):
    ours, inherited = socket.socketpair()
    with ours, inherited:
        sway.start(sway.lull, "--lock-screen", "--plug-in", sway.env["WAYLAND_DISPLAY"], pass_fds=[inherited.fileno()])
        inherited.close()
        wait_until(lambda: share_of(sway.picture(), BLUE) > 0.5)
        assert ours.recv(1, socket.MSG_DONTWAIT) == b""
    assert sway.run("swaymsg", '[title="^X11-1$"] nop').returncode == 0


def test_without_a_locker_it_shows_nothing_that_could_be_taken_for_a_lock(x11):
    assert "locks nothing" in refusal(x11, "--lock-screen")
    assert "needs WAYLAND_SOCKET" in refusal(x11, "--lock-screen", "--plug-in", "-")
    assert "plug-in's socket" in refusal(x11, "--lock-screen", "--plug-in", "gone", status=1)
    assert "goes with --wallpaper or --lock-screen" in refusal(x11, "--plug-in", "-")
    assert "only one of" in refusal(x11, "enable", "--lock-screen", "--wallpaper")
    assert "no --idle" in refusal(x11, "enable", "--lock-screen", "--idle", "1m")


def test_on_another_desktop_the_switch_says_what_works_there_and_changes_nothing(x11):
    assert "xsecurelock or swaylock-plugin" in refusal(x11, "enable", "--lock-screen", "--scene", "snow", status=1)
    status = json.loads(x11.output(LULL, "status", "--json"))["lock_screen"]
    assert not status["enabled"] and "xsecurelock" in status["problem"]
    assert files_in(x11.home / ".config") == files_in(x11.home / ".local") == {}


def test_the_saver_ends_behind_swaylock_plugin(sway):
    saver = sway.start(sway.lull, "--saver", "--exit-after", "never")
    wait_until(lambda: is_blue(sway.picture()))
    sway.start_unchecked(shutil.copy(shutil.which("sleep"), sway.home / "swaylock-plugin"), 100)
    assert saver.wait(30) == 0


@pytest.mark.parametrize("fault", ["-KILL", "-STOP"])
def test_under_xsecurelock_a_crash_or_a_hang_leaves_it_locked_and_the_password_works(rig, fault):
    lull = shutil.copy(LULL, rig.home)
    rig.give_up_root()
    rig.start_x11()
    save_settings(rig, SAVED_BLUE)
    # This stands in for PAM. It asks for the password, and gets "p", its length, and a line with it.
    check = rig.home / "authproto_test"
    check.write_text("#!/bin/sh\nprintf 'P 2\\n? \\n'; read -r length; read -r typed; [ \"$typed\" = secret ]\n")
    check.chmod(0o755)
    locker = rig.start_unchecked("xsecurelock", **QUIET, env={
        **rig.env, "XSECURELOCK_SAVER": lull, "XSECURELOCK_AUTHPROTO": str(check),
        "XSECURELOCK_DISCARD_FIRST_KEYPRESS": "1"})
    wait_until(lambda: is_blue(rig.picture()))
    assert goes_on(locker, rig.picture)
    saver, = rig.processes_named("lull")
    subprocess.run(["kill", fault, str(saver)], check=True)

    def unlocks_with(word):
        rig.xdotool("key", "Escape", "sleep", 0.5, "key", "space", "sleep", 1, "type", word + "\n")
        try:
            return locker.wait(2) == 0
        except subprocess.TimeoutExpired:
            return False
    assert not unlocks_with("guess")
    wait_until(lambda: unlocks_with("secret"))

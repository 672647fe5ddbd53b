"""Whatever a script does, input ends the saver, and a kiosk does not stay frozen."""

import contextlib
import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from common import GREEN, LULL, ON_BLUE, goes_on, is_blue, share_of
from rig import open_rig, wait_until
from scripts import ENDLESS_PATTERN, TOO_SLOW, place_in, scene_with, write_scene

WIDTH, HEIGHT = 320, 240
MARK = "trouble begins"


def start_desktop(rig):
    """Its own wallpaper is green."""
    rig.start_x11(f"{WIDTH}x{HEIGHT}")
    rig.output("hsetroot", "-solid", "#00c800")


def start_script(rig, mode, code, *flags):
    """Returns Lull, and what reads its standard error so far. The blue scene is next in line."""
    folder = write_scene(rig.home / "trial", scene_with(code))
    log = rig.home / "log"
    with log.open("w") as stream:
        lull = rig.start(LULL, mode, *ON_BLUE, "--scene", f"{folder},bounce", "--renderer", "cpu", "--fps", 10, *flags,
                         stderr=stream)
    return lull, log.read_text


def once_shown(call, trouble):
    """Does it in that call of the scene's, after some good frames."""
    return f'function scene.{call}(g) if lull.time > 0.2 then print("{MARK}")\n{trouble} -- here\nend end'


def children_of(process):
    """Those that have ended count too, until Lull has waited for them."""
    return set(subprocess.run(["pgrep", "-P", str(process.pid)], stdout=subprocess.PIPE, text=True).stdout.split())


STUCK_IN = {
    "tick": once_shown("tick", ENDLESS_PATTERN),
    "start": f'function scene.start() print("{MARK}") {ENDLESS_PATTERN} end',
    # The width lets through the first reading of the script, which is only for its settings.
    "loading": f'if lull.width == {WIDTH} then print("{MARK}") {ENDLESS_PATTERN} end',
}


@pytest.mark.parametrize("call, action", [*((call, "key a") for call in STUCK_IN), ("tick", "click 1"),
                                          ("tick", "mousemove_relative 30 30")])
def test_input_ends_the_saver_while_its_script_never_answers(rig, call, action):
    """A stopped process uses no time, so it never reaches its limit. A saver that waited for it would never end."""
    start_desktop(rig)
    saver, said = start_script(rig, "--saver", STUCK_IN[call], "--exit-grace", 0)
    wait_until(lambda: MARK in said())
    script = int(min(children_of(saver), key=int))
    os.kill(script, signal.SIGSTOP)
    try:
        # More than once, since a saver with no frame yet ignores input in its first second.
        wait_until(lambda: rig.xdotool(*action.split()) or saver.poll() is not None)
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.kill(script, signal.SIGKILL)
    assert saver.returncode == 0 and "carrying on" not in said(), said()
    assert share_of(rig.picture(), GREEN) > 0.9


# Each entry is found only by way of the one before, so the collector goes over the table again and again.
ENDLESS_COLLECTION = ("local mode, first = {}, {} local chain, key = setmetatable({}, mode), first "
                      "for i = 1, 300000 do chain[key] = {} key = chain[key] end "
                      "key = nil collectgarbage() mode.__mode = 'k' lull.disc(3500)")
FAILURES = {
    "kiosk, error": ("--kiosk", once_shown("draw", "error('mine')"), "mine"),
    "kiosk, syntax": ("--kiosk", "\nlocal x = = 1 -- here", "unexpected symbol"),
    "kiosk, stuck in start": ("--kiosk", f"function scene.start()\n{ENDLESS_PATTERN} -- here\nend", TOO_SLOW),
    "kiosk, stuck in tick": ("--kiosk", once_shown("tick", ENDLESS_PATTERN), TOO_SLOW),
    "kiosk, stuck in the collector": ("--kiosk", once_shown("tick", ENDLESS_COLLECTION), TOO_SLOW),
    "kiosk, slow in every tick": ("--kiosk", once_shown("tick", "for i = 1, 2e7 do end"), TOO_SLOW),
    "wallpaper, error": ("--wallpaper", once_shown("tick", "error('mine')"), "mine"),
    "wallpaper, stuck in draw": ("--wallpaper", once_shown("draw", ENDLESS_PATTERN), TOO_SLOW),
    "saver, stuck in tick": ("--saver", once_shown("tick", ENDLESS_PATTERN), TOO_SLOW),
}


def goes_on_without(mode, code, cause):
    with open_rig() as rig:
        start_desktop(rig)
        lull, said = start_script(rig, mode, code)
        wait_until(lambda: "carrying on" in said() or lull.poll() is not None)
        assert f"warning: the trial scene failed: {place_in('trial', code)}{cause}" in said()
        wait_until(lambda: is_blue(rig.picture()))
        assert goes_on(lull, rig.picture)
        wait_until(lambda: not children_of(lull))
        assert said().count("carrying on") == 1


@pytest.fixture(scope="module")
def failed_runs():
    """Side by side, since most take over three seconds."""
    with ThreadPoolExecutor(len(FAILURES)) as pool:
        return {name: pool.submit(goes_on_without, *case) for name, case in FAILURES.items()}


@pytest.mark.parametrize("name", FAILURES)
def test_it_warns_goes_on_with_another_scene_and_leaves_no_process(failed_runs, name):
    failed_runs[name].result()


def test_a_script_that_sticks_as_its_turn_ends_is_killed(rig):
    start_desktop(rig)
    code = f"function scene.tick() if lull.time > 1.9 then print('stuck') {ENDLESS_PATTERN} end end"
    lull, said = start_script(rig, "--kiosk", code, "--cycle", 2)
    wait_until(lambda: "stuck" in said())
    stuck = min(children_of(lull), key=int)
    wait_until(lambda: stuck not in children_of(lull))


def test_a_stuck_script_does_not_outlive_a_killed_lull(rig):
    folder = write_scene(rig.home / "trial", scene_with(f"function scene.start() print('stuck') {ENDLESS_PATTERN} end"))
    lull = rig.start(LULL, "inspect", "--scene", folder, stderr=subprocess.PIPE, status=-signal.SIGKILL)
    assert lull.stderr.readline() == "stuck\n"
    lull.kill()
    assert lull.communicate(timeout=30)[1] == "", "the script's process shares this pipe, which ends when it does"


def test_a_kiosk_that_prints_into_an_unread_pipe_goes_on(rig):
    start_desktop(rig)
    folder = write_scene(rig.home / "trial", scene_with(
        "function scene.tick() for i = 1, 20 do print(('x'):rep(999)) end assert(lull.time < 0.5) end"))
    kiosk = rig.start(LULL, "--kiosk", *ON_BLUE, "--scene", f"{folder},bounce", "--fps", 10, stderr=subprocess.PIPE)
    wait_until(lambda: is_blue(rig.picture()))
    assert goes_on(kiosk, rig.picture)
    rig.xdotool("key", "ctrl+alt+q")
    assert "prints over the limit" in kiosk.communicate(timeout=30)[1]

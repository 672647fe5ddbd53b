import json
import os
import re
import shutil
import subprocess
from pathlib import Path

from rig import wait_for_changes, wait_for_rest, wait_until
from screen_cost import cpu_seconds

BUILD = Path(os.environ["LULL_BUILD"])
LULL = Path(os.environ.get("LULL_PROGRAM", BUILD / "lull"))
INPUTS = Path(__file__).resolve().parents[1] / "inputs"

# A run that is easy to recognise on any screen.
BLUE = (0, 0, 200)
ON_BLUE = ["--scene", "bounce", "--bounce-background", "#0000c8", "--no-bounce-counters"]
SAVED_BLUE = 'scene = "bounce"\nfps = 20\nexit-grace = 0\n[bounce]\nbackground = "#0000c8"\ncounters = false\n'
# Lull in other colours plays the user's own programs.
RED, GREEN = (200, 0, 0), (0, 200, 0)
ON_RED, ON_GREEN = ([*ON_BLUE, "--bounce-background", color, "--fps", 10] for color in ("#c80000", "#00c800"))
PANEL = (0x12, 0x15, 0x1a)


def share_of(picture, color):
    counts = {found: count for count, found in picture.convert("RGB").getcolors(1 << 24)}
    return counts.get(color, 0) / (picture.width * picture.height)


def is_blue(picture):
    return share_of(picture, BLUE) > 0.8


def wait_for_colors(picture, *colors):
    """Until each has some of the picture, and together they have nearly all."""
    def shows_them():
        shot = picture()
        shares = [share_of(shot, color) for color in colors]
        return min(shares) > 0.01 and sum(shares) > 0.85 and not any(
            share_of(shot, other) for other in {RED, GREEN, BLUE} - set(colors))
    wait_until(shows_them)


def start_blue(rig, *flags, **options):
    """Returns once it fills the screen."""
    lull = rig.start(LULL, *ON_BLUE, *flags, **{"stderr": subprocess.PIPE, **options})
    wait_until(lambda: is_blue(rig.picture()))
    return lull


def goes_on(process, picture):
    """Waits for several new pictures. Lull takes its events before each frame, so it has seen them all."""
    wait_for_changes(lambda: picture() if process.poll() is None else object(), 5)
    return process.poll() is None


def has_loaded_opengl(process):
    return bool(re.search(r"libE?GL", Path(f"/proc/{process.pid}/maps").read_text()))


def wakeups(pid):
    return Path(f"/proc/{pid}/status").read_text().split("\nvoluntary_ctxt_switches:")[1].split()[0]


def state_of(process):
    """The kernel's letter for it: R while it runs or waits for a processor, S while it sleeps, T while stopped."""
    return Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[0]


def wait_for_sleep(process):
    """A loop that spins never wakes, so its time counts too. On a busy machine it may get no time either."""
    def activity():
        return object() if state_of(process) == "R" else (wakeups(process.pid), cpu_seconds(process.pid) // 0.001)
    wait_for_rest(activity)


def start_with_protocol_log(rig, start, *command, **options):
    """Calls rig.start or rig.start_unchecked. Returns the process, and a function that reads its errors and its
    Wayland messages so far."""
    log = rig.home / f"{Path(command[0]).name}-protocol.log"
    with log.open("w") as stream:
        return start(*command, stderr=stream, env={**rig.env, "WAYLAND_DEBUG": "client"}, **options), log.read_text


def panel_is_open(rig):
    return share_of(rig.picture(), PANEL) > 0.08


def clicks_on(rig, scene, control, finder=(BUILD / "find_control",)):
    """For xdotool, where the window fills the screen."""
    return rig.output(*finder, *rig.picture().size, scene, control).split()


def click(rig, scene, *controls, **options):
    for control in controls:
        rig.xdotool(*clicks_on(rig, scene, control, **options))


def open_panel(rig):
    rig.xdotool("key", "s")
    wait_until(lambda: panel_is_open(rig))


def inspect(rig, *flags):
    return json.loads(rig.output(LULL, "inspect", *flags))


def refusal(rig, *words, status=2, **options):
    result = rig.run(LULL, *words, **options)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (status, "", 1), result.stderr
    return result.stderr


def save_settings(rig, text):
    rig.output("mkdir", "-p", rig.settings_file.parent)  # as the rig's user
    rig.settings_file.write_text(text)


def as_plain_user(rig):
    """Returns a copy of Lull that this user can reach."""
    rig.give_up_root()
    return shutil.copy(LULL, rig.home)


def start_desktop(rig, name, layout="us"):
    """Each runs inside Xvfb, which gives it real input and takes its picture."""
    rig.lull = as_plain_user(rig)
    rig.env["XKB_DEFAULT_LAYOUT"] = layout
    rig.start_x_server("Xvfb", "-screen", 0, "1024x768x24", "-nocursor")
    rig.start_bus()
    if name == "openbox":
        rig.start_window_manager()
    elif name == "sway":
        rig.start_sway('for_window [app_id=".*"] floating enable', WLR_BACKENDS="x11")
    elif name == "kwin":
        # A copy lacks the file capability, which a container may refuse to grant.
        rig.start_compositor(shutil.copy(shutil.which("kwin_wayland"), rig.home), "--no-lockscreen", "--x11-display",
                             rig.env["DISPLAY"], KWIN_COMPOSE="Q", KWIN_WAYLAND_NO_PERMISSION_CHECKS="1")
    elif name == "mutter":
        rig.start_compositor("mutter", "--nested", "--wayland", "--no-x11", "--sm-disable",
                             MUTTER_DEBUG_DUMMY_MODE_SPECS="1024x768")
    else:
        (rig.home / "phoc.ini").write_text("[core]\nxwayland=false\n")
        rig.start_compositor("phoc", "-C", "phoc.ini", WLR_BACKENDS="x11", WLR_RENDERER="pixman")
    rig.xdotool("mousemove", 20, 400)


def use_the_systems_gsettings(rig):
    """Another GLib, such as conda's, would not find its schemas or dconf."""
    rig.env.update(XDG_DATA_DIRS="/usr/share", GIO_EXTRA_MODULES=str(next(Path("/usr/lib").glob("*/gio/modules"))))


def files_in(folder):
    return {file: file.is_file() and file.read_bytes() for file in folder.rglob("*")}


def toggle_and_save(rig):
    """In a fullscreen bounce with the overlay closed: turns the sound on, and saves."""
    open_panel(rig)
    click(rig, "bounce", "Countdown and sound>bounce.sound", "save")

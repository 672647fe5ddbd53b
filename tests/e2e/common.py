import json
import os
import shutil
import subprocess
import time
from pathlib import Path

from rig import wait_until

BUILD = Path(os.environ["LULL_BUILD"])
LULL = BUILD / "lull"
INPUTS = Path(__file__).resolve().parents[1] / "inputs"

# A run that is easy to recognise on any screen.
BLUE = (0, 0, 200)
ON_BLUE = ["--scene", "bounce", "--bounce-background", "#0000c8", "--no-bounce-counters"]


def share_of(picture, color):
    counts = {found: count for count, found in picture.convert("RGB").getcolors(1 << 24)}
    return counts.get(color, 0) / (picture.width * picture.height)


def is_blue(picture):
    return share_of(picture, BLUE) > 0.8


def start_blue(rig, *flags, **options):
    """Returns once it fills the screen."""
    lull = rig.start(LULL, *ON_BLUE, *flags, **{"stderr": subprocess.PIPE, **options})
    wait_until(lambda: is_blue(rig.picture()))
    return lull


def moves(rig, seconds=0.6):
    before = rig.picture()
    time.sleep(seconds)
    return rig.picture() != before


def stays(process):
    time.sleep(0.7)
    return process.poll() is None


def inspect(rig, *flags):
    return json.loads(rig.output(LULL, "inspect", *flags))


def refusal(rig, *words, status=2, **options):
    result = rig.run(LULL, *words, **options)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (status, "", 1), result.stderr
    return result.stderr


def save_settings(rig, text):
    rig.settings_file.parent.mkdir(parents=True, exist_ok=True)
    rig.settings_file.write_text(text)


def as_plain_user(rig):
    """Returns a copy of Lull that this user can reach."""
    rig.give_up_root()
    return shutil.copy(LULL, rig.home)


def toggle_and_save(rig):
    """In an 800x600 fullscreen bounce with the overlay closed: turns the sound on, and saves."""
    rig.xdotool("key", "s", *["shift+Tab"] * 11, "space", "mousemove", 740, 566, "click", 1)

"""Photos of one colour each, which are easy to tell apart on a screen."""

from PIL import Image

from common import LULL, inspect
from rig import wait_until

COLORS = {"red": (200, 0, 0), "green": (0, 200, 0), "blue": (0, 0, 200), "yellow": (200, 200, 0),
          "cyan": (0, 200, 200), "magenta": (200, 0, 200)}
PHOTOS = ["--scene", "photos"]


def add_photos(folder, *names, size=(400, 300)):
    """Each is named after its place in the list and its colour."""
    folder.mkdir(parents=True, exist_ok=True)
    for number, name in enumerate(names, 1):
        Image.new("RGB", size, COLORS[name]).save(folder / f"{number} {name}.png")
    return folder


def color_at(picture, x=0.25, y=0.3):
    pixel = picture.convert("RGB").getpixel((x * picture.width, y * picture.height))
    return next((name for name, color in COLORS.items() if color == pixel), None)


def wait_for_photo(rig, name, **place):
    wait_until(lambda: color_at(rig.picture(), **place) == name)


def next_photos(rig, count):
    seen = []

    def has_all():
        if (name := color_at(rig.picture())) and seen[-1:] != [name]:
            seen.append(name)
        return len(seen) == count
    wait_until(has_all, 90)
    return seen


def showing(rig, *flags):
    return inspect(rig, *PHOTOS, "--size", "160x90", *flags)["state"]["showing"]


def render(rig, *flags):
    rig.output(LULL, "render", *PHOTOS, "-o", "frame.png", *flags)
    return Image.open(rig.home / "frame.png").convert("RGB")

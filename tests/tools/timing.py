"""Times from outside how soon Lull shows a picture, how evenly it goes on, and how soon it reloads and ends.

    timing.py BUILD [ROUNDS]
"""

import contextlib
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from PIL import Image  # type: ignore[import]

from rig import QUIET, Command, Rig, open_rig, resident_mb, stop, wait_until
from screen_cost import Framebuffer

POLL_SECONDS = 0.001
HEAVY_LOOKS = ["--scale 8 --matrix-density low --matrix-char-scale 180",
               "--scale 0.25 --matrix-density ultra --matrix-char-scale 70 --matrix-motion turbulent --matrix-tail 60"]
# What a script's `draw` does: it never returns, or it asks for as much painting as is allowed.
HEAVY_SCRIPTS = {"stuck": 'if lull.time > 1 then string.find(("a"):rep(60), ("a*"):rep(30) .. "b") end',
                 "painting": "while pcall(g.rect, 0, 0, lull.width, lull.height, math.random(0xff), 0.5) do end"}


@contextlib.contextmanager
def display(size: str) -> Iterator[tuple[Rig, Framebuffer]]:
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder, open_rig() as rig:
        rig.start_x11(size, "-fbdir", folder)
        yield rig, Framebuffer(Path(folder) / "Xvfb_screen0")


def first_frame_ms(rig: Rig, screen: Framebuffer, command: Command) -> float:
    """Until anything but black is on the screen."""
    rig.output("xsetroot", "-solid", "black")
    time.sleep(0.3)
    began = time.monotonic()
    program = rig.start(*command, **QUIET)
    while screen.is_black() and program.poll() is None:
        time.sleep(POLL_SECONDS)
    taken = time.monotonic() - began
    stop(program)
    return 1000 * taken


def longest_gap_ms(rig: Rig, screen: Framebuffer, command: Command, seconds: float = 20) -> float:
    """Between two changes of the picture, from the first that is not black."""
    time.sleep(0.3)
    program = rig.start(*command, **QUIET)
    wait_until(lambda: not screen.is_black())
    last, changes = screen.fingerprint(), [time.monotonic()]
    end = time.monotonic() + seconds
    while (now := time.monotonic()) < end:
        if (current := screen.fingerprint()) != last:
            changes.append(now)
        last = current
        time.sleep(POLL_SECONDS)
    stop(program)
    return 1000 * max(after - before for before, after in zip(changes, [*changes[1:], end]))


def dismissal_ms(rig: Rig, command: Command, after: float) -> float:
    saver = rig.start(*command, **QUIET)
    time.sleep(after)
    began = time.monotonic()
    while saver.poll() is None:
        rig.xdotool("key", "a")
        time.sleep(0.02)
    return 1000 * (time.monotonic() - began)


def reloads_ms(rig: Rig, screen: Framebuffer, kiosk: Command, rounds: range) -> list[float]:
    """From saving another background until it shows. The saves fall at all moments of a second."""
    def show(blue: int) -> None:
        settings.write_text(f'scene = "bounce"\n[bounce]\nbackground = "#0000{blue:02x}"\n')

    def shows(blue: int) -> bool:
        row = screen.row(screen.height // 2)
        return row[::4].count(blue) > len(row) // 8

    settings = rig.home / "kiosk.toml"
    show(100)
    program = rig.start(*kiosk, "--config", settings, **QUIET)
    wait_until(lambda: shows(100))
    times = []
    for number in rounds:
        time.sleep(1 + number / len(rounds))
        blue, began = 100 if number % 2 else 200, time.monotonic()
        show(blue)
        wait_until(lambda: shows(blue))
        times.append(1000 * (time.monotonic() - began))
    stop(program)
    return times


def save_photo(file: Path) -> None:
    """48 megapixels of grain, as from a phone that was held upright."""
    bands = [Image.effect_noise((2016, 1512), 40).resize((8064, 6048)) for _ in "RGB"]
    exif = Image.Exif()
    exif[0x112] = 6
    Image.merge("RGB", bands).save(file, quality=92, exif=exif.tobytes(),
                                   icc_profile=Path("/usr/share/color/icc/colord/AdobeRGB1998.icc").read_bytes())


def settled_mb(rig: Rig, command: Command) -> float:
    program = rig.start(*command, **QUIET)
    time.sleep(4)
    memory = resident_mb(program.pid)
    stop(program)
    return memory


def print_badges(bounce: Command, rounds: range) -> None:
    print("\n| Badge | First frame, ms | Memory, MB |\n|---|--:|--:|")
    with display("1920x1080") as (rig, screen):
        save_photo(rig.home / "photo.jpg")
        for flags in (["--bounce-text", "Hello"], ["--bounce-text", "Привет 欢迎 👋🏽"], ["--bounce-image", "photo.jpg"]):
            command = [*bounce, *flags]
            taken = median(first_frame_ms(rig, screen, command) for _ in rounds)
            print(f"| {flags[1]} | {taken:.0f} | {settled_mb(rig, command):.0f} |")


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    rounds = range(int(sys.argv[2]) if len(sys.argv) > 2 else 9)
    saver = [build / "lull", "--saver"]
    programs: dict[str, Command] = {"blank-flip": [build / "blank_flip"]}
    programs |= {scene: [*saver, "--scene", scene] for scene in ("bounce", "space", "matrix")}

    print(f"| First frame, ms | {' | '.join(programs)} |\n|---|{'--:|' * len(programs)}")
    for size in ("1920x1080", "3840x2160"):
        with display(size) as (rig, screen):
            runs = [[first_frame_ms(rig, screen, command) for command in programs.values()] for _ in rounds]
        times = [median(column) for column in zip(*runs)]
        print(f"| {size} | {' | '.join(f'{ms:.0f} ({ms / times[0]:.1f}×)' for ms in times)} |")
    print_badges(programs["bounce"], rounds)

    with display("1920x1080") as (rig, screen):
        print()
        for name, command in {"blank-flip": programs["blank-flip"],
                              "--scene all --cycle 2s": [*saver, "--scene", "all", "--cycle", "2s"]}.items():
            print(f"Longest time between frames, {name}: {longest_gap_ms(rig, screen, command):.0f} ms")
        for look in HEAVY_LOOKS:
            slowest = max(dismissal_ms(rig, [*saver, *look.split()], after) for after in (1.3, 6))
            print(f"From a key to the end, {look}: {slowest:.0f} ms")
        for name, code in HEAVY_SCRIPTS.items():
            folder = rig.home / name
            folder.mkdir()
            (folder / "scene.lua").write_text(f"return {{api = 1, draw = function(g) {code} end}}")
            slowest = max(dismissal_ms(rig, [*saver, "--scene", folder], after) for after in (2, 3))
            print(f"From a key to the end, with a script that is {name}: {slowest:.0f} ms")
        times = reloads_ms(rig, screen, [build / "lull", "--kiosk"], rounds)
        print(f"From saving a kiosk's file to the screen: {min(times):.0f} to {max(times):.0f} ms")


if __name__ == "__main__":
    main()

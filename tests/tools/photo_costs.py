"""Prints the tables of the photos in docs/performance.md. `./dev peers` runs it too.

    python3 tests/tools/photo_costs.py build/release [ROUNDS]
"""

import contextlib
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from PIL import Image  # type: ignore[import]  # Debian's Pillow has no annotations

from rig import QUIET, Command, Rig, family, open_rig, wait_until
from screen_cost import Framebuffer, cpu_share

# Real photographs, from the package mate-backgrounds.
PHOTOGRAPHS = Path("/usr/share/backgrounds/mate/nature")
GLSLIDESHOW = "/usr/libexec/xscreensaver/glslideshow"


def make_photos(folder: Path, size: tuple[int, int], count: int, progressive: bool = False) -> Path:
    """With a camera's grain, so that each file is as long as a camera's would be."""
    folder.mkdir()
    grain = Image.effect_noise(size, 40).convert("RGB")
    for file in sorted(PHOTOGRAPHS.glob("*.jpg"))[:count]:
        photo = Image.blend(Image.open(file).convert("RGB").resize(size), grain, 0.12)
        photo.save(folder / file.name, quality=92, progressive=progressive)
    return folder


def make_library(folder: Path, photo: Path, count: int) -> Path:
    """Folders of 200 hard links each. One file can't have many more than 60,000."""
    for i in range(count):
        if i % 200 == 0:
            (month := folder / f"{2000 + i // 40_000}" / f"trip {i // 200}").mkdir(parents=True)
        if i % 50_000 == 0:
            original = shutil.copy(photo, folder / f".original-{i}")
        os.link(original, month / f"IMG_{i:07}.jpg")
    return folder


@contextlib.contextmanager
def watched_screen() -> Iterator[tuple[Rig, Framebuffer]]:
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder, open_rig() as rig:
        rig.start_x11("1920x1080", "-fbdir", folder)
        yield rig, Framebuffer(Path(folder) / "Xvfb_screen0")


def own_mb(pid: int) -> float:
    """Lull's resident memory, with what its helpers do not share with it."""
    mb = 0.0
    for member in family(pid):
        with contextlib.suppress(OSError, KeyError):
            lines = Path(f"/proc/{member}/status").read_text().splitlines()
            kb = {line.split(":")[0]: line.split()[1] for line in lines if line.endswith("kB")}
            mb += int(kb["VmRSS" if member == pid else "RssAnon"]) / 1024
    return mb


def readings_mb(pid: int, seconds: float) -> list[float]:
    readings, end = [], time.monotonic() + seconds
    while time.monotonic() < end:
        readings.append(own_mb(pid))
        time.sleep(0.01)
    return readings


def frame_times(screen: Framebuffer, seconds: float) -> list[float]:
    times, last, quiet, end = [], screen.fingerprint(), True, time.monotonic() + seconds
    while (now := time.monotonic()) < end:
        current = screen.fingerprint()
        if current != last and quiet:
            times.append(now)
        quiet, last = current == last, current
        time.sleep(0.003)
    return times


def cost_of(command: Command, photos: Path) -> list[float]:
    """Frames a second, the longest gap, CPU and the most memory, each over one photo and its change."""
    with watched_screen() as (rig, screen):
        (rig.home / ".xscreensaver").write_text(
            f"chooseRandomImages: True\ngrabDesktopImages: False\nimageDirectory: {photos}\n")
        rig.env["PATH"] += ":/usr/libexec/xscreensaver"
        app = rig.start_unchecked(*command, **QUIET)
        most = max(readings_mb(app.pid, 11))
        cpu = cpu_share([app.pid, rig.server.pid], 10)
        times = frame_times(screen, 10)
        if app.poll() is not None:
            raise SystemExit(f"{command[0]} ended early with status {app.returncode}")
        gap = max((after - before for before, after in zip(times, times[1:])), default=0)
        return [len(times) / 10, 1000 * gap, 100 * cpu, most]


def print_costs(build: Path, folder: Path, rounds: int) -> None:
    usual = make_photos(folder / "12", (4000, 3000), 6)
    large = make_photos(folder / "48", (8000, 6000), 4)
    progressive = make_photos(folder / "progressive", (8000, 6000), 3, progressive=True)
    lull = [build / "lull", "--kiosk", "--scene", "photos", "--photos-from"]
    rows: dict[str, Command] = {
        "blank-flip": [build / "blank_flip"],
        "**panning**, 12 megapixels": [*lull, usual],
        "panning, 48 megapixels": [*lull, large],
        "the same, progressive": [*lull, progressive],
        "a panorama of 30,000 px": [*lull, make_photos(folder / "wide", (30000, 4000), 1)],
        "a still, between changes": [*lull, large, "--photos-motion", 0, "--photos-every", "1h"],
        "glslideshow, 12 megapixels": [GLSLIDESHOW, "--root", "--duration", 10, "--pan", 10],
    }
    runs = [{name: cost_of(command, usual) for name, command in rows.items()} for _ in range(rounds)]
    print("| Photos, on X11 | fps | longest gap, ms | CPU, % of a core | × blank-flip | most MB |\n|---|" + "--:|" * 5)
    for name in rows:
        fps, gap, cpu, mb = (median(values) for values in zip(*(run[name] for run in runs)))
        ratio = median(run[name][2] / run["blank-flip"][2] for run in runs)
        print(f"| {name} | {fps:.0f} | {f'{gap:.0f}' if fps else '–'} | {cpu:.1f} | {ratio:.2f} | {mb:.0f} |")
    print(flush=True)


def first_photo(lull: Path, library: Path) -> tuple[float, float]:
    """The seconds until it is on screen, for a user who has never run Lull, and the memory after the search."""
    with watched_screen() as (rig, screen):
        start = time.monotonic()
        app = rig.start(lull, "--kiosk", "--scene", "photos", "--photos-from", library, "--photos-every", 2, **QUIET)
        while screen.row(screen.height // 4).count(0) > screen.pitch // 2:
            time.sleep(0.005)
        seconds = time.monotonic() - start
        return seconds, max(readings_mb(app.pid, 8))


def print_sizes(build: Path, folder: Path, rounds: int) -> None:
    print("| Files | first photo, s | all found, s | most MB |\n|--:|--:|--:|--:|")
    for count in (10_000, 100_000, 1_000_000):
        library = make_library(folder / str(count), next((folder / "12").iterdir()), count)
        runs = []
        for _ in range(rounds):
            with open_rig() as rig:
                start = time.monotonic()
                rig.output(build / "lull", "inspect", "--scene", "photos", "--photos-from", library, "--size", "16x9")
                runs.append((time.monotonic() - start, *first_photo(build / "lull", library)))
        whole, first, mb = (median(values) for values in zip(*runs))
        print(f"| {count:,} | {first:.2f} | {whole:.2f} | {mb:.0f} |")
        shutil.rmtree(library)
    print(flush=True)


def print_endurance(build: Path, folder: Path) -> None:
    """A small window steps through 10,000 photos of many shapes, as fast as the Right key takes it."""
    library = folder / "many"
    for shape in range(20):
        photos = make_photos(folder / f"shape {shape}", (300 + 20 * shape, 500 - 10 * shape), 1)
        make_library(library / str(shape), next(photos.iterdir()), 1000)
    with open_rig() as rig:
        rig.start_x11("640x360")
        app = rig.start(build / "lull", "--fullscreen", "--scene", "photos", "--photos-from", library,
                        "--photos-label", "both", "--no-photos-pairs", **QUIET)
        rig.start_unchecked("xdotool", "key", "--repeat", 1_000_000, "--delay", 4, "Right")
        for changes in (100, 1000, 5000, 10_000):
            wait_until(lambda: sum(log.read_text().count("\n") for log in rig.home.rglob("photos-shown-*")) >= changes,
                       changes / 5)
            files = len(os.listdir(f"/proc/{app.pid}/fd"))
            mb = readings_mb(app.pid, 2)
            print(f"After {changes:,} changes: {min(mb):.1f} to {max(mb):.1f} MB, {files} open files", flush=True)


def main(build: Path, rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        print_costs(build, Path(folder), rounds)
        print_sizes(build, Path(folder), rounds)
        print_endurance(build, Path(folder))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if len(sys.argv) > 2 else 3)

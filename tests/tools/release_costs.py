"""Prints what the release's program costs beside a build on this system's libraries. `./dev release-costs` runs it.

    python3 tests/tools/release_costs.py NATIVE RELEASE [PICTURE...]
"""

import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from PIL import Image  # type: ignore[import]

import screen_cost
from photo_costs import make_photos
from rig import QUIET


def command_ms(words: list[object], lull: Path) -> float:
    """The CPU time, with its helpers'."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([lull, "--no-config", "--seed", "a", *map(str, words)], check=True, **QUIET)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def frame_ms(scene: str, lull: Path) -> float:
    return screen_cost.measure([lull, "--kiosk", "--seed", "a", "--scene", scene], warmup=2, seconds=3).cpu_ms_per_frame


def print_row(name: str, measure: Callable[[Path], float], programs: list[Path], rounds: int) -> None:
    pairs = [[measure(lull) for lull in programs] for _ in range(rounds)]
    native, release = map(median, zip(*pairs))
    print(f"| {name} | {native:.3g} | {release:.3g} | {median(b / a for a, b in pairs):.2f} |", flush=True)


def main() -> None:
    programs = [Path(name).resolve() for name in sys.argv[1:3]]
    print("| CPU, ms | Native | Release | Release ÷ native |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        jpeg, = make_photos(folder / "photos", (4032, 3024), 1).iterdir()
        pictures = [jpeg, *map(jpeg.with_suffix, (".png", ".webp", ".tiff"))]
        for file in pictures[1:]:
            Image.open(jpeg).save(file, compression="tiff_adobe_deflate")
        commands: dict[str, list[object]] = {
            "`--version`": ["--version"],
            "An hour of `space`, by `inspect`": ["inspect", "--scene", "space", "--at", "1h"],
            "Exporting a second of `snow` as PNG": ["render", "--scene", "snow", "--duration", 1, "--fps", 20,
                                                    "-o", folder / "%d.png"]}
        for file in [*pictures, *map(Path, sys.argv[3:])]:
            commands[f"Rendering a photo, `{file.suffix}`"] = [
                "render", "--scene", "photos", "--photos-from", file, "--size", "640x360", "-o", folder / "a.png"]
        for title, words in commands.items():
            print_row(title, partial(command_ms, words), programs, 7)
    for scene in ("matrix", "space", "snow"):
        print_row(f"A frame of `{scene}` at 1920x1080, with the X server", partial(frame_ms, scene), programs, 3)


if __name__ == "__main__":
    main()

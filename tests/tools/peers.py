"""Prints most tables of docs/performance.md: each row is the median of rounds that take turns."""

import io
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import astuple
from pathlib import Path
from statistics import median

from PIL import Image  # type: ignore[import]  # Debian's Pillow has no annotations

import photo_costs
import screen_cost
import video_costs
import wayland_cost
from rig import QUIET, Command, open_rig
from screen_cost import Cost, cpu_share

HEAVIEST = ("--matrix-density ultra --matrix-motion turbulent --matrix-wave 100 --matrix-noise "
            "--matrix-flicker-rate 100 --matrix-scanlines 100").split()
# From the first boss's arrival until it has blown up.
BOSS_FIGHT = "--scene space --seed b --at 77s".split()
CARD = "--clock 24h --date --caption Welcome".split()
ADDITIONS = {"": "", ", turned": "--rotate 90", ", with a countdown": "--countdown 5m"}
BENCHMARKS = Path(__file__).resolve().parents[1] / "benchmarks"
GLOWS = BENCHMARKS / "glows"
# A command, the screen's size, the seconds to warm up, and perhaps the seconds to measure.
Rows = dict[str, tuple[Command, str, float] | tuple[Command, str, float, float]]


def middle(costs: list[Cost]) -> Cost:
    return Cost(*(float(median(values)) for values in zip(*map(astuple, costs))))


def print_table(title: str, measure: Callable[..., Cost], rows: Rows, rounds: int) -> None:
    runs = [{name: measure(*row) for name, row in rows.items()} for _ in range(rounds)]
    costs = {name: middle([run[name] for run in runs]) for name in rows}
    columns = 6 if costs["blank-flip"].lit_percent else 5

    def print_row(name: str, *cells: str) -> None:
        print(f"| {name} | {' | '.join(cells[:columns])} |")
    print_row(title, "fps", "CPU, % of a core", "ms a frame", "× blank-flip", "MB", "lit, %")
    print("|---|" + "--:|" * columns)
    for name, cost in costs.items():
        ratio = median(run[name].cpu_ms_per_frame / run["blank-flip"].cpu_ms_per_frame for run in runs)
        frame = (f"{cost.cpu_ms_per_frame:.2f}", f"{ratio:.2f}") if cost.fps else ("–", "–")
        print_row(name, f"{cost.fps:.0f}", f"{cost.cpu_percent:.1f}", *frame, f"{cost.rss_mb:.0f}",
                  f"{cost.lit_percent:.0f}")
    print(flush=True)


def covered_wallpaper_percent(build: Path, on_wayland: bool) -> float:
    """Under a paused window that fills the screen. It sends the display server nothing, so only it is counted."""
    with open_rig() as rig:
        if on_wayland:
            rig.give_up_root()
            rig.start_sway("output HEADLESS-1 resolution 1920x1080@60Hz")
        else:
            rig.start_x11("1920x1080")
        lull = shutil.copy(build / "lull", rig.home)
        wallpaper = rig.start(lull, "--wallpaper", **QUIET)
        rig.start(lull, "--fullscreen", "--reduced-motion", "on", **QUIET)
        time.sleep(8)
        return 100 * cpu_share([wallpaper.pid], 10)


def zooming_photo(folder: Path, size: tuple[int, int]) -> Path:
    """Copies the scene into the folder, beside a picture of noise. What a picture shows does not change its cost."""
    scene = Path(shutil.copytree(BENCHMARKS / "zoom", folder / f"zoom-{size[1]}"))
    Image.merge("RGB", [Image.effect_noise(size, 40) for _ in "RGB"]).save(scene / "photo.jpg")
    return scene


def export_ms(lull: Path, output: str, frames: int) -> float:
    """The CPU time for a frame of the rain, in Lull and its ffmpeg. Standard output is a pipe, which is read."""
    before = os.times()
    command = [str(lull), "render", "--no-config", "--seed", "a", "--at", "5", "--duration", str(frames / 60)]
    with subprocess.Popen([*command, "-o", output], stdout=subprocess.PIPE) as process:
        while process.stdout and process.stdout.read(1 << 16):
            pass
    if process.returncode != 0:
        raise SystemExit(f"exporting {output} ended with status {process.returncode}")
    after = os.times()
    return 1000 * (after.children_user + after.children_system - before.children_user - before.children_system) / frames


def pillow_ms(file: Path) -> float:
    picture = Image.open(file).convert("RGBA")
    before = time.process_time()
    picture.save(io.BytesIO(), "png", compress_level=1)
    return 1000 * (time.process_time() - before)


def print_exports(build: Path, folder: Path, rounds: int) -> None:
    lull = build / "lull"
    rows: dict[str, Callable[[], float]] = {
        "blank-flip": lambda: screen_cost.measure([build / "blank_flip"], warmup=2).cpu_ms_per_frame,
        "Y4M, into a pipe": lambda: export_ms(lull, "-", 600),
        "PNG frames": lambda: export_ms(lull, f"{folder}/%d.png", 120),
        "one of those by Pillow, at level 1": lambda: pillow_ms(folder / "1.png"),
        "WebM": lambda: export_ms(lull, f"{folder}/clip.webm", 180),
        "MP4": lambda: export_ms(lull, f"{folder}/clip.mp4", 180),
    }
    runs = [{name: measure() for name, measure in rows.items()} for _ in range(rounds)]
    print("| Exporting the rain | CPU, ms a frame | × blank-flip |\n|---|--:|--:|")
    for name in rows:
        ratio = median(run[name] / run["blank-flip"] for run in runs)
        print(f"| {name} | {median(run[name] for run in runs):.1f} | {ratio:.1f} |")
    print(flush=True)


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    rounds = int(sys.argv[2]) if len(sys.argv) > 2 else 3
    lull = [build / "lull", "--kiosk"]
    usual = "1920x1080"
    scenes: Rows = {
        "**bounce**": ([*lull, "--scene", "bounce"], usual, 2),
        "**space**": ([*lull, "--scene", "space"], usual, 4),
        "space, a whole boss fight": ([*lull, *BOSS_FIGHT], usual, 2, 29),
        "**matrix**": (lull, usual, 2),
        "matrix as a wallpaper": ([build / "lull", "--wallpaper"], usual, 2),
    }
    print_table("X11", screen_cost.measure, {
        "blank-flip": ([build / "blank_flip"], usual, 2),
        **scenes,
        "xmatrix": (["/usr/libexec/xscreensaver/xmatrix", "--root", "--mode", "matrix"], usual, 10),
        "cmatrix in xterm": (["xterm", "-fullscreen", "-e", "cmatrix", "-b"], usual, 6),
        "matrix at 4K": (lull, "3840x2160", 3),
        "matrix, `sine`": ([*lull, "--matrix-motion", "sine"], usual, 2),
        "matrix, heaviest": ([*lull, *HEAVIEST], usual, 8),
        "matrix with a clock, date and caption": ([*lull, *CARD], usual, 2),
        "a kiosk that is off": ([*lull, "--config", BENCHMARKS / "off.toml"], usual, 2),
        "paused": ([build / "lull", "--fullscreen", "--reduced-motion", "on"], usual, 6),
    }, rounds)
    print_table("Turned, or with words", screen_cost.measure, {
        "blank-flip": ([build / "blank_flip"], usual, 2),
        **{f"{scene}{note}": ([*lull, "--scene", scene, *flags.split()], usual, 4)
           for scene in ("bounce", "space", "matrix") for note, flags in ADDITIONS.items()},
    }, rounds)
    print_table("Lua, on X11", screen_cost.measure, {
        "blank-flip": ([build / "blank_flip"], usual, 2),
        "2,000 glows": ([*lull, "--scene", GLOWS], usual, 2),
        "2,000 glows in LÖVE": (["love", GLOWS], usual, 4),
        **{f"**{name}**": ([*lull, "--scene", name], usual, 2) for name in ("snow", "ribbons", "warp", "flip")},
    }, rounds)
    with tempfile.TemporaryDirectory() as folder:
        print_table("Scaled and turned, on X11", screen_cost.measure, {
            "blank-flip": ([build / "blank_flip"], usual, 2),
            "a full-screen photo, zooming": ([*lull, "--scene", zooming_photo(Path(folder), (2560, 1440))], usual, 2),
            "the same at 4K": ([*lull, "--scene", zooming_photo(Path(folder), (5120, 2880))], "3840x2160", 4),
            "100 turning sprites of 96x48": ([*lull, "--scene", BENCHMARKS / "sprites"], usual, 2),
        }, rounds)
        print_exports(build, Path(folder), rounds)
    photo_costs.main(build, rounds)
    video_costs.main(build, rounds)
    print_table("Wayland", wayland_cost.measure, {
        "blank-flip": ([build / "blank_flip_wayland"], usual, 2),
        **scenes,
        "matrix in a window": ([build / "lull", "--fullscreen"], usual, 6),
        "matrix through llvmpipe": ([*lull, "--renderer", "gpu"], usual, 2),
    }, rounds)
    for system in ("X11", "Wayland"):
        percent = covered_wallpaper_percent(build, system == "Wayland")
        print(f"A covered wallpaper on {system}: {percent:.2f}% of a core")


if __name__ == "__main__":
    main()

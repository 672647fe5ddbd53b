"""Prints the tables of video in docs/performance.md. `./dev peers` runs it too.

    python3 tests/tools/video_costs.py build/release [ROUNDS]
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from photo_costs import PHOTOGRAPHS
from rig import QUIET, Command, family, open_rig, resident_mb
from screen_cost import cpu_share, measure

H264 = "-c:v libx264 -preset veryfast -b:v 8M -pix_fmt yuv420p -colorspace bt709"
HEVC = "-c:v libx265 -preset ultrafast -x265-params log-level=error -g 30"
HLG = "-pix_fmt yuv420p10le -colorspace bt2020nc -color_primaries bt2020 -color_trc arib-std-b67"
# The size, the seconds and the encoder's options.
CLIPS = {
    "1080p30, H.264, 8 Mbit/s": ((1920, 1080), 8, H264),
    "the same, upright, with its border": ((1080, 1920), 4, H264),
    "1080p30, HEVC, HLG, 8 Mbit/s": ((1920, 1080), 4, f"{HEVC} -b:v 8M {HLG}"),
    "4K30, HEVC, 20 Mbit/s": ((3840, 2160), 4, f"{HEVC} -b:v 20M -pix_fmt yuv420p -colorspace bt709"),
}


def make_clip(file: Path, size: tuple[int, int], seconds: float, options: str) -> Path:
    """A pan over a photograph, with a camera's grain."""
    width, height = size
    filters = (f"scale={width + 400}:{height + 300},setsar=1,format=yuv420p,loop=-1:1,setpts=N/30/TB,"
               f"crop={width}:{height}:t*40:t*30,noise=alls=6:allf=t")
    subprocess.run(["ffmpeg", "-v", "error", "-i", str(PHOTOGRAPHS / "Garden.jpg"), "-vf", filters, "-r", "30",
                    "-t", str(seconds), *options.split(), str(file)], check=True)
    return file


def playing(lull: Path, place: str, clip: Path) -> list[object]:
    return [lull, place, "--scene", "photos", "--photos-from", clip]


def print_clip(name: str, lull: Path, clip: Path, rounds: int) -> None:
    rows: dict[str, Command] = {
        "mpv": ["mpv", "--no-config", "--vo=x11", "--fs", "--loop", clip],
        "**Lull**": playing(lull, "--kiosk", clip),
        "decoding alone": ["ffmpeg", "-nostdin", "-re", "-stream_loop", -1, "-i", clip, "-f", "null", "-"],
    }
    runs = [{row: measure(command, warmup=2, seconds=8) for row, command in rows.items()} for _ in range(rounds)]
    for row in rows:
        costs = [run[row] for run in runs]
        ratio = median(run[row].cpu_percent / run["mpv"].cpu_percent for run in runs)
        print(f"| {name if row == 'mpv' else ''} | {row} | {median(cost.fps for cost in costs) or '–'} | "
              f"{median(cost.cpu_percent for cost in costs):.0f} | {ratio:.2f} | "
              f"{median(cost.rss_mb for cost in costs):.0f} |", flush=True)


def print_at_rest(lull: Path, clip: Path) -> None:
    with open_rig() as rig:
        rig.start_x11("1920x1080")
        wallpaper = rig.start(*playing(lull, "--wallpaper", clip), **QUIET)
        time.sleep(2)
        window = rig.start(*playing(lull, "--fullscreen", clip), **QUIET)
        time.sleep(2)
        rig.xdotool("key", "p")
        time.sleep(8)
        for name, process in (("Covered", wallpaper), ("Paused", window)):
            print(f"{name}, with its decoder: {100 * cpu_share([process.pid], 10):.2f}% of a core")


def print_loops(lull: Path, clip: Path) -> None:
    """The clip takes a fifth of a second."""
    with open_rig() as rig:
        rig.start_x11("1920x1080")
        kiosk = rig.start(*playing(lull, "--kiosk", clip), **QUIET)
        for loops, seconds in ((25, 5), (1025, 200)):
            time.sleep(seconds)
            while len(family(kiosk.pid)) > 2:  # a helper looks at the file now and then
                time.sleep(0.1)
            files = sum(len(os.listdir(f"/proc/{pid}/fd")) for pid in family(kiosk.pid))
            print(f"After {loops} loops: {resident_mb(kiosk.pid):.1f} MB and {files} open files in 2 processes")


def main(build: Path, rounds: int) -> None:
    lull = build / "lull"
    print("| Video, on X11 | | fps | CPU, % of a core | × mpv | MB |\n|---|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for number, (name, recipe) in enumerate(CLIPS.items()):
            print_clip(name, lull, make_clip(Path(folder) / f"{number}.mp4", *recipe), rounds)
        print_at_rest(lull, Path(folder) / "0.mp4")
        print_loops(lull, make_clip(Path(folder) / "short.mp4", (1920, 1080), 0.2, H264))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if len(sys.argv) > 2 else 3)

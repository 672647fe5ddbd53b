"""Prints the table of docs/performance.md: each row is the median of rounds that take turns."""

import sys
from dataclasses import astuple
from pathlib import Path
from statistics import median

from rig import Command
from screen_cost import Cost, measure

HEAVIEST = ("--matrix-density ultra --matrix-motion turbulent --matrix-wave 100 --matrix-noise "
            "--matrix-flicker-rate 100 --matrix-scanlines 100").split()


def middle(costs: list[Cost]) -> Cost:
    return Cost(*(float(median(values)) for values in zip(*map(astuple, costs))))


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    rounds = int(sys.argv[2]) if len(sys.argv) > 2 else 3
    lull = [build / "lull", "--kiosk"]
    usual = "1920x1080"
    rows: dict[str, tuple[Command, str, float]] = {
        "blank-flip": ([build / "blank_flip"], usual, 2),
        "**bounce**": ([*lull, "--scene", "bounce"], usual, 2),
        "**space**": ([*lull, "--scene", "space"], usual, 4),
        "**matrix**": (lull, usual, 2),
        "xmatrix": (["/usr/libexec/xscreensaver/xmatrix", "--root", "--mode", "matrix"], usual, 10),
        "cmatrix in xterm": (["xterm", "-fullscreen", "-e", "cmatrix", "-b"], usual, 6),
        "matrix at 4K": (lull, "3840x2160", 3),
        "matrix, heaviest": ([*lull, *HEAVIEST], usual, 8),
        "paused": ([build / "lull", "--fullscreen", "--reduced-motion", "on"], usual, 6),
    }
    runs = [{name: measure(*row) for name, row in rows.items()} for _ in range(rounds)]
    costs = {name: middle([run[name] for run in runs]) for name in rows}

    print("| | fps | CPU, % of a core | ms a frame | × blank-flip | MB | lit, % |\n|---|--:|--:|--:|--:|--:|--:|")
    for name, cost in costs.items():
        ratio = median(run[name].cpu_ms_per_frame / run["blank-flip"].cpu_ms_per_frame for run in runs)
        frame = f"{cost.cpu_ms_per_frame:.2f} | {ratio:.2f}" if cost.fps else "– | –"
        print(f"| {name} | {cost.fps:.0f} | {cost.cpu_percent:.1f} | {frame} | {cost.rss_mb:.0f} "
              f"| {cost.lit_percent:.0f} |")


if __name__ == "__main__":
    main()

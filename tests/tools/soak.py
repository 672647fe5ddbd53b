"""Works a live Lull hard for some minutes, and fails if what it holds grows.

    soak.py LULL [MINUTES] [LULL FLAGS...]

Each round cycles the scenes, resizes, goes fullscreen, pauses, resets and edits in the overlay. It
ends in the same state, where memory, threads, open files and mappings are read. Without a GPU,
textures are part of that memory, so `--renderer gpu` soaks those too.
"""

import random
import sys
import time
from pathlib import Path

from rig import Rig, open_rig, resident_mb, wait_until

ALLOWED_GROWTH = {"MB": 12, "threads": 0, "files": 0, "mappings": 12}


def holdings_now(pid: int) -> dict[str, float]:
    process = Path(f"/proc/{pid}")
    return {"MB": resident_mb(pid), "threads": len(list((process / "task").iterdir())),
            "files": len(list((process / "fd").iterdir())),
            "mappings": len((process / "maps").read_text().splitlines())}


def holdings(pid: int) -> dict[str, float]:
    """The least of several readings, since a job in the background holds a thread for a moment."""
    readings = []
    for _ in range(5):
        readings.append(holdings_now(pid))
        time.sleep(0.05)
    return {name: min(reading[name] for reading in readings) for name in ALLOWED_GROWTH}


def report(samples: list[dict[str, float]]) -> None:
    """Exits with an error if something has grown."""
    # The lowest readings, since a leak raises the floor and a passing peak does not.
    settled = samples[1:]
    part = max(1, len(settled) // 3)
    print("| | first third | last third | most |\n|---|--:|--:|--:|")
    grown = []
    for name, allowed in ALLOWED_GROWTH.items():
        values = [sample[name] for sample in settled]
        first, last = min(values[:part]), min(values[-part:])
        print(f"| {name} | {first:.0f} | {last:.0f} | {max(values):.0f} |")
        if last - first > allowed:
            grown.append(name)
    if grown:
        raise SystemExit(f"grew: {', '.join(grown)}")


def work_one_round(rig: Rig, window: str, chance: random.Random) -> None:
    def keys(names: str) -> None:
        rig.xdotool("key", "--delay", 80, *names.split())

    for _ in range(3):
        rig.xdotool("windowsize", window, chance.randint(200, 1200), chance.randint(150, 700), "sleep", 0.3)
        keys("n p p s Tab Right Right Right Home Tab Tab Tab Tab Down Down Down Down Right Left Escape")
        keys("f")
        time.sleep(chance.uniform(0.3, 1))
        keys("f")
    rig.xdotool("sleep", 0.5, "windowsize", window, 900, 600, "sleep", 2.5, "key", "r", "sleep", 0.7)


def main() -> None:
    minutes = float(sys.argv[2]) if len(sys.argv) > 2 else 30
    with open_rig() as rig:
        rig.start_x11("1280x720")
        lull = rig.start(Path(sys.argv[1]).resolve(), "--scene", "all", "--cycle", "2s", "--clock", "24h",
                         "--seed", "soak", *sys.argv[3:])
        window = wait_until(lambda: rig.run("xdotool", "search", "--onlyvisible", "--name", "seed soak").stdout)
        chance = random.Random(1)
        samples: list[dict[str, float]] = []
        end = time.monotonic() + 60 * minutes
        while time.monotonic() < end or len(samples) < 4:
            work_one_round(rig, window.strip(), chance)
            if lull.poll() is not None:
                raise SystemExit(f"Lull ended with status {lull.returncode}")
            samples.append(holdings(lull.pid))
    print(f"{len(samples)} rounds in {minutes:g} minutes\n")
    report(samples)


if __name__ == "__main__":
    main()

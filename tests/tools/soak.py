"""Works a live Lull hard for some minutes, and fails if what it holds grows.

    soak.py LULL [MINUTES] [LULL FLAGS...]

Each round cycles the scenes, resizes, goes fullscreen, pauses, resets and edits in the overlay. It
ends in the same state, where memory, threads, open files and mappings are read. Without a GPU,
textures are part of that memory, so `--renderer gpu` soaks those too.

One reading of memory depends on the scene that happens to show, so it can only catch a large leak.
The heap is therefore also read all through each round. Its lowest reading is steady enough to show
a leak of a few MB within a minute.
"""

import contextlib
import random
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from rig import Rig, family, open_rig, resident_mb, wait_until

# Without a leak, the heap's lowest reading wanders by a little over 1 MB. The work pool adds a thread, and
# keeps it, whenever more jobs overlap than ever before.
ALLOWED_GROWTH = {"MB": 12, "heap MB": 3, "threads": 2, "files": 0, "mappings": 12}
# The first is a warm-up. A slow machine does as many, so that a leak has the same chance to show.
FEWEST_ROUNDS = 5


def heap_mb(pid: int) -> float:
    """Resident anonymous memory, which leaves out code, fonts and the frames that the X server shares."""
    kilobytes = 0
    for member in family(pid):
        with contextlib.suppress(OSError):  # a child may have just ended
            kilobytes += sum(map(int, re.findall(r"RssAnon:\s*(\d+)", Path(f"/proc/{member}/status").read_text())))
    return kilobytes / 1024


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
    return {name: min(reading[name] for reading in readings) for name in readings[0]}


def report(samples: list[dict[str, float]]) -> None:
    """Exits with an error if something has grown."""
    # The lowest readings, since a leak raises the floor and a passing peak does not.
    settled = samples[1:]
    part = max(1, len(settled) // 3)
    print("| | first third | last third | most |\n|---|--:|--:|--:|")
    grown = []
    for name in samples[0]:
        values = [sample[name] for sample in settled]
        first, last = min(values[:part]), min(values[-part:])
        print(f"| {name} | {round(first, 1):g} | {round(last, 1):g} | {round(max(values), 1):g} |")
        if last - first > ALLOWED_GROWTH[name]:
            grown.append(name)
    if grown:
        raise SystemExit(f"grew: {', '.join(grown)}")


def work_one_round(rig: Rig, window: str, chance: random.Random) -> None:
    def keys(names: str) -> None:
        rig.xdotool("key", "--delay", 80, *names.split())

    for _ in range(3):
        rig.xdotool("windowsize", window, chance.randint(200, 1200), chance.randint(150, 700), "sleep", 0.3)
        keys("n p p s Tab Right Right Right Home Tab Tab Right Right Right Right Home")  # the places and the pages
        keys("Tab Tab Tab Down Down Down Down Right Left Escape")
        keys("f")
        time.sleep(chance.uniform(0.3, 1))
        keys("f")
    rig.xdotool("sleep", 0.5, "windowsize", window, 900, 600, "sleep", 2.5, "key", "r", "sleep", 0.7)


def lowest_heap_in_one_round(rig: Rig, window: str, chance: random.Random, pid: int) -> float:
    readings = [heap_mb(pid)]
    with ThreadPoolExecutor() as pool:
        work = pool.submit(work_one_round, rig, window, chance)
        while not work.done():
            readings.append(heap_mb(pid))
            time.sleep(0.1)
        work.result()
    return min(readings)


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
        while time.monotonic() < end or len(samples) < FEWEST_ROUNDS:
            heap = lowest_heap_in_one_round(rig, window.strip(), chance, lull.pid)
            if lull.poll() is not None:
                raise SystemExit(f"Lull ended with status {lull.returncode}")
            samples.append({**holdings(lull.pid), "heap MB": heap})
    print(f"{len(samples)} rounds in {minutes:g} minutes\n")
    report(samples)


if __name__ == "__main__":
    main()

"""Measures from outside what a fullscreen animation costs, and prints it as JSON.

The command runs on a private Xvfb. CPU is counted for it, its children and the X server together,
because a client can make the server do its drawing. Frames are counted by watching the framebuffer.

    python3 tests/tools/screen_cost.py -- "$PWD/build/release/lull" --kiosk
"""

import argparse
import contextlib
import ctypes
import json
import mmap
import os
import struct
import tempfile
import time
import zlib
from dataclasses import asdict, dataclass
from pathlib import Path

from rig import QUIET, Command, family, open_rig, resident_mb

POLL_SECONDS = 0.002
SHORTEST_FRAME_SECONDS = 0.007
SAMPLED_ROWS = 45


@dataclass
class Cost:
    cpu_percent: float
    fps: float
    cpu_ms_per_frame: float
    rss_mb: float
    lit_percent: float = 0


class Framebuffer:
    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self.memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        xwd = struct.unpack(">25I", self.memory[:100])
        self.height, self.pitch, self.start = xwd[5], xwd[12], xwd[0] + 12 * xwd[19]

    def row(self, y: int) -> bytes:
        at = self.start + y * self.pitch
        return self.memory[at:at + self.pitch]

    def fingerprint(self) -> int:
        crc = 0
        for y in range(5, self.height, self.height // SAMPLED_ROWS + 1):
            crc = zlib.crc32(self.row(y), crc)
        return crc

    def is_black(self) -> bool:
        """In the sampled rows. The fourth byte of a pixel is no colour."""
        rows = b"".join(self.row(y) for y in range(5, self.height, self.height // SAMPLED_ROWS + 1))
        return all(rows[channel::4].count(0) == len(rows) // 4 for channel in range(3))

    def lit_share(self) -> float:
        rows = [self.row(y) for y in range(0, self.height, 7)]
        lit = [max(row[x:x + 3]) > 24 for row in rows for x in range(0, len(row), 4 * 7)]
        return sum(lit) / len(lit)

    def count_frames(self, seconds: float) -> int:
        """A frame is a change after a quiet poll, so one update seen half-drawn counts once."""
        count, last_frame, last, quiet = 0, 0.0, self.fingerprint(), True
        end = time.monotonic() + seconds
        while (now := time.monotonic()) < end:
            current = self.fingerprint()
            if current != last and quiet and now - last_frame >= SHORTEST_FRAME_SECONDS:
                count, last_frame = count + 1, now
            quiet, last = current == last, current
            time.sleep(POLL_SECONDS)
        return count


def cpu_seconds(pid: int) -> float:
    """By each process's own clock, which also counts the threads that have ended. Its ended children count too."""
    seconds = 0.0
    for member in family(pid):
        clock = ctypes.c_int()
        if ctypes.CDLL(None).clock_getcpuclockid(member, ctypes.byref(clock)) == 0:
            with contextlib.suppress(OSError):  # it has just ended
                children_ticks = Path(f"/proc/{member}/stat").read_text().rpartition(")")[2].split()[13:15]
                seconds += time.clock_gettime(clock.value) + sum(map(int, children_ticks)) / os.sysconf("SC_CLK_TCK")
    return seconds


def cpu_share(pids: list[int], seconds: float) -> float:
    """Of one core, over the next seconds."""
    before = sum(map(cpu_seconds, pids))
    time.sleep(seconds)
    return (sum(map(cpu_seconds, pids)) - before) / seconds


def measure(command: Command, size: str = "1920x1080", warmup: float = 4, seconds: float = 4) -> Cost:
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder, open_rig() as rig:
        rig.start_x11(size, "-fbdir", folder)
        screen = Framebuffer(Path(folder) / "Xvfb_screen0")
        app = rig.start_unchecked(*command, **QUIET)
        time.sleep(warmup)
        cpu = cpu_share([app.pid, rig.server.pid], seconds)
        fps = screen.count_frames(seconds) / seconds
        if app.poll() is not None:
            raise SystemExit(f"{command[0]} ended early with status {app.returncode}")
        return Cost(100 * cpu, fps, 1000 * cpu / fps if fps else 0, resident_mb(app.pid), 100 * screen.lit_share())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--warmup", type=float, default=4, help="seconds before measuring")
    parser.add_argument("--seconds", type=float, default=4, help="spent on CPU, then again on frames")
    parser.add_argument("command", nargs="+")
    cost = measure(**vars(parser.parse_args()))
    print(json.dumps({name: round(value, 2) for name, value in asdict(cost).items()}))


if __name__ == "__main__":
    main()

"""Measures what a fullscreen animation costs on a private headless Sway, program and compositor together."""

import shutil
import subprocess
import time

from rig import Command, open_rig, resident_mb, stop
from screen_cost import Cost, cpu_share


def measure(command: Command, size: str = "1920x1080", warmup: float = 4, seconds: float = 4) -> Cost:
    """Frames are counted in a second run, from the protocol's log, since writing that takes time."""
    with open_rig() as rig:
        rig.give_up_root()
        command = [shutil.copy(str(command[0]), rig.home), *command[1:]]
        rig.start_sway(f"output HEADLESS-1 resolution {size}@60Hz")
        app = rig.start_unchecked(*command, stderr=subprocess.DEVNULL)
        time.sleep(warmup)
        cpu = cpu_share([app.pid, rig.server.pid], seconds)
        if app.poll() is not None:
            raise SystemExit(f"{command[0]} ended early with status {app.returncode}")
        rss_mb = resident_mb(app.pid)
        stop(app)

        log = rig.home / "protocol.log"
        with log.open("w") as file:
            rig.start_unchecked(*command, stderr=file, env={**rig.env, "WAYLAND_DEBUG": "client"})
        time.sleep(warmup)
        before = log.read_bytes().count(b".attach(")
        time.sleep(seconds)
        fps = (log.read_bytes().count(b".attach(") - before) / seconds
        return Cost(100 * cpu, fps, 1000 * cpu / fps if fps else 0, rss_mb)

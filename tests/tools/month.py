"""Takes a real kiosk through the days of a lobby's schedule, and fails if what it holds grows.

    month.py LULL [DAYS]

The wall clock is set from one part of each day to the next, and the screen is checked each time.
Every day the settings are broken and mended, a preset is edited, a logo is swapped and SIGHUP is sent.
"""

import datetime
import signal
import subprocess
import sys
import time
from pathlib import Path

from PIL import Image  # type: ignore[import]

from rig import Rig, open_rig, wait_until
from soak import holdings, report

FIRST_DAY = datetime.datetime(2027, 3, 15)  # a Monday, two weeks before Berlin's summer time
SETTINGS = """scene = "bounce"
clock = "24h"
date = true
caption = "Day {day}"
cycle = "2s"
[bounce]
background = "#0000c8"
[[schedule]]
days = "mon-fri"
from = "08:00"
to = "18:00"
playlist = ["lobby", "voyage", "film"]
[[schedule]]
from = "22:00"
to = "06:00"
off = true
"""
LOBBY = '[bounce]\nimage = "logos"\nimage-every = "1s"\nspeed = 2000\nbackground = "#{red:02x}0000"\n'


def wait_for_color(rig: Rig, color: tuple[int, int, int], share: float = 0.5) -> None:
    def has_it() -> bool:
        picture = rig.picture().convert("RGB")
        counts = {found: count for count, found in picture.getcolors(1 << 24)}
        return bool(counts.get(color, 0) >= share * picture.width * picture.height)
    wait_until(has_it)


def prepare_day(home: Path, day: int) -> None:
    logos = home / "presets/lobby/logos"
    logos.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (600, 200 + 40 * (day % 5)), (40 * (day % 7), 220, 90)).save(logos / f"sponsor {day}.png")
    (logos / f"sponsor {day - 3}.png").unlink(missing_ok=True)
    (logos.parent / "lull.toml").write_text(LOBBY.format(red=100 + day % 150))
    (home / "lobby.toml").write_text(SETTINGS.format(day=day))


def live_one_day(rig: Rig, lull: "subprocess.Popen[str]", day: int) -> None:
    def set_hour(hour: int) -> None:
        rig.set_clock(FIRST_DAY + datetime.timedelta(days=day, hours=hour))

    set_hour(7)
    warnings = (rig.home / "errors").read_text().count("keeping what is on screen")
    (rig.home / "lobby.toml").write_text(SETTINGS[:12])
    lull.send_signal(signal.SIGHUP)
    wait_until(lambda: (rig.home / "errors").read_text().count("keeping what is on screen") > warnings)
    wait_for_color(rig, (0, 0, 200))
    prepare_day(rig.home, day)
    set_hour(9)
    if day % 7 < 5:
        for _ in range(2):  # a whole round lies between
            wait_for_color(rig, (100 + day % 150, 0, 0))
            wait_for_color(rig, (0, 0, 0), 0.02)
    set_hour(19)
    wait_for_color(rig, (0, 0, 200))
    set_hour(23)
    wait_for_color(rig, (0, 0, 0), 1)


def main() -> None:
    days = int(sys.argv[2]) if len(sys.argv) > 2 else 31
    with open_rig() as rig:
        rig.start_x11("1280x720")
        rig.env["TZ"] = "CET-1CEST,M3.5.0,M10.5.0/3"
        prepare_day(rig.home, 0)
        errors = rig.stack.enter_context((rig.home / "errors").open("w"))
        lull = rig.start(Path(sys.argv[1]).resolve(), "--kiosk", "--config", "lobby.toml", stderr=errors,
                         env=rig.set_clock(FIRST_DAY.replace(hour=7)))
        wait_for_color(rig, (0, 0, 200))
        samples = []
        for day in range(days):
            live_one_day(rig, lull, day)
            time.sleep(1.5)  # Lull gives its free memory back once a second
            samples.append(holdings(lull.pid))
    print(f"{days} days, read each night\n")
    report(samples)


if __name__ == "__main__":
    main()

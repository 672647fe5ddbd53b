"""Measures the wallpaper and the lock screen in a whole GNOME and KDE, beside the same desktop's still picture.

usage: plug_in_costs.py PACKAGE [DESKTOP...]
"""

import sys
import time
from pathlib import Path

from rig import wait_until
from whole_desktop import WholeDesktop, boot

SECONDS = 10  # GNOME's lock screen goes dark soon after that
LULL = "^[^ ]*/lull( |$)"
DESKTOP = "^[^ ]*/(gnome-shell|plasmashell|kwin_wayland|kwin_x11|kscreenlocker_greet)( |$)"


def used(desktop: WholeDesktop, pattern: str) -> tuple[dict[Path, int], float]:
    """Each thread's nanoseconds so far, and the megabytes now, with shared pages split among their users."""
    folders = [Path(f"/proc/{desktop.init}/root/proc/{process}") for process in desktop.processes(pattern)]
    times = {file: int(file.read_text().split()[0]) for folder in folders for file in folder.glob("task/*/schedstat")}
    sizes = [int((folder / "smaps_rollup").read_text().split("Pss:")[1].split()[0]) for folder in folders]
    return times, sum(sizes) / 1024


def report(desktop: WholeDesktop, case: str, keys: str = "") -> None:
    time.sleep(6)
    if keys:
        desktop.xdotool("key", keys, "sleep", 2)
    starts = [used(desktop, pattern)[0] for pattern in (LULL, DESKTOP)]
    time.sleep(SECONDS)
    row = f"| {desktop.name} | {case} |"
    for start, pattern in zip(starts, (LULL, DESKTOP)):
        ends, size = used(desktop, pattern)
        seconds = sum(end - start.get(thread, 0) for thread, end in ends.items()) / 1e9
        row += f" {100 * seconds / SECONDS:.2f}% | {size:.0f} MB |"
    print(row, flush=True)


def report_locked(desktop: WholeDesktop, case: str) -> None:
    time.sleep(5)  # KDE passes over a request that comes while its last lock screen is closing
    desktop.as_root("loginctl", "lock-sessions")
    wait_until(desktop.is_locked)
    report(desktop, case, "shift" if desktop.name == "gnome" else "")
    with desktop.display_off():
        report(desktop, f"{case}, display off")
    desktop.as_root("loginctl", "unlock-sessions")


def measure(desktop: WholeDesktop) -> None:
    is_gnome = desktop.name == "gnome"
    desktop.xdotool("sleep", 20, "key", "Escape", "mousemove", 640, 600, "click", 1)
    report(desktop, "Still wallpaper")
    desktop.start("lull", "--fullscreen", "--fps", 30, "--exit-after", SECONDS + 10)
    report(desktop, "Rain in a fullscreen window")
    time.sleep(5)
    for scene in ("bounce", "matrix"):
        desktop.output("lull", "enable", "--wallpaper", "--scene", scene)
        report(desktop, f"Wallpaper, {scene}", "shift")
    with desktop.display_off():
        report(desktop, "Wallpaper, display off")
    desktop.start(*(["gnome-text-editor", "--standalone"] if is_gnome else ["kwrite"]))
    report(desktop, "Wallpaper, under a maximised window", "super+Up" if is_gnome else "super+Prior")
    desktop.output("lull", "disable", "--wallpaper")
    report(desktop, "Still wallpaper, under a maximised window", "shift")
    report_locked(desktop, "Still lock screen")
    desktop.output("lull", "enable", "--lock-screen", "--scene", "matrix")
    report_locked(desktop, "Lock screen, matrix")


if __name__ == "__main__":
    print("| Desktop | Case | Lull | Its memory | The desktop | Its memory |\n|---|---|--:|--:|--:|--:|")
    for name in sys.argv[2:] or ["gnome", "kde", "kde-x11"]:
        with boot(name, Path(sys.argv[1])) as booted:
            measure(booted)

"""Private displays, and the processes on them, for tests and measurements."""

import contextlib
import ctypes
import glob
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image, ImageGrab  # type: ignore[import]

T = TypeVar("T")
Command = Sequence[object]
QUIET: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def wait_until(condition: Callable[[], T], seconds: float = 40) -> T:
    """The limit is generous: it only keeps a failure from hanging."""
    end = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > end:
            raise TimeoutError(f"still false after {seconds} s")
        time.sleep(0.05)
    return result


def wait_for_changes(read: Callable[[], object], times: int) -> None:
    for _ in range(times):
        before = read()
        wait_until(lambda: read() != before)


def wait_for_rest(read: Callable[[], object]) -> None:
    """Until it has been the same for many looks in a row."""
    latest: deque[object] = deque(maxlen=8)

    def is_at_rest() -> bool:
        latest.append(read())
        return latest.count(latest[0]) == latest.maxlen
    wait_until(is_at_rest)


def family(pid: int) -> list[int]:
    children: list[int] = []
    for listing in glob.glob(f"/proc/{pid}/task/*/children"):  # Path.glob raises if the process ends meanwhile
        with contextlib.suppress(OSError):
            children += map(int, Path(listing).read_text().split())
    return [pid, *(member for child in children for member in family(child))]


def resident_mb(pid: int) -> float:
    pages = 0
    for member in family(pid):
        with contextlib.suppress(ProcessLookupError, FileNotFoundError):  # a helper has just ended
            pages += int(Path(f"/proc/{member}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def stop(process: "subprocess.Popen[str]") -> None:
    """No SIGCONT may follow: it can cancel the stop that LeakSanitizer waits for as a program ends."""
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
    try:
        process.wait(20)
    except subprocess.TimeoutExpired:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def expect_status(process: "subprocess.Popen[str]", status: int) -> None:
    stop(process)
    if process.returncode != status:
        said = process.stderr.read() if process.stderr and not process.stderr.closed else ""
        raise AssertionError(f"{process.args!r} ended with {process.returncode}, not {status}\n{said}")


class Rig:
    """A home folder and an environment that know nothing of the user's own desktop."""

    def __init__(self, stack: contextlib.ExitStack) -> None:
        self.stack = stack
        self.home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="lull-")))
        shared = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="lull-")))
        shared.chmod(0o755)  # for a plain user too
        self.known_leaks = Path(shutil.copy(Path(__file__).with_name("leaks.supp"), shared))
        known_races = shutil.copy(Path(__file__).with_name("races.supp"), shared)
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.home), "XDG_RUNTIME_DIR": str(self.home),
                    "LANG": "C.UTF-8", "SDL_AUDIODRIVER": "dummy",
                    "LSAN_OPTIONS": f"suppressions={self.known_leaks}:print_suppressions=0",
                    "TSAN_OPTIONS": f"suppressions={known_races}:halt_on_error=1",
                    "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={self.home}/no-bus"}
        if libraries := os.environ.get("LULL_LIBRARIES"):  # those of a release, for copies of its program
            self.env["LD_LIBRARY_PATH"] = libraries
        self.settings_file = self.home / ".config/lull/lull.toml"
        self.account: dict[str, Any] = {}
        self.server: "subprocess.Popen[str]"

    def give_up_root(self) -> None:
        """For desktops that refuse to run as root."""
        if os.geteuid() == 0:
            nobody = 65534
            os.chown(self.home, nobody, nobody)
            self.account = {"user": nobody, "group": nobody, "extra_groups": []}

    def options(self, given: dict[str, Any]) -> dict[str, Any]:
        return {"env": self.env, "cwd": self.home, "text": True, "stdin": subprocess.DEVNULL, **self.account, **given}

    def start(self, *command: object, status: int = 0, **options: Any) -> "subprocess.Popen[str]":
        """Closing the rig ends it with SIGTERM if need be, and fails unless it has ended with that status."""
        process = self.start_unchecked(*command, **options)
        self.stack.callback(expect_status, process, status)
        return process

    def start_unchecked(self, *command: object, **options: Any) -> "subprocess.Popen[str]":
        """For the programs around Lull. It runs until the rig is closed."""
        process = subprocess.Popen(list(map(str, command)), start_new_session=True, **self.options(options))
        self.stack.callback(stop, process)
        return process

    def run(self, *command: object, **options: Any) -> "subprocess.CompletedProcess[str]":
        return subprocess.run(list(map(str, command)), capture_output=True, timeout=300, **self.options(options))

    def output(self, *command: object) -> str:
        result = self.run(*command)
        if result.returncode != 0:
            raise RuntimeError(f"{command} ended with {result.returncode}: {result.stdout}{result.stderr}")
        return result.stdout

    def first_line_of(self, *command: object) -> tuple["subprocess.Popen[str]", str]:
        process = self.start_unchecked(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert process.stdout
        return process, process.stdout.readline().strip()

    def start_x_server(self, *command: object) -> None:
        self.server, number = self.first_line_of(*command, "-displayfd", 1, "-nolisten", "tcp", "-noreset")
        self.env["DISPLAY"] = f":{int(number)}"

    def start_window_manager(self) -> None:
        # A server's first key changes its keymap, and Openbox then lets go of its own keys for a moment.
        self.xdotool("key", "shift")
        self.start_unchecked("openbox", "--startup", "touch managed", **QUIET)
        wait_until((self.home / "managed").exists)
        (self.home / "managed").unlink()  # for a second server's

    def start_x11(self, size: str = "800x600", *flags: object) -> None:
        self.start_x_server("Xvfb", "-screen", 0, f"{size}x24", "-nocursor", *flags)
        self.start_window_manager()

    def start_sway(self, config: str = "", **backend: str) -> None:
        """It refuses root. Without noscanout a fullscreen window would skip the compositor, and a layer would not."""
        (self.home / "sway.conf").write_text(f"xwayland disable\n{config}")
        self.start_compositor("sway", "-D", "noscanout", "-c", "sway.conf",
                              **{"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", **backend})
        self.env["SWAYSOCK"] = str(wait_until(lambda: list(self.home.glob("sway-ipc.*")))[0])

    def start_compositor(self, *command: object, **env: str) -> None:
        with self.known_leaks.open("a") as leaks:
            leaks.write("# SDL's Wayland driver does not free all that it has.\n")
            leaks.writelines(f"leak:lib{name}\n" for name in ("SDL2-2", "wayland-client", "xkbcommon"))
        self.server = self.start_unchecked(*command, **QUIET, env={**self.env, **env})
        self.env["WAYLAND_DISPLAY"] = wait_until(lambda: list(self.home.glob("wayland-?")))[0].name

    def start_bus(self) -> "subprocess.Popen[str]":
        """With no services that could start by themselves, and always at the same address."""
        config = self.home / "bus.conf"
        config.write_text(f"<busconfig><type>session</type><listen>unix:path={self.home}/test-bus</listen>"
                          '<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/>'
                          '<allow own="*"/></policy></busconfig>')
        daemon, address = self.first_line_of("dbus-daemon", f"--config-file={config}", "--print-address")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self.env["DBUS_SYSTEM_BUS_ADDRESS"] = address.split(",")[0]
        return daemon

    def set_clock(self, moment: object) -> dict[str, str]:
        """Returns the environment of programs whose wall clock stands at the latest such local time."""
        (self.home / "clock.new").write_text(str(moment))
        (self.home / "clock.new").replace(self.home / "clock")
        return {**self.env, "LD_PRELOAD": str(next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"))),
                "FAKETIME_TIMESTAMP_FILE": str(self.home / "clock"), "FAKETIME_NO_CACHE": "1",
                "FAKETIME_DONT_FAKE_MONOTONIC": "1"}

    def connect_to_x11(self) -> tuple[ctypes.CDLL, ctypes.c_void_p]:
        """Xlib, and a connection that lasts as long as the rig."""
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(xlib.XOpenDisplay(self.env["DISPLAY"].encode()))
        self.stack.callback(xlib.XCloseDisplay, display)
        return xlib, display

    def processes_named(self, word: str) -> list[int]:
        """Those of this rig, children or not, that have this word or a program of this name in their command."""
        def is_one(folder: Path) -> bool:
            try:
                words = (folder / "cmdline").read_text(errors="replace").split("\0")
                return (word in (*words, Path(words[0]).name)
                        and f"HOME={self.home}".encode() in (folder / "environ").read_bytes().split(b"\0"))
            except OSError:
                return False
        return [int(folder.name) for folder in Path("/proc").glob("[0-9]*") if is_one(folder)]

    def xdotool(self, *words: object) -> str:
        return self.output("xdotool", *words).strip()

    def picture(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.env["DISPLAY"])


@contextlib.contextmanager
def open_rig() -> Iterator[Rig]:
    with contextlib.ExitStack() as stack:
        yield Rig(stack)

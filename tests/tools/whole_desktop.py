"""A whole GNOME or KDE, with systemd, logind and the real lock screen, in a Debian 13 container. Or a board with no
desktop, set up by the recipe in docs/kiosk.md.

The container has no network, and its desktop is nested in an Xvfb of its own. Every boot starts from the same
installed system and an empty home folder. It needs root.
"""

import contextlib
import fcntl
import os
import re
import shutil
import signal
import struct
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image  # type: ignore[import]

from rig import family, wait_until

CACHE = Path("/var/cache/lull/desktops")
USER, PASSWORD = "tester", "lulltest"
WIDTH, HEIGHT = 1280, 720
GNOMES_POWER = ["org.gnome.Mutter.DisplayConfig", "/org/gnome/Mutter/DisplayConfig", "org.gnome.Mutter.DisplayConfig",
                "PowerSaveMode"]
PACKAGES = {
    "all": "systemd systemd-sysv dbus dbus-user-session libpam-systemd polkitd procps libglib2.0-bin dconf-cli "
           "libgl1-mesa-dri libegl1 xwayland fonts-dejavu-core xdg-user-dirs xdg-desktop-portal xvfb xdotool "
           "x11-xserver-utils mpv python3",
    "gnome": "gnome-shell gnome-session gnome-settings-daemon gdm3 xdg-desktop-portal-gnome xdg-desktop-portal-gtk "
             "gnome-text-editor gnome-control-center gnome-shell-extension-caffeine adwaita-icon-theme "
             "librsvg2-common",
    "kde": "plasma-desktop plasma-workspace plasma-integration kwin-wayland kwin-x11 powerdevil systemsettings "
           "xdg-desktop-portal-kde qt6-wayland breeze kwrite kscreen qml6-module-qtwayland-compositor",
    "board": "cage"}

SCREEN_UNIT = f"""[Service]
RuntimeDirectory=screen
ExecStart=/usr/bin/Xvfb :50 -screen 0 {WIDTH}x{HEIGHT}x24 -fbdir /run/screen -nolisten tcp -noreset -nocursor -s 0
"""
# PAMName makes it a real login on seat0, as a display manager would.
LOGIN_UNIT = f"""[Unit]
Requires=screen.service
After=screen.service systemd-user-sessions.service
[Service]
User={USER}
PAMName=login
WorkingDirectory=~
Environment=XDG_SESSION_CLASS=user XDG_SEAT=seat0 LANG=C.UTF-8
ExecStartPre=/usr/bin/sleep 2
"""
UNITS = {
    "gnome": {
        "system/login.service": LOGIN_UNIT + "Environment=XDG_SESSION_TYPE=wayland XDG_CURRENT_DESKTOP=GNOME\n"
                                             "ExecStart=/usr/bin/gnome-session\n",
        # The shell locks only where GDM runs.
        "system/login.service.d/gdm.conf": "[Unit]\nRequires=gdm.service\nAfter=gdm.service\n",
        "user/org.gnome.Shell@wayland.service.d/nested.conf":
            f"[Service]\nExecStart=\nExecStart=/usr/bin/env DISPLAY=:50 MUTTER_DEBUG_DUMMY_MODE_SPECS={WIDTH}x{HEIGHT} "
            "/usr/bin/gnome-shell --nested --wayland --force-animations\n"},
    "kde": {
        "system/login.service": LOGIN_UNIT + "Environment=XDG_SESSION_TYPE=wayland XDG_CURRENT_DESKTOP=KDE\n"
                                             "ExecStart=/usr/bin/startplasma-wayland\n",
        "user/plasma-kwin_wayland.service.d/nested.conf":
            "[Service]\nExecStart=\nExecStart=/usr/bin/kwin_wayland_wrapper --xwayland --x11-display :50 "
            f"--width {WIDTH} --height {HEIGHT}\n"},
    "kde-x11": {
        "system/login.service": LOGIN_UNIT + "Environment=XDG_SESSION_TYPE=x11 XDG_CURRENT_DESKTOP=KDE DISPLAY=:50\n"
                                             "ExecStart=/usr/bin/startplasma-x11\n"},
    "board": {
        "system/lull-kiosk.service":
            re.findall("```ini\n(.*?)```", (Path(__file__).parents[2] / "docs/kiosk.md").read_text(), re.DOTALL)[0],
        # A container has no console and no GPU.
        "system/lull-kiosk.service.d/nested.conf":
            "[Unit]\nRequires=screen.service\nAfter=screen.service\n[Service]\nTTYPath=\nStandardInput=null\n"
            "Environment=DISPLAY=:50 WLR_BACKENDS=x11 WLR_RENDERER=pixman\n"}}


def output(*command: object) -> str:
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, stdin=subprocess.DEVNULL)
    if result.returncode != 0:
        raise RuntimeError(f"{command} ended with {result.returncode}: {result.stdout[-2000:]}{result.stderr}")
    return result.stdout


def write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


def apt(root: Path, *words: object) -> None:
    output("unshare", "--mount", "--pid", "--fork", f"--mount-proc={root}/proc", "chroot", root, "env",
           "DEBIAN_FRONTEND=noninteractive", "apt-get", "-y", "--no-install-recommends", *words)


def make_system(root: Path) -> None:
    shutil.rmtree(root, ignore_errors=True)
    write(root / "etc/dpkg/dpkg.cfg.d/fast", "force-unsafe-io\npath-exclude=/usr/share/help/*\n")
    mirror = output("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()[0]
    output("debootstrap", "--variant=minbase", "trixie", root, mirror)
    write(root / "usr/sbin/policy-rc.d", "#!/bin/sh\nexit 101\n")  # no service starts as it is installed
    (root / "usr/sbin/policy-rc.d").chmod(0o755)
    output("chroot", root, "useradd", "--create-home", USER)
    output("chroot", root, "sh", "-c", f"echo {USER}:{PASSWORD} | chpasswd")


def installed_system(name: str) -> Path:
    """Made once, which takes some minutes and 2 GB."""
    root = CACHE / name
    packages = f"{PACKAGES['all']} {PACKAGES[name]}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{name}.packages").open("a+") as record:
        fcntl.flock(record, fcntl.LOCK_EX)
        record.seek(0)
        if record.read() != packages:
            if not (root / "home" / USER).exists():
                make_system(root)
            apt(root, "update")
            apt(root, "install", *packages.split())
            record.truncate(0)
            record.write(packages)
    return root


class WholeDesktop:
    def __init__(self, name: str, root: Path, init: int) -> None:
        self.name = name
        self.root = root
        self.init = init

    def as_root(self, *command: object) -> str:
        return output("nsenter", "--target", self.init, "--mount", "--uts", "--ipc", "--net", "--pid", "--cgroup",
                      "env", "-i", "PATH=/usr/sbin:/usr/bin", "LANG=C.UTF-8", *command)

    def in_login(self, *words: object) -> str:
        return self.as_root("setpriv", "--reuid", USER, "--regid", USER, "--init-groups", "env",
                            "XDG_RUNTIME_DIR=/run/user/1000", "systemd-run", "--user", "--quiet", "--collect",
                            "--expand-environment=no", "--property=KillMode=process", *words)

    def output(self, *command: object) -> str:
        """Runs it as the user, in the desktop's environment."""
        return self.in_login("--pipe", "--wait", "--", *command).strip()

    def start(self, *command: object) -> None:
        self.in_login("--", *command)

    def processes(self, pattern: str) -> list[str]:
        """Those whose command matches."""
        try:
            return self.as_root("pgrep", "--uid", USER, "--full", "--", pattern).split()
        except RuntimeError:
            return []

    def xdotool(self, *words: object) -> None:
        self.as_root("env", "DISPLAY=:50", "xdotool", *words)

    def picture(self) -> Image.Image:
        dump = Path(f"/proc/{self.init}/root/run/screen/Xvfb_screen0").read_bytes()
        header_size, color_count = struct.unpack_from(">I72xI", dump)
        return Image.frombytes("RGB", (WIDTH, HEIGHT), dump[header_size + 12 * color_count:], "raw", "BGRX")

    def is_locked(self) -> bool:
        """By logind, which the desktop tells."""
        session = self.as_root("loginctl", "show-user", USER, "--property=Display", "--value").strip()
        return self.as_root("loginctl", "show-session", session, "--property=LockedHint", "--value").strip() == "yes"

    @contextlib.contextmanager
    def display_off(self) -> Iterator[None]:
        """A nested KWin has no power to turn off. With the display off it asks for no frames, as when it is stopped."""
        command, off, on = {"gnome": (["busctl", "--user", "set-property", *GNOMES_POWER, "i"], "3", "0"),
                            "kde": (["pkill", "-x", "kwin_wayland"], "-STOP", "-CONT"),
                            "kde-x11": (["xset", "s", "blank", "s"], "activate", "reset")}[self.name]
        self.output(*command, off)
        try:
            yield
        finally:
            self.output(*command, on)

    @contextlib.contextmanager
    def two_monitors(self) -> Iterator[None]:
        """In a new login on Wayland, each has half of the screen. The right one has a larger scale."""
        half = WIDTH // 2
        units = {self.root / "etc/systemd" / unit: text for unit, text in UNITS[self.name].items() if "user/" in unit}
        for file, text in units.items():
            file.write_text(text.replace(f"--width {WIDTH}", f"--output-count 2 --width {half}").replace(
                f"SPECS={WIDTH}", f"SPECS={half}").replace(
                "DISPLAY=:50", "DISPLAY=:50 MUTTER_DEBUG_NUM_DUMMY_MONITORS=2 MUTTER_DEBUG_DUMMY_MONITOR_SCALES=1,2"))
        self.log_out()
        self.log_in()
        if self.name == "kde":
            windows = self.as_root("env", "DISPLAY=:50", "xdotool", "search", "--onlyvisible", "--name", "").split()
            self.xdotool("windowmove", max(windows, key=int), half, 0)
            self.output("kscreen-doctor", "output.X11-1.scale.1.25")
        self.xdotool("sleep", 3, "key", "Escape")
        try:
            yield
        finally:
            for file, text in units.items():
                file.write_text(text)
            (self.root / "home" / USER / ".config/kwinoutputconfig.json").unlink(missing_ok=True)
            self.log_out()
            self.log_in()
            self.xdotool("key", "Escape", "mousemove", 640, 600, "click", 1)

    def log_out(self) -> None:
        self.as_root("loginctl", "terminate-user", USER)
        wait_until(lambda: not self.processes("."), 120)
        self.as_root("systemctl", "stop", "login", "screen")

    def log_in(self, is_ready: Callable[[], bool] | None = None) -> None:
        """Returns once `is_ready`, or else once the desktop shows."""
        self.as_root("systemctl", "start", "login")

        def is_up() -> bool:
            with contextlib.suppress(RuntimeError):
                self.output("systemctl", "--user", "is-active", "graphical-session.target")
                return not self.processes("^/usr/bin/ksplashqml") and len(self.picture().getcolors(1 << 24)) > 1000
            return False
        wait_until(Path(f"/proc/{self.init}/root/run/screen/Xvfb_screen0").exists)
        wait_until(is_ready or is_up, 180)
        # A nested GNOME passes on xdotool's absolute moves only once it has had a relative one.
        self.xdotool("mousemove_relative", 1, 0)


def prepare(root: Path, name: str, package: Path) -> None:
    for unit, text in {"system/screen.service": SCREEN_UNIT, **UNITS[name]}.items():
        write(root / "etc/systemd" / unit, text)
    if name == "gnome":  # this is GDM's way to run without a greeter
        write(root / "etc/gdm3/daemon.conf", "[xdmcp]\nEnable=true\nShowLocalGreeter=false\n")
    # Its file asks for a capability that the container lacks. A copy runs without.
    for program in root.glob("usr/lib/*/libexec/org_kde_powerdevil"):
        os.replace(shutil.copy(program, f"{program}.plain"), program)
    shutil.copy(package, root / "lull.deb")
    apt(root, "install", "/lull.deb")
    if name == "board":
        output("chroot", root, "useradd", "--create-home", "kiosk")
        output("chroot", root, "systemctl", "enable", "lull-kiosk")


def init_within(container: "subprocess.Popen[bytes]") -> int | None:
    """Its systemd, once that is ready."""
    for process in family(container.pid)[1:2]:
        with contextlib.suppress(RuntimeError):
            output("nsenter", "--target", process, "--mount", "--pid", "systemctl", "is-active", "multi-user.target")
            return process
    return None


@contextlib.contextmanager
def boot(name: str, package: Path) -> Iterator[WholeDesktop]:
    """`name` is "gnome", "kde", "kde-x11" or "board". Lull's package is installed, and on a desktop the user is
    logged in."""
    # A background job would ignore the first, and die of the second with its container still running.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    system = installed_system(name.removesuffix("-x11"))
    with contextlib.ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=CACHE)))
        root = scratch / f"{name}-{os.getpid()}"  # the container takes this name
        for folder in (root, scratch / "changes", scratch / "work"):
            folder.mkdir()
        output("mount", "-t", "overlay", "-o", f"lowerdir={system},upperdir={scratch}/changes,workdir={scratch}/work",
               "overlay", root)
        stack.callback(output, "umount", "--lazy", root)
        prepare(root, name, package)

        # Without systemd on this machine, containers that share a control group would share their services.
        groups = Path(output("findmnt", "--noheadings", "--types", "cgroup2", "--output", "TARGET").split()[0])
        (group := groups / f"lull-{root.name}").mkdir()
        stack.callback(output, "find", group, "-depth", "-type", "d", "-delete")
        container = subprocess.Popen(
            ["sh", "-c", 'echo $$ > "$0/cgroup.procs" && exec "$@"', group, "systemd-nspawn", "--quiet",
             "--directory", root, "--boot", "--private-network", "--register=no", "--keep-unit", "--console=passive",
             "--link-journal=no", "--resolv-conf=off", "systemd.unit=multi-user.target"],
            env={**os.environ, "SYSTEMD_NSPAWN_UNIFIED_HIERARCHY": "1"}, stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL)
        stack.callback(container.wait)
        stack.callback(container.terminate)  # which powers it off
        init = wait_until(lambda: init_within(container), 90)
        assert init
        desktop = WholeDesktop(name, root, init)
        if name != "board":
            desktop.log_in()
        yield desktop

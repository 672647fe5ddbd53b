"""The release's package, on each Debian that it is for, in a root that holds nothing else. It needs root."""

import contextlib
import json
import shutil
import tempfile
import time
from pathlib import Path

import pytest
from PIL import Image

from common import BLUE, INPUTS, LULL, ON_BLUE, RED, SAVED_BLUE, goes_on, is_blue, share_of
from rig import QUIET, open_rig, wait_until
from roots import inside, install, make_root, released


@pytest.fixture(scope="module")
def root_of():
    """Makes each once, with the package installed."""
    with open_rig() as rig:
        def make(suite):
            if not (root := rig.home / suite).exists():
                make_root(rig, suite, suite)
                shutil.copy(package := released("lull_*_amd64.deb"), root)
                install(rig, root, f"/{package.name}")
            return root
        yield make


@pytest.mark.parametrize("suite", ["bookworm", "trixie"])
def test_the_package_installs_and_runs(x11, root_of, suite):
    root = root_of(suite)
    shutil.copy(INPUTS / "plain.png", root)
    assert list(root.glob("usr/lib/*/libdecor/plugins-1/*.so"))

    for flags in (["--scene", "matrix"], ["--scene", "space"]):
        words = ["inspect", "--seed", "a", "--at", 60, *flags]
        assert x11.output(*inside(root), "lull", *words) == x11.output(LULL, *words)
    # With no text, since each FreeType draws that a little differently.
    words = ["render", *ON_BLUE, "--seed", "a", "--at", 9, "--bounce-trail", 50, "--bounce-image", "plain.png", "-o"]
    x11.output(*inside(root), "lull", *words, "there.png")
    assert x11.run(LULL, *words, "here.png", cwd=root).returncode == 0
    assert Image.open(root / "there.png").copy() == Image.open(root / "here.png").copy()

    lull = x11.start(*inside(root), "lull", *ON_BLUE, "--kiosk")
    wait_until(lambda: is_blue(x11.picture()))
    assert goes_on(lull, x11.picture)


class Session:
    """A plain user's, inside a root, whose settings are not in the usual folder."""

    def __init__(self, rig, root, desktop):
        self.rig = rig
        rig.start_x11()
        folder = Path(tempfile.mkdtemp(dir=root / "tmp"))
        (folder / "elsewhere/lull").mkdir(parents=True)
        (folder / "elsewhere/lull/lull.toml").write_text(SAVED_BLUE)
        rig.output("chown", "-R", "nobody", folder)
        home = f"/tmp/{folder.name}"
        self.inside = [*inside(root, "--userspec=nobody:nogroup"), "env", f"HOME={home}", f"XDG_RUNTIME_DIR={home}",
                       f"XDG_CONFIG_HOME={home}/elsewhere", f"XDG_CURRENT_DESKTOP={desktop}", "NO_AT_BRIDGE=1"]
        _, address = rig.first_line_of(*self.inside, "dbus-daemon", "--session", "--print-address")
        rig.env["DBUS_SESSION_BUS_ADDRESS"] = rig.env["DBUS_SYSTEM_BUS_ADDRESS"] = address

    def start(self, *command):
        return self.rig.start_unchecked(*self.inside, *command, **QUIET)

    def output(self, *command):
        return self.rig.output(*self.inside, *command)

    def status(self):
        return json.loads(self.output("lull", "status", "--json"))


def test_the_switch_on_mates_and_xfces_own_daemons(rig, root_of):
    """All at once, since none takes less than a minute's idle time."""
    root = root_of("trixie")
    install(rig, root, "mate-screensaver", "xfce4-screensaver", "xfconf", "dconf-cli", "libglib2.0-bin")
    with contextlib.ExitStack() as stack:
        mate, xfce = (Session(stack.enter_context(open_rig()), root, name) for name in ("MATE", "XFCE"))
        mate.output("gsettings", "set", "org.mate.screensaver", "lock-enabled", "false")
        mate.output("gsettings", "set", "org.mate.screensaver", "mode", "random")
        mate.start("mate-session", "--autostart", "/nowhere")
        mate.output("gdbus", "wait", "--session", "--timeout", 60, "org.gnome.SessionManager")
        mate.start("mate-screensaver")
        xfconf = ["xfconf-query", "--channel", "xfce4-screensaver"]
        for key in ("/lock/enabled", "/saver/enabled"):
            xfce.output(*xfconf, "--property", key, "--create", "--type", "bool", "--set", "false")
        xfce.start("xfce4-screensaver")

        def settings():
            return mate.output("dconf", "dump", "/org/mate/"), xfce.output(*xfconf, "--list", "--verbose")
        for session, method in ((mate, "mate"), (xfce, "xfce")):
            wait_until(lambda: session.status()["method"] == method)
        before = settings()
        for session in (mate, xfce):
            session.output("lull", "enable", "--idle", "3m", "--lock-after", "150s")
            assert session.status()["timeline"].endswith(" locks after 5")
            session.output("lull", "enable", "--lock-after", "never")
            assert session.status()["timeline"] == "Lull after 3 min"
            for idle in ("10m", "1s"):
                session.output("lull", "enable", "--idle", idle)
            assert session.status().items() >= {"working": True, "idle_s": 60}.items()
        # Xfce's option to spare a fullscreen film would spare Lull's own cover too.
        spared = Session(stack.enter_context(open_rig()), root, "XFCE")
        for key, kind, value in ("fullscreen-inhibit", "bool", "true"), ("idle-activation/delay", "int", 1):
            spared.output(*xfconf, "--property", f"/saver/{key}", "--create", "--type", kind, "--set", value)
        spared.start("xfce4-screensaver")
        cover = spared.start("lull", "--saver")
        wait_until(lambda: is_blue(spared.rig.picture()))

        for session in (xfce, mate):
            wait_until(lambda: is_blue(session.rig.picture()), 150)
            wait_until(lambda: session.rig.xdotool("key", "shift") or share_of(session.rig.picture(), BLUE) == 0)
            session.output("lull", "disable")
        assert settings() == before
        assert cover.wait(60) == 0 and "is active" in spared.output("xfce4-screensaver-command", "--query")


def test_once_the_package_is_removed_each_host_still_blanks_and_locks(rig, root_of):
    root = root_of("trixie")
    install(rig, root, "xscreensaver", "mate-screensaver", "xfce4-screensaver", "xfconf", "dconf-cli")
    with contextlib.ExitStack() as stack:
        sessions = {}
        for method, desktop in ("xscreensaver", "LXDE"), ("mate", "MATE"), ("xfce", "XFCE"):
            daemon = {"mate": "mate-screensaver", "xfce": "xfce4-screensaver"}.get(method, method)
            session = sessions[daemon] = Session(stack.enter_context(open_rig()), root, desktop)
            session.rig.output("xsetroot", "-solid", "#c80000")  # stands for what is private
            session.start(daemon, *["--no-splash"] * (daemon == "xscreensaver"))
            wait_until(lambda: session.status()["method"] == method)
            session.output("lull", "enable", "--lock-after", 0)
        rig.output(*inside(root), "dpkg", "--remove", "lull")
        stack.callback(rig.output, *inside(root), "dpkg", "--install", released("lull_*_amd64.deb").name)
        assert not list((root / "usr").rglob("*lull*"))

        for daemon, session in sessions.items():
            assert share_of(session.rig.picture(), RED) > 0.9
            session.output(f"{daemon}-command", "--activate")
            wait_until(lambda: share_of(session.rig.picture(), RED) < 0.01)
        time.sleep(3)
        for daemon, session in sessions.items():
            assert share_of(session.rig.picture(), (0, 0, 0)) > 0.95, daemon  # XScreenSaver says what is missing
            session.rig.xdotool("key", "shift", "sleep", 3)
            assert share_of(session.rig.picture(), RED) < 0.01, daemon


XFCE_DIALOG = """
import runpy, sys
program = runpy.run_path("/usr/bin/xfce4-screensaver-configure.py", run_name="dialog")
name = sys.argv[1]
program["Xfconf"].init()
saver = program["XmlScreensaverSettings"](name)
saver.load_from_file(program["get_filename"](name))
dialog = program["ConfigurationWindow"](saver.to_dict())
for widget, kind in dialog.widgets.values():
    for state in {"checkbox": [True], "select": range(4)}[kind]:
        widget.set_active(state if kind == "checkbox" else state % len(widget.get_model()))
        print(dialog.xfconf_settings.get_string("arguments"))
"""


@pytest.mark.parametrize("scene", ["bounce", "matrix", "space"])
def test_lull_takes_the_flags_of_xfces_own_dialog(rig, root_of, scene):
    root = root_of("trixie")
    install(rig, root, "xfce4-screensaver", "xfconf", "python3-gi", "gir1.2-gtk-3.0", "gir1.2-libxfce4util-1.0",
            "gir1.2-xfconf-0")
    lines = set(Session(rig, root, "XFCE").output("python3", "-c", XFCE_DIALOG, f"lull-{scene}").splitlines())
    assert len(lines) > 3
    for line in lines:
        rig.output(LULL, "inspect", "--size", "64x64", *line.split())

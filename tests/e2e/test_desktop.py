"""What Lull asks the desktop over D-Bus: reduced motion, the battery and Xfce's settings."""

import json
import signal
import sys
import time
from pathlib import Path

from bus import connect, start_services
from common import LULL, goes_on, start_blue, use_the_systems_gsettings
from rig import QUIET, stop, wait_for_changes, wait_for_rest, wait_until


def test_reduced_motion_follows_the_desktop(x11):
    flip = start_services(x11)
    lull = start_blue(x11, "--kiosk")
    assert goes_on(lull, x11.picture)
    flip("reduced")
    wait_for_rest(x11.picture)
    flip("reduced")
    assert goes_on(lull, x11.picture)


def test_a_portal_that_starts_after_lull_is_asked(x11):
    x11.start_bus()
    lull = start_blue(x11, "--kiosk")
    assert goes_on(lull, x11.picture)
    x11.env["REDUCED_FROM_THE_START"] = "1"
    start_services(x11, on_running_bus=True)
    wait_for_rest(x11.picture)


def test_gnomes_animations_count_only_where_the_user_turned_them_off(x11):
    flip = start_services(x11)
    flip("unanimated")
    use_the_systems_gsettings(x11)
    x11.start_unchecked("/usr/libexec/dconf-service", **QUIET)
    wait_until(lambda: connect(x11).name_has_owner("ca.desrt.dconf"))
    lull = start_blue(x11, "--kiosk", "--fps", 20)
    wait_for_changes(x11.picture, 25)  # longer than Lull takes to ask
    assert lull.poll() is None
    x11.output("gsettings", "set", "org.gnome.desktop.interface", "enable-animations", "false")
    wait_for_rest(x11.picture)


def test_on_battery_the_frame_rate_is_halved(x11):
    start_services(x11)
    start_blue(x11, "--kiosk", "--fps", 4)
    started = time.monotonic()
    wait_for_changes(x11.picture, 8)
    assert time.monotonic() - started > 3, "a slow machine could only take longer"


def test_a_bus_that_has_stopped_holds_up_neither_the_picture_nor_the_exit(x11):
    daemon = x11.start_bus()
    lull = start_blue(x11, "--kiosk")
    daemon.send_signal(signal.SIGSTOP)
    x11.stack.callback(daemon.send_signal, signal.SIGCONT)
    assert goes_on(lull, x11.picture)
    lull.terminate()
    assert lull.wait(10) == 0


def test_xfces_settings_are_restored_with_their_types(rig):
    before = {"/list": "[<'a'>, <\"it's \u00e9\">]", "/empty": "@av []", "/texts": "['a', 'b']", "/signed": "-3",
              "/unsigned": "uint32 7", "/real": "2.5", "/flag": "false", "/unset": None}
    after = "[<'screensavers-lull'>]"
    rig.start_bus()
    xfconf, line = rig.first_line_of(sys.executable, Path(__file__).with_name("xfconf.py"),
                                     json.dumps(dict.fromkeys(before, after)))
    assert line == "ready"
    steps = [{"store": "xfconf", "key": f"xfce4-screensaver {key}", "before": value, "after": after}
             for key, value in before.items()]
    record = rig.settings_file.with_name("before-screensaver.json")
    record.parent.mkdir(parents=True)
    record.write_text(json.dumps({"method": "xfce", "folders": [], "steps": steps}))
    rig.output(LULL, "disable")
    stop(xfconf)
    assert dict(map(json.loads, xfconf.stdout)) == before

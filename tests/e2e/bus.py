"""A private session bus, with stand-ins for the desktop's services."""

import subprocess
import sys
from pathlib import Path

import dbus


def start_services(rig, on_running_bus=False):
    """Returns a function that flips one of their answers."""
    if not on_running_bus:
        rig.start_bus()
    services = rig.start_unchecked(sys.executable, Path(__file__).with_name("desktop_services.py"),
                                   stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert services.stdout.readline() == "ready\n"

    def flip(answer):
        print(answer, file=services.stdin, flush=True)
        assert services.stdout.readline() == "done\n"
    return flip


def connect(rig):
    bus = dbus.bus.BusConnection(rig.env["DBUS_SESSION_BUS_ADDRESS"])
    bus.set_exit_on_disconnect(False)
    rig.stack.callback(bus.close)
    return bus

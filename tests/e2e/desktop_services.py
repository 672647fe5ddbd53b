"""Stands in for the desktop portal, UPower on battery, and GNOME's session manager.

Each line of input, "reduced" or "inhibited", flips that answer.
"""

import sys

import dbus
import dbus.service
from dbus.mainloop.glib import DBusGMainLoop
from gi.repository import GLib

PORTAL = "org.freedesktop.portal.Settings"
BATTERY = {"Type": dbus.UInt32(2), "PowerSupply": True, "IsPresent": True, "State": dbus.UInt32(2),
           "Percentage": 50.0, "TimeToEmpty": dbus.Int64(3600)}
answers = {"reduced": False, "inhibited": False}


class Services(dbus.service.FallbackObject):
    @dbus.service.method(PORTAL, "ss", "v")
    def Read(self, space, key):
        return dbus.UInt32(answers["reduced"] if key == "reduced-motion" else 1, variant_level=2)

    @dbus.service.signal(PORTAL, "ssv", rel_path_keyword="path")
    def SettingChanged(self, space, key, value, path=None):
        pass

    @dbus.service.method("org.gnome.SessionManager", "u", "b")
    def IsInhibited(self, flags):
        return answers["inhibited"]

    @dbus.service.method("org.freedesktop.UPower", "", "ao")
    def EnumerateDevices(self):
        return ["/org/battery"]

    @dbus.service.method(dbus.PROPERTIES_IFACE, "ss", "v")
    def Get(self, interface, name):
        return BATTERY[name]


def flip(*_):
    answers[sys.stdin.readline().strip()] ^= True
    services.SettingChanged("org.freedesktop.appearance", "reduced-motion", dbus.UInt32(answers["reduced"]),
                            path="/freedesktop/portal/desktop")
    return True


bus = dbus.SessionBus(mainloop=DBusGMainLoop())
services = Services(bus, "/org")
for name in ("org.freedesktop.portal.Desktop", "org.freedesktop.UPower", "org.gnome.SessionManager"):
    bus.request_name(name)
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, flip)
print("ready", flush=True)
GLib.MainLoop().run()

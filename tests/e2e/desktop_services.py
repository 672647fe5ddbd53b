"""Stands in for the desktop portal, UPower on battery, logind, and GNOME's and KDE's services.

Each line of input flips the answer of that name.
"""

import os
import sys
from collections import defaultdict

import dbus
import dbus.service
from dbus.mainloop.glib import DBusGMainLoop
from gi.repository import GLib

PORTAL = "org.freedesktop.portal.Settings"
BATTERY = {"Type": dbus.UInt32(2), "PowerSupply": True, "IsPresent": True, "State": dbus.UInt32(2),
           "Percentage": 50.0, "TimeToEmpty": dbus.Int64(3600)}
answers = defaultdict(bool, reduced="REDUCED_FROM_THE_START" in os.environ)


def tell_lock(name):
    """While the answer "note lock questions" is on, a file shows that someone has asked."""
    if answers["note lock questions"]:
        open(f"asked about {name}", "w").close()
    return answers[name]


class Services(dbus.service.FallbackObject):
    @dbus.service.method(PORTAL, "ss", "v")
    def Read(self, space, key):
        if key == "enable-animations":
            return dbus.Boolean(not answers["unanimated"], variant_level=2)
        return dbus.UInt32(answers["reduced"], variant_level=2)

    @dbus.service.signal(PORTAL, "ssv", rel_path_keyword="path")
    def SettingChanged(self, space, key, value, path=None):
        pass

    @dbus.service.method("org.gnome.SessionManager", "u", "b")
    def IsInhibited(self, flags):
        return answers["gnome video"] and flags == 8

    @dbus.service.method("org.gnome.ScreenSaver", "", "b")
    def GetActive(self):
        return tell_lock("gnome lock")

    @dbus.service.method("org.gnome.ScreenSaver")
    def Lock(self):
        open("asked-to-lock", "w").close()

    @dbus.service.signal("org.gnome.ScreenSaver", "b", rel_path_keyword="path")
    def ActiveChanged(self, active, path=None):
        pass

    @dbus.service.method("org.kde.Solid.PowerManagement.PolicyAgent", "u", "b")
    def HasInhibition(self, kinds):
        """A download is always under way."""
        return bool(kinds & 1 or (kinds & 4 and answers["kde video"]))

    @dbus.service.method("org.freedesktop.PowerManagement.Inhibit", "", "b")
    def HasInhibit(self):
        return True

    @dbus.service.method("org.freedesktop.UPower", "", "ao")
    def EnumerateDevices(self):
        return ["/org/battery"]

    @dbus.service.method(dbus.PROPERTIES_IFACE, "ss", "v")
    def Get(self, interface, name):
        return tell_lock("logind lock") if name == "LockedHint" else BATTERY[name]

    @dbus.service.signal(dbus.PROPERTIES_IFACE, "sa{sv}as", rel_path_keyword="path")
    def PropertiesChanged(self, interface, changed, dropped, path=None):
        pass


def flip(*_):
    answers[name := sys.stdin.readline().strip()] ^= True
    if name == "gnome lock":
        services.ActiveChanged(answers[name], path="/gnome/ScreenSaver")
    if name == "logind lock":
        services.PropertiesChanged("org.freedesktop.login1.Session", {"LockedHint": answers[name]}, [],
                                   path="/freedesktop/login1/session/c1")
    services.SettingChanged("org.freedesktop.appearance", "reduced-motion", dbus.UInt32(answers["reduced"]),
                            path="/freedesktop/portal/desktop")
    print("done", flush=True)
    return True


bus = dbus.SessionBus(mainloop=DBusGMainLoop())
services = Services(bus, "/org")
for name in ("freedesktop.portal.Desktop", "freedesktop.UPower", "freedesktop.login1", "freedesktop.PowerManagement",
             "gnome.SessionManager", "gnome.ScreenSaver", "kde.Solid.PowerManagement"):
    bus.request_name("org." + name)
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, flip)
print("ready", flush=True)
GLib.MainLoop().run()

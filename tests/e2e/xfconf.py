"""Stands in for Xfconf. Its first argument lists the properties to start with, in GVariant's text form."""

import json
import sys

from gi.repository import Gio, GLib

INTERFACE = """<node><interface name="org.xfce.Xfconf">
  <method name="GetProperty"><arg type="s"/><arg type="s"/><arg type="v" direction="out"/></method>
  <method name="SetProperty"><arg type="s"/><arg type="s"/><arg type="v"/></method>
  <method name="ResetProperty"><arg type="s"/><arg type="s"/><arg type="b"/></method>
</interface></node>"""
values = {key: GLib.Variant.parse(None, text) for key, text in json.loads(sys.argv[1]).items()}


def answer(_bus, _sender, _path, _interface, method, arguments, call):
    """Each change is printed as a line of JSON."""
    key = arguments[1]
    if method == "GetProperty":
        if key not in values:
            return call.return_dbus_error("org.xfce.Xfconf.Error.PropertyNotFound", "no such property")
        return call.return_value(GLib.Variant("(v)", (values[key],)))
    del values[key]
    if method == "SetProperty":
        values[key] = arguments.get_child_value(2).get_variant()
    print(json.dumps([key, values[key].print_(True) if key in values else None]), flush=True)
    call.return_value(None)


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/org/xfce/Xfconf", Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], answer)
Gio.bus_own_name_on_connection(bus, "org.xfce.Xfconf", 0, lambda *_: print("ready", flush=True))
GLib.MainLoop().run()

"""Stands in for the desktop portal's file dialog. Tests use `FileChooser`, which runs this file as the service."""

import json
import subprocess
import sys
from pathlib import Path

import dbus
import dbus.service
from dbus.mainloop.glib import DBusGMainLoop
from gi.repository import GLib

DESKTOP = "/org/freedesktop/portal/desktop"
REQUEST = "org.freedesktop.portal.Request"


class FileChooser:
    """The rig must have a bus, on which nothing else plays the portal."""

    def __init__(self, rig):
        self.log = rig.home / "file_chooser.log"
        self.log.write_text("")
        self.process = rig.start_unchecked(sys.executable, __file__, self.log, stdin=subprocess.PIPE,
                                           stdout=subprocess.PIPE)
        assert self.process.stdout.readline() == "ready\n"

    def dialogs(self):
        """All so far: each has its options, and "parent", "title" and a "state" of open, answered or closed."""
        return json.loads(self.log.read_text() or "[]")

    def choose(self, path):
        self.answer(0, [Path(path).as_uri()])

    def cancel(self):
        self.answer(1, [])

    def answer(self, code, uris):
        """To the latest dialog."""
        print(json.dumps([code, uris]), file=self.process.stdin, flush=True)
        assert self.process.stdout.readline() == "done\n"


class Request(dbus.service.Object):
    def __init__(self, portal, path, facts):
        super().__init__(portal.connection, path)
        self.portal, self.facts = portal, facts

    def end(self, state):
        self.remove_from_connection()
        self.facts["state"] = state
        self.portal.write_log()

    @dbus.service.method(REQUEST)
    def Close(self):
        self.end("closed")

    @dbus.service.signal(REQUEST, "ua{sv}")
    def Response(self, code, results):
        pass


class Portal(dbus.service.Object):
    def __init__(self, bus, log):
        super().__init__(bus, DESKTOP)
        self.log, self.requests = log, []

    def write_log(self):
        draft = self.log.with_suffix(".new")
        draft.write_text(json.dumps([request.facts for request in self.requests]))
        draft.replace(self.log)

    @dbus.service.method("org.freedesktop.portal.FileChooser", "ssa{sv}", "o", sender_keyword="sender",
                         byte_arrays=True)
    def OpenFile(self, parent, title, options, sender):
        facts = {**options, "parent": parent, "title": title, "state": "open"}
        if "current_folder" in options:
            facts["current_folder"] = options["current_folder"][:-1].decode(errors="surrogateescape")
        path = f"{DESKTOP}/request/{sender[1:].replace('.', '_')}/{options['handle_token']}"
        self.requests.append(Request(self, path, facts))
        self.write_log()
        return path

    def answer(self, *_):
        code, uris = json.loads(sys.stdin.readline())
        self.requests[-1].Response(code, {"writable": False, "uris": dbus.Array(uris, "s")})
        self.requests[-1].end("answered")
        print("done", flush=True)
        return True


def serve():
    bus = dbus.SessionBus(mainloop=DBusGMainLoop())
    portal = Portal(bus, Path(sys.argv[1]))
    bus.request_name("org.freedesktop.portal.Desktop")
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, portal.answer)
    print("ready", flush=True)
    GLib.MainLoop().run()


if __name__ == "__main__":
    serve()

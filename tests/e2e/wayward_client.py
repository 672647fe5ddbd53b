"""Stands in for a Lull that has gone wrong under a plug-in. It shows red, and then listens or floods.

usage: wayward_client.py listen|flood MONITOR [LULL'S FLAGS...]
It speaks Wayland's wire format itself, so that it needs nothing but Python.
"""

import itertools
import os
import socket
import struct
import sys

mode, monitor, *flags = sys.argv[1:]
name = flags[flags.index("--plug-in") + 1]
if name == "-":
    server = socket.socket(fileno=int(os.environ["WAYLAND_SOCKET"]))
else:
    server = socket.socket(socket.AF_UNIX)
    server.connect(f"{os.environ['XDG_RUNTIME_DIR']}/{name}")
stream = server.makefile("rb")
ids = itertools.count(2)
DISPLAY, SIDE = 1, 256


def message(target, opcode, *arguments):
    body = b"".join(struct.pack("I", len(value) + 1) + value.encode().ljust(len(value) // 4 * 4 + 4, b"\0")
                    if isinstance(value, str) else struct.pack("i", value) for value in arguments)
    return struct.pack("IHH", target, opcode, 8 + len(body)) + body


def send(*words):
    server.sendall(message(*words))


def create(target, opcode, *arguments):
    send(target, opcode, new := next(ids), *arguments)
    return new


def events():
    while header := stream.read(8):
        target, opcode, size = struct.unpack("IHH", header)
        yield target, opcode, stream.read(size - 8)
    sys.exit()


def catch_up():
    done = create(DISPLAY, 0)
    return list(itertools.takewhile(lambda event: event[0] != done, events()))


def bind(interface):
    send(registry, 0, numbers[interface], interface, 1, new := next(ids))
    return new


registry = create(DISPLAY, 1)
numbers = {body[8:body.index(0, 8)].decode(): struct.unpack_from("I", body)[0]
           for target, _, body in catch_up() if target == registry}
compositor, shm, shell, seat = map(bind, ["wl_compositor", "wl_shm", "xdg_wm_base", "wl_seat"])
devices = {create(seat, 0): "pointer", create(seat, 1): "keyboard"}
surface = create(compositor, 0)
window = create(shell, 2, surface)
send(create(window, 1), 2, monitor)
send(surface, 6)
send(window, 4, struct.unpack("i", next(body for target, _, body in events() if target == window))[0])

pixels = os.memfd_create("red")
size = os.write(pixels, struct.pack("I", 0xffc80000) * SIDE * SIDE)
socket.send_fds(server, [message(shm, 0, pool := next(ids), size)], [pixels])
picture = create(pool, 0, 0, SIDE, SIDE, 4 * SIDE, 1)
frame = message(surface, 1, picture, 0, 0) + message(surface, 2, 0, 0, SIDE, SIDE) + message(surface, 6)
server.sendall(frame)

if mode == "listen":
    with open(os.path.expanduser("~/heard"), "w", buffering=1) as heard:
        for target, opcode, _ in events():
            if target in devices and (devices[target], opcode) != ("keyboard", 0):  # that is only the layout
                print(devices[target], opcode, file=heard)
elif os.fork() == 0:
    while server.recv(1 << 16):  # a client that does not read would only be disconnected
        pass
else:
    while True:
        server.sendall(frame * 1000)

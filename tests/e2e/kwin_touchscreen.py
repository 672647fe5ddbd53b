"""Taps KWin's stand-in for a touchscreen at each line of input. The few messages that it takes are written out."""

import os
import socket
import struct
import sys

DISPLAY, REGISTRY, DEVICE = 1, 2, 3
GET_REGISTRY, BIND, AUTHENTICATE, TOUCH_DOWN, TOUCH_UP, TOUCH_FRAME = 1, 0, 0, 4, 6, 8
INTERFACE = struct.pack("I", 24) + b"org_kde_kwin_fake_input\0"


def numbers(*values):
    return struct.pack(f"{len(values)}I", *values)


def send(target, request, arguments=b""):
    kwin.sendall(struct.pack("IHH", target, request, 8 + len(arguments)) + arguments)


kwin = socket.socket(socket.AF_UNIX)
kwin.settimeout(40)
kwin.connect(os.path.join(os.environ["XDG_RUNTIME_DIR"], os.environ["WAYLAND_DISPLAY"]))
send(DISPLAY, GET_REGISTRY, numbers(REGISTRY))
offers = b""
while INTERFACE not in offers:
    offers += kwin.recv(4096) or sys.exit("KWin has gone")
name = offers.split(INTERFACE)[0][-4:]
send(REGISTRY, BIND, name + INTERFACE + numbers(2, DEVICE))
send(DEVICE, AUTHENTICATE, 2 * (numbers(4) + b"any\0"))
for _ in sys.stdin:
    send(DEVICE, TOUCH_DOWN, numbers(0, 99 << 8, 99 << 8))
    send(DEVICE, TOUCH_FRAME)
    send(DEVICE, TOUCH_UP, numbers(0))
    send(DEVICE, TOUCH_FRAME)

"""Small clips, made as phones and editors make them, whose frames are easy to tell apart."""

import struct
import subprocess

from PIL import Image

from common import LULL
from photos import PHOTOS

SIZE = (160, 90)
BITS = 10
BT709 = "scale=out_color_matrix=bt709,format=yuv420p,setparams=colorspace=bt709"
WHOLE = ["--photos-fit", "whole", "--photos-border", "black"]


def encode(file, frames, *options, fps=10, filters=BT709, size=SIZE, layout="rgb24", inputs=()):
    """The frames are raw bytes. The options come last, and so may choose another encoder."""
    file.parent.mkdir(parents=True, exist_ok=True)
    encoder = ["libvpx-vp9", "-cpu-used", 8] if file.suffix == ".webm" else ["libx264", "-preset", "veryfast"]
    command = ["ffmpeg", "-v", "error", "-y", "-f", "rawvideo", "-pix_fmt", layout, "-s", "{}x{}".format(*size),
               "-r", fps, "-i", "-", *inputs, "-vf", filters, "-crf", 8, "-c:v", *encoder, *options, f"file:{file}"]
    subprocess.run(list(map(str, command)), input=b"".join(frames), check=True)
    return file


def stripes(colors, size=SIZE):
    row = Image.new("RGB", (len(colors), 1))
    row.putdata(colors)
    return row.resize(size, Image.NEAREST)


def stripes_in(picture, count):
    return [picture.getpixel(((i + 0.5) * picture.width // count, picture.height // 2))[:3] for i in range(count)]


def numbered(file, count, *options, first=1, **more):
    """Each frame has its number in black and white stripes."""
    frames = (stripes([(255 * (number >> bit & 1),) * 3 for bit in range(BITS)]).tobytes()
              for number in range(first, first + count))
    return encode(file, frames, *options, **more)


def number_in(picture):
    """0 unless it is a frame of a numbered clip."""
    colors = stripes_in(picture, BITS)
    if any(max(color) > 20 and min(color) < 235 for color in colors):
        return 0
    return sum(1 << bit for bit, color in enumerate(colors) if color[0] > 128)


def exported_numbers(rig, *flags):
    rig.output("rm", "-rf", "frames")
    rig.output(LULL, "render", *PHOTOS, "--size", "160x90", "-o", "frames/%04d.png", *flags)
    return [number_in(Image.open(file)) for file in sorted((rig.home / "frames").iterdir())]


def turn(file, degrees):
    """Marks an MP4 as a phone does that was held that way, to be turned clockwise."""
    cos, sin = {90: (0, 1), 180: (-1, 0), 270: (0, -1)}[degrees]
    data = bytearray(file.read_bytes())
    struct.pack_into(">5i", data, data.rindex(b"tkhd") + 44, cos << 16, sin << 16, 0, -sin << 16, cos << 16)
    file.write_bytes(data)


def stand_in(rig, script):
    """Returns the options for a Lull whose ffmpeg is that shell script. Within it, `ffmpeg` is the real one."""
    program = rig.home / "stand-ins/ffmpeg"
    program.parent.mkdir(exist_ok=True)
    program.write_text(f'#!/bin/bash\nPATH=${{PATH#*:}}\n{script}\n')
    program.chmod(0o755)
    return {"env": {**rig.env, "PATH": f"{program.parent}:{rig.env['PATH']}"}}

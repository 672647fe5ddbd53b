import json
import signal
import subprocess

import pytest
from PIL import Image, ImageChops, ImageStat

from common import LULL, refusal, save_settings
from rig import wait_until

SMALL = ["render", "--seed", "a", "--size", "161x91"]


def frames(rig, folder, *flags):
    rig.output(LULL, *SMALL, *flags, "-o", f"{folder}/%04d.png")
    return [Image.open(file).copy() for file in sorted((rig.home / folder).iterdir())]


def difference(a, b):
    return sum(ImageStat.Stat(ImageChops.difference(a, b)).mean)


@pytest.mark.parametrize("name, codec", [("a $(b).mp4", "h264"), ("-c.webm", "vp9"), ("d%d.gif", "gif")])
def test_clips_have_every_frame(rig, name, codec):
    rig.output(LULL, *SMALL, "--duration", "1s", "--fps", 25, "-o", f"./{name}")
    probe = rig.output("ffprobe", "-count_frames", "-show_streams", "-of", "json", f"file:{name}")
    stream = json.loads(probe)["streams"][0]
    assert (stream["codec_name"], stream["nb_read_frames"]) == (codec, "25")
    assert [file.name for file in rig.home.iterdir()] == [name]


def test_y4m_on_standard_output(rig):
    video = rig.run(LULL, *SMALL, "--duration", "0.5s", "-o", "-", text=False).stdout
    assert video.startswith(b"YUV4MPEG2 W161 H91 F60:1") and video.count(b"FRAME\n") == 30


def test_frames_are_exact_at_any_rate(rig):
    fast = frames(rig, "fast", "--duration", "1s")
    assert frames(rig, "slow", "--duration", "1s", "--fps", 30) == fast[::2]
    rig.output(LULL, *SMALL, "--at", 0.5, "-o", "one.png")
    assert Image.open(rig.home / "one.png").copy() == fast[30]


def test_a_saved_dimming_does_not_darken_a_file(rig):
    plain = frames(rig, "plain", "--duration", 0.02, "--at", 20)
    save_settings(rig, "dim-after = 1")
    assert frames(rig, "saved", "--duration", 0.02, "--at", 20) == plain
    assert frames(rig, "flag", "--duration", 0.02, "--at", 20, "--dim-after", 1) != plain


def test_a_loop_has_no_jump(rig):
    plain = frames(rig, "plain", "--duration", "2s")
    loop = frames(rig, "loop", "--duration", "2s", "--loop")
    usual = max(difference(a, b) for a, b in zip(plain, plain[1:]))
    assert difference(loop[-1], loop[0]) <= 1.5 * usual < difference(plain[-1], plain[0])


def test_transparency_in_png_and_webm(rig):
    rig.output(LULL, *SMALL, "--scene", "bounce", "--transparent", "-o", "direct.png")
    rig.output(LULL, *SMALL, "--scene", "bounce", "--transparent", "--duration", 0.1, "-o", "clip.webm")
    rig.output("ffmpeg", "-c:v", "libvpx-vp9", "-i", "clip.webm", "-frames:v", 1, "decoded.png")
    for name in ("direct.png", "decoded.png"):
        least, most = Image.open(rig.home / name).getchannel("A").getextrema()
        assert least < 5 and most > 200
    assert "transparent" in refusal(rig, *SMALL, "--transparent", "-o", "clip.mp4")


@pytest.mark.parametrize("script, cause", [
    (None, "install it"), ("#!/bin/sh\necho no such codec >&2; exit 1", "codec")])
def test_trouble_with_ffmpeg_is_explained_and_harms_nothing(rig, script, cause):
    (rig.home / "bin").mkdir()
    if script:
        (rig.home / "bin/ffmpeg").write_text(script)
        (rig.home / "bin/ffmpeg").chmod(0o755)
    (rig.home / "clip.mp4").write_text("precious")
    assert cause in refusal(rig, *SMALL, "-o", "clip.mp4", status=1, env={**rig.env, "PATH": str(rig.home / "bin")})
    assert (rig.home / "clip.mp4").read_text() == "precious"
    assert len(list(rig.home.iterdir())) == 2


@pytest.mark.parametrize("output, old", [("clip.mp4", "clip.mp4"), ("%04d.png", "0001.png")])
def test_an_interrupted_export_leaves_what_was_there(rig, output, old):
    (rig.home / old).write_text("precious")
    lull = rig.start(LULL, *SMALL, "--duration", "5h", "-o", output, stderr=subprocess.DEVNULL, status=1)
    wait_until(lambda: any(file.stat().st_size > 0 for file in rig.home.glob(".lull-*")))
    lull.send_signal(signal.SIGINT)
    assert lull.wait(30) == 1
    assert [(file.name, file.read_text()) for file in rig.home.iterdir()] == [(old, "precious")]

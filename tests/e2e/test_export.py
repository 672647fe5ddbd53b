import json
import os
import resource
import shutil
import signal
import subprocess

import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat

from common import LULL, goes_on, refusal, save_settings
from rig import wait_until

SMALL = ["render", "--seed", "a", "--size", "161x91"]


def frames(rig, folder, *flags):
    rig.output(LULL, *SMALL, *flags, "-o", f"{folder}/%04d.png")
    return [Image.open(file).copy() for file in sorted((rig.home / folder).iterdir())]


def stream_of(rig, name):
    probe = rig.output("ffprobe", "-count_frames", "-show_streams", "-of", "json", f"file:{name}")
    return json.loads(probe)["streams"][0]


def difference(a, b):
    return sum(ImageStat.Stat(ImageChops.difference(a, b)).mean)


@pytest.mark.parametrize("name, codec", [("a $(b).mp4", "h264"), ("-c.webm", "vp9"), ("d%d.gif", "gif")])
def test_clips_have_every_frame(rig, name, codec):
    rig.output(LULL, *SMALL, "--duration", "1s", "--fps", 25, "-o", f"./{name}")
    stream = stream_of(rig, name)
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


@pytest.mark.parametrize("name", ["c.mp4", "c.webm"])
def test_a_clip_has_the_same_pixels_with_any_number_of_cores(rig, name):
    """More cores than this machine has are played by giving ffmpeg more threads."""
    def checksum(**options):
        assert rig.run(LULL, *SMALL, "--size", "640x480", "--at", 3, "--duration", 0.5, "-o", name,
                       **options).returncode == 0
        return rig.output("ffmpeg", "-i", name, "-f", "md5", "-")
    most_threads = ('words=(); for word; do [[ $last == -threads ]] && word=16; words+=("$word"); last=$word; done; '
                    f'exec {shutil.which("ffmpeg")} "${{words[@]}}"')
    one_core = checksum(preexec_fn=lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]))
    assert one_core == checksum() == checksum(env=with_ffmpeg(rig, most_threads))


def test_a_saved_dimming_does_not_darken_a_file(rig):
    plain = frames(rig, "plain", "--duration", 0.02, "--at", 20)
    save_settings(rig, "dim-after = 1")
    assert frames(rig, "saved", "--duration", 0.02, "--at", 20) == plain
    assert frames(rig, "flag", "--duration", 0.02, "--at", 20, "--dim-after", 1) != plain


def test_the_rain_loops_with_no_jump_and_no_double_exposure(rig):
    loop = frames(rig, "loop", "--duration", "2s", "--loop", "--size", "480x270", "--fps", 20)
    steps = [difference(a, b) for a, b in zip(loop, loop[1:])]
    assert 0.8 * min(steps) <= difference(loop[-1], loop[0]) <= 1.2 * max(steps)
    # A dissolve would dim every head.
    assert all(frame.getchannel("R").getextrema()[1] > 220 for frame in loop)


@pytest.mark.parametrize("flags", [["--scene", "space"], ["--scene", "matrix,space", "--cycle", "2s", "--at", 1]])
def test_any_other_loop_dissolves_into_its_start(rig, flags):
    plain = frames(rig, "plain", *flags, "--duration", "2s")
    loop = frames(rig, "loop", *flags, "--duration", "2s", "--loop")
    assert loop[-1] == plain[-1]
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


def test_a_transparent_clip_has_alpha_in_every_frame(rig):
    (rig.home / "wall").mkdir()
    (rig.home / "wall/scene.lua").write_text("return {api = 1, draw = function(g) g.rect(0, 0, 999, 999) end}")
    flags = ["--scene", "./wall", "--duration", 0.02]
    assert [frames(rig, "a", *flags)[0].mode, frames(rig, "b", *flags, "--transparent")[0].mode] == ["RGB", "RGBA"]


@pytest.mark.parametrize("name", ["c.mp4", "c.webm", "c.gif", "c.y4m"])
@pytest.mark.parametrize("size", ["64x36", "65x37", "1280x720"])
def test_a_pure_colour_comes_back(rig, name, size):
    """Within the rounding of 8-bit video."""
    colors = ["#ff0000", "#30c060", "#00ff00", "#0000ff", "#ffffff", "#000000", "#808080"]
    for color in colors if size == "64x36" else colors[:2]:
        flags = ["render", "--scene", "bounce", "--size", size, "--bounce-background", color, "--no-bounce-counters",
                 "--bounce-size", 5, "--bounce-start", "0,0", "--duration", 0.04]
        if name.endswith("y4m"):
            (rig.home / name).write_bytes(rig.run(LULL, *flags, "-o", "-", text=False).stdout)
        else:
            rig.output(LULL, *flags, "-o", name)
        rig.output("ffmpeg", "-y", "-i", name, "-frames:v", 1, "-sws_flags", "accurate_rnd+full_chroma_int", "back.png")
        back = Image.open(rig.home / "back.png").convert("RGB")
        for place in ((back.width - 1, back.height - 9), (back.width - 9, back.height - 1)):
            assert back.getpixel(place) == pytest.approx(ImageColor.getrgb(color), abs=2)


@pytest.mark.parametrize("name", ["c.mp4", "c.webm"])
def test_a_clip_says_what_its_colours_are(rig, name):
    rig.output(LULL, *SMALL, "--duration", 0.1, "-o", name)
    stream = stream_of(rig, name)
    assert [stream[f"color_{key}"] for key in ("range", "space", "primaries", "transfer")] == [
        "tv", "bt709", "bt709", "iec61966-2-1"]


def with_ffmpeg(rig, script):
    (rig.home / "bin").mkdir()
    if script:
        (rig.home / "bin/ffmpeg").write_text(f"#!/bin/bash\n{script}")
        (rig.home / "bin/ffmpeg").chmod(0o755)
    return {**rig.env, "PATH": str(rig.home / "bin")}


@pytest.mark.parametrize("script, cause", [
    (None, "install it"), ("echo no such codec >&2; exit 1", "no such codec"),
    ("printf 'lots\\n%.0s' {1..100000} >&2; exit 1", "lots"),
    (f'exec {shutil.which("ffmpeg")} "${{@/lib*264/absent}}"', "can't encode H.264")])
def test_trouble_with_ffmpeg_is_explained_and_harms_nothing(rig, script, cause):
    (rig.home / "clip.mp4").write_text("precious")
    assert cause in refusal(rig, *SMALL, "-o", "clip.mp4", status=1, env=with_ffmpeg(rig, script))
    assert (rig.home / "clip.mp4").read_text() == "precious"
    assert len(list(rig.home.iterdir())) == 2


def test_without_libx264_openh264_serves(rig):
    """Debian's ffmpeg lacks OpenH264, so there libx264 answers to its name."""
    stand_in = "libopenh264" if "libopenh264" in rig.output("ffmpeg", "-encoders") else "libx264"
    script = f'set -- "${{@/libx264/absent}}"; exec {shutil.which("ffmpeg")} "${{@/libopenh264/{stand_in}}}"'
    assert rig.run(LULL, *SMALL, "--duration", 1, "-o", "c.mp4", env=with_ffmpeg(rig, script)).returncode == 0
    stream = stream_of(rig, "c.mp4")
    assert (stream["codec_name"], stream["nb_read_frames"]) == ("h264", "60")


def test_a_gif_gives_ffmpeg_one_input_whatever_its_folder_is_called(rig):
    """With a second, ffmpeg now and then holds every frame in memory."""
    folder = rig.home / "a 'b', [c];d:e=f\\g %d"
    folder.mkdir()
    script = f'echo "$@" >>{rig.home}/calls; exec {shutil.which("ffmpeg")} "$@"'
    assert rig.run(LULL, *SMALL, "--duration", 1, "--fps", 10, "-o", folder / "c.gif",
                   env=with_ffmpeg(rig, script)).returncode == 0
    assert Image.open(folder / "c.gif").n_frames == 10
    assert [call.count(" -i ") for call in (rig.home / "calls").read_text().splitlines()] == [1, 1]


def contents(rig):
    return [(file.name, file.read_text()) for file in rig.home.iterdir()]


@pytest.mark.parametrize("output, old", [
    ("c.mp4", "c.mp4"), ("c.webm", "c.webm"), ("c.gif", "c.gif"), ("c.png", "c.png"), ("%d.png", "1.png")])
def test_a_full_disk_leaves_the_old_file(rig, output, old):
    words = [*SMALL, *([] if output == "c.png" else ["--duration", 0.3]), "-o", output]
    rig.output(LULL, *words)
    whole = max(file.stat().st_size for file in rig.home.iterdir())
    for file in rig.home.iterdir():
        file.unlink()
    (rig.home / old).write_text("precious")
    for room in (0, 100, whole // 2, whole - 1):
        said = refusal(rig, *words, status=1,
                       preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
        assert "File too large" in said and ".part" not in said
        assert contents(rig) == [(old, "precious")]


@pytest.mark.parametrize("output, old", [("c.mp4", "c.mp4"), ("c.png", "c.png"), ("%d.png", "3.png")])
def test_a_read_only_or_hard_linked_file_is_not_replaced(rig, output, old):
    words = [*SMALL, *([] if output == "c.png" else ["--duration", 0.1]), "-o", output]
    (rig.home / old).write_text("precious")
    (rig.home / old).chmod(0o444)
    assert "read-only" in refusal(rig, *words, status=1)
    (rig.home / old).chmod(0o644)
    os.link(rig.home / old, rig.home / "twin")
    assert "hard link" in refusal(rig, *words, status=1)
    assert sorted(contents(rig)) == [(old, "precious"), ("twin", "precious")]


def start_long_export(rig, output, **options):
    lull = rig.start(LULL, *SMALL, "--duration", "5h", "-o", output, stderr=subprocess.DEVNULL, status=1, **options)
    wait_until(lambda: any(rig.home.rglob(".lull-*")))
    return lull


@pytest.mark.parametrize("output", ["old.mp4", "old.gif", "%d.png", "new/er/%04d.png"])
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT])
def test_an_interrupted_export_leaves_what_was_there(rig, output, ending):
    old = output if output.startswith("old") else "1.png"
    (rig.home / old).write_text("precious")
    lull = start_long_export(rig, output, preexec_fn=lambda: signal.signal(ending, signal.SIG_DFL))
    lull.send_signal(ending)
    assert lull.wait(30) == 1
    assert contents(rig) == [(old, "precious")]


@pytest.mark.parametrize("flags", [["-o", "1.png"], ["--duration", 0.01, "-o", "%d.png"]])
def test_a_signal_during_the_last_picture_counts_too(rig, flags):
    (rig.home / "1.png").write_text("precious")
    lull = rig.start(LULL, "render", "--size", "10000x6000", *flags, stderr=subprocess.DEVNULL, status=1)
    wait_until(lambda: any(file.is_file() for file in rig.home.glob(".lull-*")))
    lull.terminate()
    assert lull.wait(120) == 1
    assert contents(rig) == [("1.png", "precious")]


def test_under_nohup_an_export_outlasts_its_terminal(rig):
    lull = start_long_export(rig, "%d.png", preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
    lull.send_signal(signal.SIGHUP)
    assert goes_on(lull, lambda: len(os.listdir(next(rig.home.glob(".lull-*/")))))


@pytest.mark.parametrize("output, names", [
    ("50%discount.png", ["50%discount.png"]), ("5%dé.png", ["5%dé.png"]), ("frame%d.png", ["frame1.png", "frame2.png"]),
    ("%d_a.png", ["1_a.png", "2_a.png"]), ("5%deal-%d.png", ["5%deal-1.png", "5%deal-2.png"]),
    ("a%d0%b6.png", ["a%d0%b6.png"]), ("%02dx.png", ["01x.png", "02x.png"])])
def test_what_counts_as_a_frame_number(rig, output, names):
    rig.output(LULL, *SMALL, *(["--duration", 2, "--fps", 1] if len(names) > 1 else []), "-o", output)
    assert sorted(os.listdir(rig.home)) == names


def test_frames_left_from_a_longer_run_are_named_and_kept(rig):
    said = [rig.run(LULL, *SMALL, "--fps", 1, "--duration", count, "-o", "%04d.png") for count in (5, 5, 2)]
    assert [(each.returncode, each.stderr) for each in said[:2]] == [(0, "")] * 2
    assert said[2].returncode == 0 and "0002.png" in said[2].stderr and "up to 0005.png" in said[2].stderr
    assert len(os.listdir(rig.home)) == 5

    (rig.home / "0003.png").rename(rig.home / "0009.png.old")
    assert "up to 0005.png" in rig.run(LULL, *SMALL, "--fps", 1, "--duration", 2, "-o", "%04d.png").stderr


def test_a_frame_that_is_a_link_stays_one(rig):
    (rig.home / "1.png").symlink_to("real.png")
    rig.output(LULL, *SMALL, "--duration", 0.01, "-o", "%d.png")
    assert (rig.home / "1.png").is_symlink() and Image.open(rig.home / "real.png").size == (161, 91)

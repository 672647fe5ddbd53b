"""What the photos make of clips, in runs without a display."""

import math
import os
import shutil
import socket
import struct
from pathlib import Path

import pytest
from PIL import Image

from clips import BT709, SIZE, WHOLE, encode, exported_numbers, number_in, numbered, stripes, stripes_in, turn
from common import LULL, inspect, refusal
from photos import PHOTOS, add_photos, color_at, render, showing

PATCHES = [(0, 0, 0), (255, 255, 255), (200, 40, 30), (40, 190, 60), (30, 60, 210), (128, 128, 128), (224, 172, 140),
           (20, 20, 20)]
TONE = ["-f", "lavfi", "-i", "sine=d=2"]


def frame_of(rig, file, *flags, size="160x90"):
    return render(rig, "--photos-from", file, "--size", size, *flags)


def worst_error(picture, colors):
    return max(abs(a - b) for seen, color in zip(stripes_in(picture, len(colors)), colors) for a, b in zip(seen, color))


def marked(matrix, tag, levels="tv", layout="yuv420p"):
    return (f"scale=out_color_matrix={matrix}:out_range={levels},format={layout},"
            f"setparams=colorspace={tag}:range={levels}")


@pytest.mark.parametrize("name, size, filters", [
    ("601.mp4", (1280, 720), marked("bt601", "smpte170m")),
    ("709.MOV", SIZE, marked("bt709", "bt709")),
    ("709 full.mp4", SIZE, marked("bt709", "bt709", "pc")),
    ("601 full.mkv", (320, 180), marked("bt601", "bt470bg", "pc", "yuvj420p")),
    ("709 full.webm", SIZE, marked("bt709", "bt709", "pc")),
    ("small, unmarked.mp4", SIZE, marked("bt601", "unknown")),
    ("large, unmarked.mp4", (1280, 720), marked("bt709", "unknown")),
    ("shrunk.mp4", (1280, 720), marked("bt709", "bt709")),
    ("odd.webm", (159, 89), marked("bt709", "bt709")),
    ("-deep: 4.2.2 %d.mkv", (161, 91), marked("bt709", "bt709", layout="yuv444p10le")),
])
def test_colours_follow_the_matrix_and_the_range(rig, name, size, filters):
    clip = encode(rig.home / name, [stripes(PATCHES, size).tobytes()] * 2, filters=filters, size=size)
    assert worst_error(frame_of(rig, str(clip).replace(",", ",,")), PATCHES) <= 4


def test_a_clip_in_rgb_keeps_its_colours(rig):
    clip = encode(rig.home / "titles.mov", [stripes(PATCHES, (1280, 720)).tobytes()] * 2, "-c:v", "png", filters="null",
                  size=(1280, 720))
    assert worst_error(frame_of(rig, clip), PATCHES) <= 4


def hdr_signal(color, curve):
    """The colour as it is put in an HDR clip, with white at 203 nits, by ITU-R BT.2087, BT.2100 and BT.2408."""
    light = [((level / 255 + 0.055) / 1.055) ** 2.4 if level > 10 else level / 255 / 12.92 for level in color]
    rows = [(0.6274, 0.3293, 0.0433), (0.0691, 0.9195, 0.0114), (0.0164, 0.0880, 0.8956)]
    nits = [203 * sum(weight * part for weight, part in zip(row, light)) for row in rows]
    if curve == "smpte2084":
        powers = [(part / 10000) ** 0.1593017578125 for part in nits]
        return [((0.8359375 + 18.8515625 * power) / (1 + 18.6875 * power)) ** 78.84375 for power in powers]
    luminance = max(1e-9, (0.2627 * nits[0] + 0.678 * nits[1] + 0.0593 * nits[2]) / 1000)
    scene = [part / 1000 * luminance ** (-0.2 / 1.2) for part in nits]
    return [(3 * part) ** 0.5 if part <= 1 / 12 else 0.17883277 * math.log(12 * part - 0.28466892) + 0.55991073
            for part in scene]


@pytest.mark.parametrize("curve", ["arib-std-b67", "smpte2084"])
def test_hdr_is_not_washed_out(rig, curve):
    colors = [(0, 0, 0), (30, 30, 30), (128, 128, 128), (180, 50, 40), (60, 160, 70), (50, 80, 180), (185, 140, 110)]
    signals = [hdr_signal(color, curve) for color in [*colors, (255, 255, 255), (400, 400, 400)]] + [[1, 1, 1]]
    row = b"".join(struct.pack("<3H", *(round(65535 * part) for part in signal)) * 16 for signal in signals)
    clip = encode(rig.home / "phone.mov", [row * 90] * 2, "-c:v", "libx265", "-x265-params", "log-level=error",
                  layout="rgb48le", filters=marked("bt2020", "bt2020nc", layout="yuv420p10le")
                  + f":color_primaries=bt2020:color_trc={curve}")
    seen = stripes_in(frame_of(rig, clip), 10)
    assert max(abs(a - b) for pair in zip(seen, colors) for a, b in zip(*pair)) <= 6
    paper, highlight, peak = (color[1] for color in seen[7:])
    assert paper == pytest.approx(222, abs=3) and highlight == pytest.approx(246, abs=3) and peak > 252


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_turned_clip_stands_upright(rig, degrees):
    stored = stripes(PATCHES)
    clip = encode(rig.home / "phone.mp4", [stored.tobytes()] * 2)
    turn(clip, degrees)
    shown = frame_of(rig, clip, *WHOLE, size="160x160").rotate(degrees)
    assert worst_error(shown, PATCHES) <= 4
    assert shown.crop((20, 0, 40, 160)).getbbox() == (0, 35, 20, 125)


def test_wide_pixels_are_stretched_and_a_narrow_clip_has_a_blurred_border(rig):
    clip = encode(rig.home / "dv.mov", [Image.new("RGB", (90, 90), "white").tobytes()] * 2, size=(90, 90),
                  filters=f"{BT709},setsar=16/9")
    assert frame_of(rig, clip, *WHOLE, size="160x160").point(lambda level: level > 128).getbbox() == (0, 35, 160, 125)
    encode(clip, [Image.new("RGB", (50, 90), color).tobytes() for color in ("red", "blue")], size=(50, 90))
    for seconds, channel in ((0, 0), (0.1, 2)):
        border = frame_of(rig, clip, "--at", seconds).getpixel((10, 45))
        assert 100 < border[channel] < 130 and sum(border) < 140


@pytest.mark.parametrize("name, rate, fps", [("film.mp4", "24000/1001", 24000 / 1001), ("pal.mkv", 25, 25),
                                             ("phone.mov", 30, 30), ("game.webm", 60, 60)])
def test_frames_keep_their_times_and_a_lone_clip_loops_with_no_gap(rig, name, rate, fps):
    count = round(fps / 2)
    numbered(rig.home / name, count, fps=rate)
    assert exported_numbers(rig, "--photos-from", name, "--duration", 1.4) == [
        1 + int((frame % 30 / 60 + 0.002) * fps) if name != "pal.mkv" else 1 + int((2 * frame % 58 / 120 + 0.002) * fps)
        for frame in range(84)]


def test_a_varying_rate_is_kept_and_at_finds_the_frame_that_still_shows(rig):
    """Its frames begin at 0, 0.1, 0.4, 0.9, 1.6 and 2.5 s."""
    numbered(rig.home / "squares.mkv", 6, "-fps_mode", "passthrough", "-g", 3, filters=f"{BT709},setpts=N*N")
    numbers = exported_numbers(rig, "--photos-from", "squares.mkv", "--fps", 10, "--duration", 2.6)
    assert numbers == [1 + math.isqrt(tenth) for tenth in range(26)]
    for seconds, number in ((1.5, 4), (1.6, 5), (2.6 * 1000 + 0.5, 3)):
        assert number_in(frame_of(rig, "squares.mkv", "--at", seconds)) == number


def test_a_clip_plays_whole_and_the_next_item_follows(rig):
    folder = add_photos(rig.home / "Pictures", "red", "green")
    numbered(folder / "1 z.mp4", 50, "-shortest", inputs=["-f", "lavfi", "-i", "sine"])
    flags = ["--photos-order", "name", "--photos-every", 2, "--size", "160x90"]
    # The photo's time is up at 1.5 s, and the clip has faded in at 2 s.
    assert [number_in(render(rig, *flags, "--at", at)) for at in (2, 6.4)] == [6, 50]
    assert showing(rig, *flags, "--at", 6.9) == [str(folder / "1 z.mp4")]
    assert color_at(render(rig, *flags, "--at", 7)) == "green"
    assert color_at(render(rig, *flags, "--at", 3, "--no-photos-videos")) == "green"
    assert {number_in(render(rig, *flags, "--at", at, "--reduced-motion", "on")) for at in (2, 3.4)} == {17}


def test_the_clock_the_caption_and_a_playlists_fade_lie_over_a_clip(rig):
    clip = encode(rig.home / "blue.mp4", [Image.new("RGB", SIZE, (0, 0, 200)).tobytes()] * 30)
    plain = frame_of(rig, clip, size="320x180")
    assert len(frame_of(rig, clip, "--clock", "24h", "--caption", "Hello", size="320x180").getcolors(9999)) > 50
    assert len(plain.crop((2, 2, 318, 178)).getcolors()) == 1
    faded = frame_of(rig, clip, "--scene", "photos,bounce", "--cycle", 10, "--at", 10.75, "--bounce-background", "red")
    red, _, blue = max(faded.getcolors(9999))[1]
    assert abs(red - 128) < 8 and abs(blue - 100) < 8


def test_each_promo_gets_its_turn_in_a_playlist(rig):
    for number in (1, 2):
        numbered(rig.home / f"Pictures/{number}.mp4", 20, fps=1)
    flags = ["--scene", "photos,bounce", "--cycle", 20, "--photos-order", "name"]
    assert [Path(showing(rig, *flags, "--at", at)[0]).name for at in (5, 45, 85)] == ["1.mp4", "2.mp4", "1.mp4"]


def test_live_photos_and_screen_recordings_are_left_out(rig):
    folder = add_photos(rig.home / "Pictures", "red", "green")
    short, long = numbered(rig.home / "short.mov", 30), numbered(folder / "2 green.mp4", 60)
    for name in ("1 red.MOV", "1 red_HEVC.MOV", "Screencast from 2026-03-05.mp4", "RPReplay_Final1.MP4",
                 "screen-20260305-101500.mp4", "Screen Recordings/a.mp4"):
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copy(short, folder / name)
    (folder / "1 red.mp4").symlink_to(short)
    assert inspect(rig, *PHOTOS)["state"]["count"] == 3
    assert showing(rig, "--photos-order", "name", "--photos-every", 2, "--at", 3) == [str(long)]
    assert showing(rig, "--photos-from", folder / "1 red.MOV") == [str(folder / "1 red.MOV")]


def test_clips_sort_by_when_they_were_taken(rig):
    for name, year in (("a.mp4", 2021), ("b.mov", 2019)):
        numbered(rig.home / "Pictures" / name, 2, "-metadata", f"creation_time={year}-03-05T12:00:00Z")
    assert Path(showing(rig, "--photos-order", "date")[0]).name == "b.mov"


def test_a_clips_length_is_that_of_its_picture(rig):
    """The sound of one is longer, two were trimmed without encoding, and one was recorded as a stream."""
    add_photos(rig.home / "next", "red")
    numbered(rig.home / "long sound.mkv", 10, "-c:a", "pcm_s16le", inputs=TONE)
    numbered(rig.home / "live.webm", 10, "-live", 1)
    rig.output("ffmpeg", "-ss", 2, "-i", numbered(rig.home / "whole.mp4", 30), "-c", "copy", "trimmed.mp4")
    data = bytearray(numbered(rig.home / "shortened.mp4", 50, "-g", 15).read_bytes())
    struct.pack_into(">I", data, data.rindex(b"elst") + 12, 1000)  # its one edit lasts that many ms
    (rig.home / "shortened.mp4").write_bytes(data)
    for name, first in (("long sound.mkv", 1), ("live.webm", 1), ("trimmed.mp4", 21), ("shortened.mp4", 1)):
        assert exported_numbers(rig, "--photos-from", name, "--fps", 2, "--duration", 2) == [first, first + 5] * 2


def warnings_for(rig, folder, **options):
    """The folder gets a red photo, which has to show."""
    result = rig.run(LULL, "render", *PHOTOS, "--photos-from", add_photos(folder, "red"), "--photos-order", "name",
                     "--seed", "a", "--size", "160x90", "-o", "a.png", **options)
    assert result.returncode == 0 and color_at(Image.open(rig.home / "a.png")) == "red", result.stderr
    return result.stderr


def test_a_broken_clip_is_passed_over_with_its_reason(rig):
    folder = rig.home / "mixed"
    for name, options in (("0 index last.mp4", []), ("0 index first.mp4", ["-movflags", "+faststart"])):
        whole = encode(folder / name, [os.urandom(160 * 90 * 3) for _ in range(30)], "-g", 5, *options).read_bytes()
        (folder / name).write_bytes(whole[:len(whole) // 2])
    rig.output("ffmpeg", *TONE, folder / "0 sound.mp4")
    (folder / "0 empty.mkv").touch()
    said = warnings_for(rig, folder)
    assert "sound.mp4 has no picture" in said and "first.mp4 is incomplete: the file ends" in said
    assert "last.mp4 is incomplete or damaged" in said and "empty.mkv is incomplete or damaged" in said
    os.mkfifo(rig.home / "pipe.mp4")
    assert "is a pipe" in rig.run(LULL, "inspect", *PHOTOS, "--photos-from", "pipe.mp4").stderr
    assert "is a video" in refusal(rig, "inspect", "--bounce-image", folder / "0 index first.mp4")


def test_a_webm_that_was_cut_short_plays_as_far_as_it_goes(rig):
    clip = numbered(rig.home / "a.webm", 100, "-g", 5)
    clip.write_bytes(clip.read_bytes()[:clip.stat().st_size // 2])
    numbers = exported_numbers(rig, "--photos-from", clip, "--fps", 10, "--duration", 7)
    last = max(numbers)
    assert 30 < last < 60 and numbers == [1 + i % last for i in range(70)]


def test_no_playlist_or_address_in_a_file_is_followed(rig):
    folder = rig.home / "gift"
    numbered(folder / ".private/a.mkv", 10)
    (folder / "private").symlink_to(".private/a.mkv")
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/a.mkv"
        for name, item in (("0 far.mp4", address), ("0 near.mov", "private")):
            (folder / name).write_text(f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{item}\n#EXT-X-ENDLIST\n")
        (folder / "0 list.mkv").write_text("ffconcat version 1.0\nfile private\n")
        assert warnings_for(rig, folder).count("is no MP4, MOV, WebM or MKV video") == 3
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_preset_links_to_no_clip_outside_itself(rig):
    add_photos(rig.home / "gift/pages", "green")
    (rig.home / "gift/lull.toml").write_text("scene = 'photos'\n[photos]\nfrom = ['pages']")
    (rig.home / "private.mp4").touch()
    (rig.home / "gift/pages/more.mp4").symlink_to(rig.home / "private.mp4")
    assert "only files inside its own folder" in refusal(rig, "inspect", "--preset", "./gift")


def test_without_ffmpeg_photos_show_and_a_warning_names_it(rig):
    numbered(rig.home / "mixed/0.mp4", 2)
    said = warnings_for(rig, rig.home / "mixed", env={**rig.env, "PATH": "/nowhere"})
    assert "0.mp4 is a video; to play those, install the package ffmpeg" in said

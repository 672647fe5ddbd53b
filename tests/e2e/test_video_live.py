"""Clips on a screen: their decoder's life, their sound, and what happens when ffmpeg fails."""

import array
import os
import signal
import subprocess
from pathlib import Path

from PIL import ImageChops

from clips import encode, number_in, numbered, stand_in, stripes
from common import LULL, ON_BLUE, is_blue, wait_for_sleep
from photos import PHOTOS, add_photos, wait_for_photo
from rig import family, stop, wait_for_changes, wait_for_rest, wait_until
from screen_cost import cpu_seconds

FILLING = [*PHOTOS, "--photos-fit", "fill", "--photos-order", "name"]


def start_screen(rig):
    rig.start_x11("320x180")
    return lambda: number_in(rig.picture())


def test_a_wallpaper_loops_in_one_decoder_which_rests_while_it_is_covered(rig):
    number = start_screen(rig)
    lull = rig.start(LULL, "--wallpaper", *FILLING, "--photos-from", numbered(rig.home / "waves.mp4", 4))
    wait_until(number)
    decoders = wait_until(lambda: rig.processes_named("ffmpeg"))
    for sent in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):  # these are Lull's to answer
        os.kill(decoders[0], sent)
        wait_until(lambda: number() == 4)
        wait_until(lambda: number() == 1)
    assert len(decoders) == 1 and rig.processes_named("ffmpeg") == decoders

    cover = rig.start(LULL, "--fullscreen", *ON_BLUE, "--fps", 5)
    wait_until(lambda: is_blue(rig.picture()))
    wait_for_rest(lambda: cpu_seconds(decoders[0]))
    wait_for_sleep(lull)
    stop(cover)
    wait_for_changes(number, 3)
    stop(lull)
    assert not rig.processes_named("ffmpeg")


def test_a_pause_stops_the_decoder_and_both_painters_show_the_same_colours(rig):
    start_screen(rig)
    picture = stripes([(200, 40, 30), (40, 190, 60), (30, 60, 210), (224, 172, 140)], (320, 180))
    clip = encode(rig.home / "a.mp4", [picture.tobytes()] * 100, size=picture.size, fps=30)
    shots = []
    for painter in ("cpu", "gpu"):
        lull = rig.start(LULL, "--kiosk", *FILLING, "--photos-from", clip, "--renderer", painter)
        shots.append(wait_until(lambda: (shot := rig.picture()).getpixel((5, 5))[0] > 150 and shot))
        stop(lull)
        wait_until(lambda: rig.picture().getpixel((5, 5))[0] < 150)
    assert not ImageChops.difference(*shots).getbbox()

    lull = rig.start(LULL, "--fullscreen", *FILLING, "--photos-from", clip)
    wait_until(lambda: rig.picture().getpixel((5, 5))[0] > 150)
    rig.xdotool("key", "p")
    wait_for_sleep(lull)
    decoder, = rig.processes_named("ffmpeg")
    wait_for_rest(lambda: cpu_seconds(decoder))


def test_a_thousand_loops_leave_nothing_behind(rig):
    """The clip is over in 1/120 s, and ffmpeg passes on every other frame at such a rate."""
    number = start_screen(rig)
    clip = numbered(rig.home / "a.mp4", 1, fps=120)
    lull = rig.start(LULL, "--kiosk", *FILLING, "--photos-from", clip, "--photos-every", 2)
    wait_until(number)
    decoder, = rig.processes_named("ffmpeg")

    def frames():
        written = Path(f"/proc/{decoder}/io").read_text().split("wchar: ")[1].split()[0]
        return int(written) // (160 * 90 * 3 // 2)

    def has_few_files():
        return len(family(lull.pid)) == 2 and len(os.listdir(f"/proc/{lull.pid}/fd"))
    wait_until(lambda: frames() > 100)  # until all of Lull has started
    before = wait_until(has_few_files)
    wait_until(lambda: frames() > 600, 120)
    wait_until(lambda: 0 < has_few_files() <= before)
    assert rig.processes_named("ffmpeg") == [decoder]


def test_a_trimmed_clip_loops_without_the_minute_that_was_cut_and_keeps_no_old_decoder(rig):
    number = start_screen(rig)
    whole = numbered(rig.home / "whole.mp4", 604, "-g", 1000, "-sc_threshold", 0)
    rig.output("ffmpeg", "-ss", 60, "-i", whole, "-c", "copy", "trimmed.mp4")
    lull = rig.start(LULL, "--kiosk", *FILLING, "--photos-from", "trimmed.mp4")
    for _ in range(6):
        wait_until(lambda: number() == 604)
        wait_until(lambda: number() in (601, 602))
    wait_until(lambda: len(family(lull.pid)) <= 3)


def test_a_clip_that_stalls_or_crashes_is_passed_over(rig):
    start_screen(rig)
    folder = add_photos(rig.home / "Pictures", "red")
    for name in ("0 crashes.mp4", "0 stalls.mp4"):
        numbered(folder / name, 100, fps=1)
    options = stand_in(rig, 'ffmpeg "$@" | head -c 100000; [[ $* == *stalls* ]] && exec sleep 1000; kill -SEGV $$')
    saver = rig.start(LULL, "--saver", *FILLING, stderr=subprocess.PIPE, **options)
    wait_for_photo(rig, "red")
    wait_until(lambda: not rig.processes_named("sleep"))
    stop(saver)
    said = saver.stderr.read()
    assert "crashes.mp4 is damaged" in said and "stalls.mp4 stalls" in said


def test_a_hung_decoder_ends_with_lull(rig):
    start_screen(rig)
    lull = rig.start(LULL, "--kiosk", *FILLING, "--photos-from", numbered(rig.home / "a.mp4", 2),
                     status=-signal.SIGKILL, **stand_in(rig, "trap '' TERM HUP PIPE IO; exec sleep 1000"))
    wait_until(lambda: rig.processes_named("sleep"))
    lull.kill()
    wait_until(lambda: not rig.processes_named("sleep"))


def test_a_slow_decoder_jumps_ahead_to_stay_on_time(rig):
    """This ffmpeg gives five of the clip's thirty frames a second."""
    number = start_screen(rig)
    clip = numbered(rig.home / "a.mp4", 1000, "-g", 30, fps=30)
    options = stand_in(rig, 'echo "$*" >>runs; ffmpeg "$@" | '
                            'while [[ $(head -c 21606 | tee >(cat >&3) | wc -c) != 0 ]]; do sleep 0.2; done 3>&1')
    rig.start(LULL, "--kiosk", *FILLING, "--photos-from", clip, **options)
    wait_until(lambda: number() > 200, 35)
    assert " -ss " in (rig.home / "runs").read_text() and "-skip_frame noref" in (rig.home / "runs").read_text()


def test_sound_is_off_unless_asked_for_and_then_repeats_with_the_picture(rig):
    """The left side's level rises through the clip, which is a second long. Its sound is longer."""
    number = start_screen(rig)
    sound = ["-f", "lavfi", "-i", "aevalsrc=0.1+t/2|-0.5:d=1.5"]
    clip = numbered(rig.home / "a.mkv", 10, "-c:a", "pcm_f32le", inputs=sound)
    heard = rig.home / "heard.raw"
    options = {"env": {**rig.env, "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(heard)}}
    lull = rig.start(LULL, "--kiosk", *FILLING, "--photos-from", clip, **options)
    wait_for_changes(number, 5)
    stop(lull)
    assert not heard.exists()

    def left_side():
        data = heard.read_bytes() if heard.exists() else b""
        samples = array.array("f", data[:len(data) // 8 * 8])
        return [left for left, right in zip(samples[::2], samples[1::2]) if right == -0.5]

    def has_repeated():
        levels = left_side()
        return sum(before - after > 0.4 for before, after in zip(levels, levels[1:])) >= 2
    rig.start(LULL, "--kiosk", *FILLING, "--photos-from", clip, "--photos-sound", stderr=subprocess.DEVNULL, **options)
    wait_until(has_repeated)
    assert 0.099 < min(left_side()) and max(left_side()) < 0.601

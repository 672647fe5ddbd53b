"""The photos with decoders and disks that fail, and with pictures that would take much memory."""

import signal
import subprocess

import pytest
from PIL import Image

from clips import number_in, numbered, stand_in
from common import BUILD, INPUTS, LULL, goes_on, refusal
from photos import PHOTOS, add_photos, next_photos, wait_for_photo
from rig import stop, wait_until

IN_TURN = [*PHOTOS, "--photos-every", 2, "--photos-order", "name"]


def with_faults(rig, **more):
    return {"env": {**rig.env, "LD_PRELOAD": str(BUILD / "tests/libfaults.so"), **more}}


def add_jpeg(folder, name, width):
    Image.new("RGB", (width, 10)).save(folder / name)


def test_a_file_that_crashes_or_hangs_its_decoder_is_tried_once(x11):
    folder = add_photos(x11.home / "Pictures", "red", "green")
    add_jpeg(folder, "0 crashes.jpg", 13)
    add_jpeg(folder, "1 z hangs.jpg", 17)
    for _ in range(2):
        saver = x11.start(LULL, "--saver", *IN_TURN, stderr=subprocess.PIPE, **with_faults(x11))
        assert next_photos(x11, 3) == ["red", "green", "red"]
        stop(saver)
        assert saver.stderr.read().count("is set aside") == 2
    assert (x11.home / "tries").read_text().split() == ["13", "17"]
    assert not x11.processes_named("lull-pictures")


def test_the_badges_saver_outlives_its_decoder(x11):
    add_jpeg(x11.home, "logo.jpg", 13)
    saver = x11.start(LULL, "--saver", "--scene", "bounce", "--bounce-image", "logo.jpg", **with_faults(x11))
    wait_until(lambda: x11.picture().getbbox())
    assert goes_on(saver, x11.picture)


@pytest.mark.parametrize("fails", [False, True])
def test_a_clip_is_offered_to_the_gpu_and_plays_even_if_that_fails(rig, fails):
    rig.start_x11("320x180")
    rig.env = stand_in(rig, f'echo "$*" >>runs; {"[[ $* != *-hwaccel* ]] &&" * fails} exec ffmpeg "$@"')["env"]
    rig.start(LULL, "--kiosk", *PHOTOS, "--photos-from", numbered(rig.home / "a.mp4", 10), "--renderer", "cpu",
              **with_faults(rig, WITH_GPU="1"))
    wait_until(lambda: number_in(rig.picture()) > 2)
    assert ["-hwaccel auto" in run for run in (rig.home / "runs").read_text().splitlines()] == [True] + [False] * fails


def test_a_hung_decoder_ends_with_lull(x11):
    add_jpeg(x11.home, "hangs.jpg", 17)
    lull = x11.start(LULL, "--kiosk", *PHOTOS, "--photos-from", "hangs.jpg", status=-signal.SIGKILL, **with_faults(x11))
    wait_until((x11.home / "tries").exists)
    lull.kill()
    wait_until(lambda: not x11.processes_named("lull-pictures"))


def test_shares_that_hang_hold_up_neither_the_photos_nor_the_end(x11):
    local = add_photos(x11.home / "local", "red", "green")
    (local / "link").symlink_to(add_photos(x11.home / "hangs when listed", "blue"))
    (local / "link").rename(local / "hangs when listed")
    add_photos(local / "hangs when read", "yellow", "cyan")
    saver = x11.start(LULL, "--saver", *IN_TURN, "--exit-grace", 0, "--photos-from", "hangs when listed,absent,local",
                      **with_faults(x11))
    assert next_photos(x11, 5) == ["red", "green", "red", "green", "red"]
    x11.xdotool("key", "a")
    assert saver.wait(30) == 0
    assert not list(x11.home.rglob("pictures-set-aside.txt"))


def test_a_missing_decoder_is_named_and_the_other_photos_show(x11):
    folder = add_photos(x11.home / "Pictures", "red")
    for number in range(30):
        (folder / f"0 {number}.heic").write_bytes((INPUTS / "phone.heic").read_bytes())
    options = with_faults(x11, WITHOUT_LIBHEIF="1")
    assert "install the package libheif1" in refusal(x11, "inspect", "--bounce-image", INPUTS / "card.avif", **options)
    lull = x11.start(LULL, "--fullscreen", *IN_TURN, stderr=subprocess.PIPE, **options)
    wait_for_photo(x11, "red")
    assert "libheif" not in open(f"/proc/{lull.pid}/maps").read()
    stop(lull)
    assert lull.stderr.read().count("is a HEIC photo; to show those, install the package libheif1") == 3


def test_huge_jpegs_are_read_within_a_small_limit_of_memory(rig):
    """Whole, the blocks of the progressive one would take 400 MB."""
    Image.new("L", (16320, 12240), 90).save(rig.home / "200.jpg", progressive=True)
    Image.new("L", (30000, 2000), 90).save(rig.home / "wide.jpg")
    for name in ("200.jpg", "wide.jpg"):
        result = rig.run("prlimit", "--data=200000000", LULL, "render", *PHOTOS, "--photos-from", name, "-o", "a.png")
        assert Image.open(rig.home / "a.png").getpixel((5, 5))[:3] == (90, 90, 90), result.stderr

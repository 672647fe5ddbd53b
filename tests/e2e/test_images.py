"""Images as cameras and editors save them."""

import os
import struct
from pathlib import Path

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from common import INPUTS, LULL, refusal
from rig import QUIET

CARD = Image.open(INPUTS / "plain.png").convert("RGB")
PROFILES = Path("/usr/share/color/icc")
Turn = Image.Transpose


def as_badge(rig, file):
    rig.output(LULL, "render", "--scene", "bounce", "--bounce-image", file, "--bounce-start", "0,0",
               "--bounce-size", 50, "--no-bounce-counters", "--size", "160x100", "-o", "out.png")
    return Image.open(rig.home / "out.png").convert("RGB")


def assert_shows_the_card(rig, file):
    shown = as_badge(rig, file)
    assert shown.getbbox() == (0, 0, 80, 40)
    expected = CARD.convert("L").convert("RGB") if "grey" in file.name else CARD
    for place in [(20, 10), (60, 10), (20, 30), (60, 30)]:
        assert shown.getpixel(place) == pytest.approx(expected.resize((80, 40)).getpixel(place), abs=30)


@pytest.mark.parametrize("extension", ["jpg", "png", "webp"])
@pytest.mark.parametrize("orientation, stored", enumerate(
    [Turn.FLIP_LEFT_RIGHT, Turn.ROTATE_180, Turn.FLIP_TOP_BOTTOM, Turn.TRANSPOSE, Turn.ROTATE_90, Turn.TRANSVERSE,
     Turn.ROTATE_270], start=2))
def test_every_exif_orientation(rig, orientation, stored, extension):
    exif = Image.Exif()
    exif[0x112] = orientation
    file = rig.home / f"turned.{extension}"
    CARD.transpose(stored).save(file, exif=exif.tobytes())
    assert_shows_the_card(rig, file)


@pytest.mark.parametrize("name, mode, options", [
    ("progressive.jpg", "RGB", {"progressive": True}), ("grey.jpg", "L", {}), ("grey.png", "LA", {}),
    ("palette.png", "P", {}), ("lossy.webp", "RGB", {"quality": 60}), ("lossless.webp", "RGBA", {"lossless": True}),
    ("interlaced.gif", "P", {"interlace": True}), ("palette.bmp", "P", {}), ("grey.bmp", "L", {}),
    ("deep.bmp", "RGBA", {}), ("bad-profile.jpg", "RGB", {"icc_profile": b"x" * 200}),
    ("мой логотип 100%s.png", "RGB", {})])
def test_other_ways_to_save(rig, name, mode, options):
    CARD.convert(mode, dither=Image.Dither.NONE).save(rig.home / name, **options)
    assert_shows_the_card(rig, rig.home / name)


@pytest.mark.parametrize("name, mode, profile", [
    ("wide.png", "RGBA", "colord/AdobeRGB1998.icc"), ("wide.webp", "RGB", "colord/ProPhotoRGB.icc"),
    ("print.jpg", "CMYK", "ghostscript/default_cmyk.icc"), ("grey.png", "L", "ghostscript/sgray.icc"),
    ("grey.jpg", "L", "ghostscript/sgray.icc")])
def test_a_profile_is_followed(rig, name, mode, profile):
    profile = str(PROFILES / profile)
    stored = Image.new("RGB", (80, 40), (170, 70, 60)).convert(mode)
    stored.save(rig.home / name, icc_profile=Path(profile).read_bytes(), quality=100, lossless=True)
    expected = ImageCms.profileToProfile(stored, profile, ImageCms.createProfile("sRGB"), outputMode="RGB")
    assert expected.getpixel((0, 0)) != pytest.approx(stored.convert("RGB").getpixel((0, 0)), abs=8)
    assert as_badge(rig, rig.home / name).getpixel((40, 20)) == pytest.approx(expected.getpixel((0, 0)), abs=3)


@pytest.mark.parametrize("extension", ["jpg", "webp", "bmp"])
def test_a_large_photo(rig, extension):
    CARD.resize((4100, 2050), Image.NEAREST).save(rig.home / f"large.{extension}", method=0)
    assert_shows_the_card(rig, rig.home / f"large.{extension}")


def test_interlaced_png(rig):
    rig.output("ffmpeg", "-i", INPUTS / "plain.png", "-flags", "+ildct", "interlaced.png")
    assert Image.open(rig.home / "interlaced.png").info["interlace"]
    assert_shows_the_card(rig, rig.home / "interlaced.png")


def test_data_after_the_end_of_a_jpeg(rig):
    file = rig.home / "motion-photo.jpg"
    CARD.save(file)
    file.write_bytes(file.read_bytes() + b"ftypmp42\xff\xd8" * 500)
    assert_shows_the_card(rig, file)


@pytest.mark.parametrize("name", ["no-end-marker.jpg", "panorama-with-trailer.jpg"])
def test_a_jpeg_from_a_phone_with_no_end_marker(rig, name):
    assert_shows_the_card(rig, INPUTS / name)


@pytest.mark.parametrize("trailer", [b"", b"\0\0\0\x18ftypmp42\xff\xd8\xff\xc3\xff\xda" * 200], ids=["bare", "video"])
@pytest.mark.parametrize("name, options, end", [
    ("plain.jpg", {}, 2), ("progressive.jpg", {"progressive": True}, 2), ("plain.png", {}, 12)])
def test_only_the_pixels_must_be_whole(rig, name, options, end, trailer):
    file = rig.home / name
    CARD.save(file, **options)
    whole = file.read_bytes()
    expected = as_badge(rig, file)
    file.write_bytes(whole[:-end] + trailer)
    assert as_badge(rig, file) == expected


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_that_lacks_pixels_is_incomplete_wherever_it_ends(rig, progressive):
    file = rig.home / "cut.jpg"
    Image.effect_mandelbrot((96, 64), (-2, -1, 1, 1), 50).convert("RGB").save(file, progressive=progressive)
    whole = file.read_bytes()
    last_scan = whole.rindex(b"\xff\xda")
    for length in (*range(100, len(whole) - 8, 97), last_scan, last_scan + 6, len(whole) - 8):
        file.write_bytes(whole[:length])
        assert "incomplete" in refusal(rig, "inspect", "--bounce-image", file), length


def bmp(bits, compression, masks=(), pixels=b""):
    extra = struct.pack(f"<{len(masks)}I", *masks)
    header = struct.pack("<IiiHHI20x", 40, CARD.width, -CARD.height, 1, bits, compression) + extra
    return struct.pack("<2sI4xI", b"BM", 14 + len(header) + len(pixels), 14 + len(header)) + header + pixels


@pytest.mark.parametrize("bits, compression, masks", [
    (32, 3, (0xff000000, 0xff0, 0xff0000)), (32, 3, (0xffe00000, 0x1ffc00, 0x3ff)), (16, 3, (0x30, 0xe, 0x1)),
    (32, 6, (0xff000000, 0xff00, 0xff, 0xff0000))])
def test_a_bmp_with_unusual_bit_fields(rig, bits, compression, masks):
    def field(amount, mask):
        lowest = mask & -mask
        return round(amount / 255 * (mask // lowest)) * lowest
    pixels = b"".join(sum(map(field, (*color, 255), masks)).to_bytes(bits // 8, "little") for color in CARD.getdata())
    (rig.home / "fields.bmp").write_bytes(bmp(bits, compression, masks, pixels))
    assert_shows_the_card(rig, rig.home / "fields.bmp")


def test_a_valid_file_that_lull_cannot_read_is_named_and_not_called_damaged(rig):
    CARD.save(rig.home / "card.jpg")
    jpeg = (rig.home / "card.jpg").read_bytes()
    for data, kind in [((INPUTS / "apple-cgbi.png").read_bytes(), "Apple"),
                       (jpeg.replace(b"\xff\xc0\0\x11\x08", b"\xff\xc1\0\x11\x0c"), "12-bit JPEG"),
                       (jpeg.replace(b"\xff\xc0\0\x11", b"\xff\xc5\0\x11"), "hierarchical JPEG"),
                       (bmp(1, 3), "Huffman"), (bmp(0, 5), "a PNG inside"), (bmp(64, 0), "64-bit BMP")]:
        (rig.home / "picture").write_bytes(data)
        said = refusal(rig, "inspect", "--bounce-image", "picture")
        assert kind in said and "damaged" not in said


def test_text_stays_text(rig):
    result = rig.run(LULL, "render", "--scene", "bounce", "--bounce-text", "%s%n {}\n\U0010fff0", "--size", "200x100",
                     "--no-bounce-counters", "-o", "out.png")
    assert result.returncode == 0 and "U+10FFF0" in result.stderr and "font" in result.stderr
    assert Image.open(rig.home / "out.png").convert("RGB").getbbox()


def test_a_linear_png_is_as_bright_as_in_a_browser(rig):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", (100_000).to_bytes(4))
    Image.new("L", (8, 4), 55).save(rig.home / "linear.png", pnginfo=chunks)
    assert as_badge(rig, "linear.png").getpixel((20, 10)) == pytest.approx((128, 128, 128), abs=2)


def test_the_text_in_a_png_is_never_unpacked(rig):
    chunks = PngImagePlugin.PngInfo()
    for number in range(40):
        chunks.add_text(f"note {number}", " " * 7_000_000, zip=True)
    CARD.save(rig.home / "wordy.png", pnginfo=chunks)
    lull = rig.start_unchecked(LULL, "inspect", "--scene", "bounce", "--bounce-image", "wordy.png", **QUIET)
    _, status, usage = os.wait4(lull.pid, 0)
    assert status == 0 and usage.ru_maxrss < 250_000

"""Compares Lull's text in many languages with Pango's, and checks the date in the user's locale."""

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from common import BUILD, INPUTS, LULL

SAMPLES = (INPUTS / "languages.txt").read_text().splitlines()
HARD = ["שלום (world) 12!", "الطابق 3، غرفة B-12", "हिन्दी क्षत्रिय किताब", "น้ำที่ญี่ปุ่น", "বাংলা தமிழ்",
        "1️⃣ 👨‍👩‍👧‍👦 ❤️"]
DEJAVU_MONO = "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf"
MAX_DIFFERENCE = 30  # the same text in another size gives up to 22, and a wrong letter over 50
BUILT_IN = (BUILD / "CMakeCache.txt").read_text().split("LULL_FONT:FILEPATH=")[1].split("\n")[0]


def ink_of(file):
    picture = Image.open(file).convert("RGB")
    return picture.crop(picture.convert("L").point(lambda level: level > 24).getbbox())


def as_badge(rig, text):
    rig.output(LULL, "render", "--scene", "bounce", "--bounce-text", text, "--bounce-colors", "#fff",
               "--bounce-size", 60, "--bounce-start", "0,0", "--no-bounce-counters", "--size", "1600x900",
               "-o", "ours.png")
    return ink_of(rig.home / "ours.png")


def as_caption(rig, text):
    rig.output(LULL, "render", "--scene", "blank", "--backdrop", "shadow", "--caption", text, "--size", "2400x2000",
               "-o", "ours.png")
    return ink_of(rig.home / "ours.png")


def by_pango(rig, text):
    # Pango would mix two fonts in a Chinese word, because the built-in font has only some of its characters.
    family = "Noto Sans CJK JP" if "欢" in text else rig.output("fc-scan", "--format", "%{family[0]}", BUILT_IN)
    rig.output("pango-view", "-q", "--font", f"{family}, sans-serif Bold 200px", "--background", "black",
               "--foreground", "white", "--hinting", "none", "-t", text, "-o", "pango.png")
    return ink_of(rig.home / "pango.png")


def without_spaces(picture):
    """Narrows the gaps between words, because Pango takes its spaces from a different font."""
    columns = picture.convert("L").point(lambda level: 255 * (level > 24)).getprojection()[0]
    gap = picture.height // 8
    kept = [x for x in range(picture.width) if any(columns[max(0, x - gap):x + 1])]
    result = Image.new("RGB", (len(kept), picture.height))
    for to, x in enumerate(kept):
        result.paste(picture.crop((x, 0, x + 1, picture.height)), (to, 0))
    return result


def difference(ours, theirs):
    """The largest mean difference in any letter-sized part of the pictures, from 0 to 255."""
    ours, theirs = without_spaces(ours), without_spaces(theirs)
    size = (round(48 * theirs.width / theirs.height), 48)
    blurred = [one.resize(size, Image.BOX).filter(ImageFilter.GaussianBlur(1.5)) for one in (ours, theirs)]
    apart = ImageChops.difference(*blurred)
    return max(max(ImageStat.Stat(apart.crop((x, 0, x + 24, 48))).mean) for x in range(0, size[0] - 23, 8))


@pytest.mark.parametrize("draw", [as_badge, as_caption])
@pytest.mark.parametrize("text", SAMPLES + HARD)
def test_reads_as_pango_shows_it(rig, text, draw):
    ours, theirs = draw(rig, text), by_pango(rig, text)
    assert ours.width / ours.height == pytest.approx(theirs.width / theirs.height, rel=0.06)
    assert difference(ours, theirs) < MAX_DIFFERENCE


@pytest.mark.parametrize("right, wrong", [
    ("مرحبا", "م\u200cر\u200cح\u200cب\u200cا"), ("קומה 12", "קומה 21"), ("किताब", "कताबि"), ("👋🏽", "👋")])
def test_the_comparison_sees_an_error(rig, right, wrong):
    assert difference(as_badge(rig, wrong), by_pango(rig, right)) > MAX_DIFFERENCE


@pytest.mark.parametrize("text, scans", [("Grüße 東京 カタカナ ©", False), ("Привет", True)])
def test_fonts_are_scanned_only_for_a_character_that_needs_it(rig, text, scans):
    rig.output("strace", "-f", "-e", "trace=openat", "-o", "calls", LULL, "render", "--scene", "all", "--date",
               "--clock", "12h", "--caption", text, "--matrix-message", text, "--matrix-characters", text,
               "--size", "320x200", "-o", "out.png")
    assert ("fonts.conf" in (rig.home / "calls").read_text()) == scans


def test_a_system_without_fonts(rig):
    (rig.home / "fonts.conf").write_text("<fontconfig><cachedir>cache</cachedir></fontconfig>")
    rig.env["FONTCONFIG_FILE"] = str(rig.home / "fonts.conf")
    result = rig.run(LULL, "render", "--scene", "bounce", "--bounce-text", "東京 Ж👋🏽", "--seed", "a", "-o", "out.png")
    assert result.returncode == 0 and result.stderr.count("\n") == 1
    assert "no font here has Ж (U+0416) or 👋🏽 (U+1F44B U+1F3FD)" in result.stderr


def mark_beside_figures(clock):
    """Returns whether the am/pm mark comes first, and its picture. Only digits reach the upper half."""
    left, _, right, _ = clock.crop((0, 0, clock.width, clock.height // 2)).getbbox()
    gaps = [x for x in range(clock.width) if not clock.crop((x, 0, x + 1, clock.height)).getbbox()]
    leads = left > clock.width - right
    mark = clock.crop((0, 0, max(x for x in gaps if x < left), clock.height) if leads else
                      (min(x for x in gaps if x >= right), 0, clock.width, clock.height))
    return leads, mark.crop(mark.getbbox())


@pytest.mark.parametrize("locale, encoding, mark, leads, date", [
    ("C", "UTF-8", "pm", False, "Tuesday, 9 March"), ("en_US", "UTF-8", "PM", False, "Tuesday, March 9"),
    ("de_DE", "ISO-8859-1", "pm", False, "Dienstag, 9. März"), ("ja_JP", "UTF-8", "午後", True, "3月9日 火曜日"),
    ("ar_EG", "UTF-8", "م", False, "الثلاثاء، 9 مارس"), ("xx_XX", None, "pm", False, "Tuesday, 9 March")])
def test_the_clock_and_the_date_follow_the_locale(rig, locale, encoding, mark, leads, date):
    def shown(*flags):
        rig.output("env", "LD_PRELOAD=/usr/$LIB/faketime/libfaketime.so.1", "FAKETIME=2027-03-09 15:05:00",
                   "DONT_FAKE_MONOTONIC=1", LULL, "render", "--scene", "blank", "--backdrop", "shadow", *flags,
                   "--size", "2400x1600", "-o", "shown.png")
        return ink_of(rig.home / "shown.png")

    if encoding:
        rig.output("localedef", "-i", locale, "-f", encoding, rig.home / f"{locale}.{encoding}")
    rig.env.update(LOCPATH=str(rig.home), LC_TIME=f"{locale}.{encoding}")
    assert shown("--date", "--date-size", 4) == shown("--caption", date, "--caption-format", "regular")
    side, picture = mark_beside_figures(shown("--clock", "12h", "--clock-size", 30).point(lambda v: v * (v > 24)))
    assert side == leads and difference(picture, as_badge(rig, mark)) < MAX_DIFFERENCE


def test_an_accent_stays_on_its_letter_in_a_font_that_needs_the_script_for_that(rig):
    rig.output(LULL, "render", "--scene", "bounce", "--bounce-text", "q\u0301x", "--bounce-font", DEJAVU_MONO,
               "--no-bounce-counters", "-o", "ours.png")
    ink = ink_of(rig.home / "ours.png")
    _, _, right, _ = ink.crop((0, 0, ink.width, ink.height // 8)).convert("L").point(lambda v: v > 24).getbbox()
    assert right < 0.55 * ink.width

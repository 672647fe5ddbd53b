"""Animated GIF and WebP, beside what Pillow makes of them."""

import pytest
from PIL import Image, ImageChops, ImageDraw

from common import INPUTS, LULL, inspect

RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)


def frame_with(box, color, size=(80, 40)):
    frame = Image.new("RGBA", size)
    ImageDraw.Draw(frame).rounded_rectangle(box, 3, color)
    return frame


def save(file, frames, **options):
    frames[0].save(file, save_all=True, append_images=frames[1:], **{"duration": 100, "lossless": True, **options})
    return file


def badge_at(rig, file, seconds, *flags):
    """80 px wide, on whole pixels."""
    flags = ["--scene", "bounce", "--bounce-image", file, "--bounce-start", "0,0", "--bounce-size", 50,
             "--bounce-angle", 90, "--bounce-speed", 120, "--no-bounce-counters", "--size", "160x2000", *flags]
    rig.output(LULL, "render", *flags, "--at", seconds, "--transparent", "-o", "out.png")
    top = round(120 * seconds)
    return Image.open(rig.home / "out.png").convert("RGBA").crop((0, top, 80, top + 40))


def same(a, b):
    on_grey = [Image.alpha_composite(Image.new("RGBA", a.size, "grey"), one).convert("RGB") for one in (a, b)]
    return ImageChops.difference(*on_grey).getbbox() is None


@pytest.mark.parametrize("name, seconds", [("animated.webp", 0.2), ("animated.gif", 0.5)])
def test_frames_take_turns_on_the_scenes_clock(rig, name, seconds):
    def shown(turns, *flags):
        return badge_at(rig, INPUTS / name, round(turns * seconds, 2), *flags)
    first, second = shown(0), shown(1)
    assert not same(first, second)
    assert [same(shown(turns), first) for turns in (0.5, 1.5, 2, 3.5, 20)] == [True, False, True, False, True]
    assert same(shown(1, "--no-bounce-animate"), first) and same(shown(1, "--reduced-motion", "on"), first)


@pytest.mark.parametrize("name, options", [
    ("kept.gif", {"disposal": 1}), ("cleared.gif", {"disposal": 2}), ("restored.gif", {"disposal": [1, 3, 1]}),
    ("plain.webp", {})])
def test_frames_build_on_each_other_as_elsewhere(rig, name, options):
    frames = [frame_with((0, 0, 39, 19), RED), frame_with((20, 10, 79, 39), GREEN), frame_with((50, 0, 59, 9), BLUE)]
    file = save(rig.home / name, frames, duration=[100, 300, 200], **options)
    with Image.open(file) as expected:
        for index, seconds in enumerate([0.05, 0.35, 0.55]):
            expected.seek(index)
            assert same(badge_at(rig, file, seconds), expected.convert("RGBA")), index


def test_the_box_holds_all_frames_or_the_first_that_shows(rig):
    frames = [Image.new("RGBA", (80, 40)), *(frame_with((x, 10, x + 9, 19), RED) for x in (10, 40))]
    file = save(rig.home / "fade-in.webp", frames)
    for flags, shape in (([], 4), (["--no-bounce-animate"], 1)):
        state = inspect(rig, "--scene", "bounce", "--bounce-image", file, *flags)["state"]
        assert state["width"] / state["height"] == pytest.approx(shape)
    assert badge_at(rig, file, 0, "--reduced-motion", "on").getpixel((10, 10)) == RED


def test_a_frame_without_a_time_gets_a_tenth_of_a_second(rig):
    file = save(rig.home / "a.gif", [Image.new("RGBA", (80, 40), color) for color in (RED, BLUE)], duration=0)
    assert [badge_at(rig, file, seconds).getpixel((9, 9)) for seconds in (0.05, 0.15, 0.25)] == [RED, BLUE, RED]


@pytest.mark.parametrize("end", [b"", b"\0;", b"; and more"])
def test_a_gif_with_an_untidy_end(rig, end):
    (rig.home / "a.gif").write_bytes((INPUTS / "animated.gif").read_bytes()[:-1] + end)
    assert same(badge_at(rig, "a.gif", 0.5), badge_at(rig, INPUTS / "animated.gif", 0.5))


def test_a_long_animation_plays_its_start_and_fills_its_box(rig):
    file = save(rig.home / "long.gif", [Image.new("RGBA", (2, 1), (RED, BLUE)[i % 2]) for i in range(2001)])
    result = rig.run(LULL, "render", "--scene", "bounce", "--bounce-image", file, "--bounce-start", "0,0",
                     "--bounce-size", 50, "--no-bounce-counters", "--size", "800x600", "-o", "out.png")
    assert result.returncode == 0 and "first 2000 frames" in result.stderr
    assert Image.open(rig.home / "out.png").convert("RGB").getbbox() == (0, 0, 400, 200)

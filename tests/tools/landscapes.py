"""Paints the photos in the README's picture, so that it holds nobody else's work."""

import random
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter  # type: ignore[import]

WIDTH, HEIGHT = SIZE = 1500, 1900
Color = tuple[int, ...]


def mixed(one: Color, other: Color, share: float) -> Color:
    return tuple(round(a + (b - a) * min(1, max(0, share))) for a, b in zip(one, other))


def gradient(colors: list[Color], top: float, bottom: float) -> Image.Image:
    column = Image.new("RGB", (1, HEIGHT))
    for y in range(HEIGHT):
        along = min(0.999, max(0, (y - top) / (bottom - top))) * (len(colors) - 1)
        column.putpixel((0, y), mixed(colors[int(along)], colors[int(along) + 1], along % 1))
    return column.resize(SIZE)


def ridge(dice: random.Random, level: float, swing: float) -> list[tuple[float, float]]:
    heights = [level + dice.uniform(-swing, swing) for _ in range(3)]
    for _ in range(8):
        middles = [(a + b) / 2 + dice.uniform(-swing, swing) for a, b in zip(heights, heights[1:])]
        heights = [height for pair in zip(heights, middles) for height in pair] + heights[-1:]
        swing *= 0.52
    return [(WIDTH * i / (len(heights) - 1), height) for i, height in enumerate(heights)]


def landscape(seed: int, sky: list[Color], haze: Color, ground: Color, sun: tuple[int, int], lake: bool) -> Image.Image:
    dice = random.Random(seed)
    picture = gradient(sky, 0, 0.52 * HEIGHT)
    for radius, blur, glow in ((330, 190, 120), (110, 50, 150), (52, 2, 255)):
        light = Image.new("L", SIZE)
        ImageDraw.Draw(light).ellipse((sun[0] - radius, sun[1] - radius, sun[0] + radius, sun[1] + radius), glow)
        picture.paste((255, 244, 220), mask=light.filter(ImageFilter.GaussianBlur(blur)))
    layers, shore = (4, round(0.62 * HEIGHT)) if lake else (6, HEIGHT)
    for layer in range(layers):
        near = layer / (layers - 1)
        level = HEIGHT * (0.42 + near * (0.18 if lake else 0.42))
        crest = ridge(dice, level, 110 - (85 if lake else 40) * near)
        mask = Image.new("L", SIZE)
        pen = ImageDraw.Draw(mask)
        pen.polygon([*crest, SIZE, (0, HEIGHT)], 255)
        for x, y in crest if near > 0.7 else []:
            if dice.random() < 0.4:
                tall = dice.uniform(20, 60) * near ** 3
                pen.polygon([(x - tall / 4, y + 8), (x, y - tall), (x + tall / 4, y + 8)], 255)
        color = mixed(haze, ground, 0.22 + 0.78 * near)
        picture.paste(gradient([color, mixed(color, haze, 0.55 * (1 - near))], level - 40, level + 200), mask=mask)
    for line in range(shore, HEIGHT):
        ripple = round(dice.gauss(0, 1 + (line - shore) / 90))
        row = ImageChops.offset(picture.crop((0, 2 * shore - line - 1, WIDTH, 2 * shore - line)), ripple, 0)
        picture.paste(Image.blend(row, Image.new("RGB", row.size, ground), 0.25), (0, line))
    return picture


def paint_into(folder: Path) -> None:
    for name, taken, picture in (
            ("High country", "2024:10:12 18:04:00",
             landscape(11, [(52, 58, 120), (190, 105, 140), (255, 190, 130)], (240, 160, 140), (26, 16, 44),
                       (950, 640), False)),
            ("The lake", "2025:06:21 05:40:00",
             landscape(4, [(24, 74, 140), (110, 170, 205), (250, 226, 190)], (176, 200, 215), (10, 34, 48),
                       (520, 590), True))):
        (folder / name).mkdir(parents=True)
        exif = Image.Exif()
        exif[0x8769] = {36867: taken}
        picture.save(folder / name / "photo.jpg", quality=95, exif=exif)

"""The photos scene: its commands, its window, and what it remembers."""

import json
import os
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from common import INPUTS, LULL, click, files_in, inspect, panel_is_open, refusal, save_settings
from photos import COLORS, PHOTOS, add_photos, color_at, next_photos, render, showing, wait_for_photo
from rig import stop, wait_for_rest, wait_until

STILL = ["--photos-motion", 0, "--photos-fit", "whole", "--photos-border", "black"]


def test_the_pictures_folder_is_the_default_and_the_home_folder_never_is(rig):
    add_photos(rig.home, "red")
    (rig.home / ".config").mkdir()
    (rig.home / ".config/user-dirs.dirs").write_text('XDG_PICTURES_DIR="$HOME/"\n')
    assert inspect(rig, *PHOTOS)["state"] == {"count": 0, "showing": [], "next_s": None}
    add_photos(rig.home / "Pictures/2019/May", "green")
    assert showing(rig) == [str(rig.home / "Pictures/2019/May/1 green.png")]
    add_photos(rig.home / "Bilder", "blue")
    (rig.home / ".config/user-dirs.dirs").write_text('XDG_PICTURES_DIR="$HOME/Bilder"\n')
    assert color_at(render(rig)) == "blue"


def test_from_takes_folders_and_files_as_people_write_them(rig):
    paris, rome = add_photos(rig.home / "Paris, 2019", "red", "green"), add_photos(rig.home / "Rome", "blue")

    def found(*flags):
        report = inspect(rig, *PHOTOS, *flags)
        return report["settings"]["from"], report["state"]["count"]
    assert found("--photos-from", "Paris, 2019") == ([str(paris)], 2)
    assert found("--photos-from", "Paris,, 2019/2 green.png, ~/Rome/")[1] == 2
    assert found("--photos-from", "Paris, 2019", "--photos-from", "Rome") == ([str(paris), str(rome)], 3)
    save_settings(rig, "[photos]\nfrom = '~/Paris, 2019'")
    assert found() == ([str(paris)], 2)
    save_settings(rig, "[photos]\nfrom = ['~/Paris, 2019', '../../Rome', '~/Rome/1 blue.png', '/unplugged']")
    assert found()[1] == 3 and found("--preset", "menu")[1] == 3 and found("--photos-from", rome)[1] == 1
    assert inspect(rig, "--playlist", "frame")["state"]["count"] == 3
    assert "--photos-from: can't read" in refusal(rig, "inspect", *PHOTOS, "--photos-from", "Roem")


def test_a_preset_reaches_nothing_outside_itself(rig):
    private = add_photos(rig.home / "private", "red")
    add_photos(rig.home / "gift/pages/deep", "green")
    (rig.home / "gift/lull.toml").write_text("scene = 'photos'\n[photos]\nfrom = ['pages']")
    assert inspect(rig, "--preset", "./gift")["state"]["count"] == 1
    link = rig.home / "gift/pages/deep/more"
    for target in (private, private / "1 red.png", "/media/unplugged"):
        link.symlink_to(target)
        assert "only files inside its own folder" in refusal(rig, "inspect", "--preset", "./gift")
        link.unlink()
    (rig.home / "gift/lull.toml").write_text("scene = 'photos'\n[photos]\nfrom = ['pages', '../private']")
    assert "only files inside its own folder" in refusal(rig, "inspect", "--preset", "./gift")


def test_a_still_of_the_screens_size_is_shown_pixel_for_pixel(rig):
    page = Image.merge("RGB", [Image.effect_noise((640, 360), 80) for _ in "RGB"])
    page.save(rig.home / "page.png")
    for flags in (STILL, ["--photos-motion", 0], ["--reduced-motion", "on"], [*STILL, "--scale", 1.5]):
        shown = render(rig, "--photos-from", "page.png", "--size", "640x360", "--at", 3, *flags)
        assert shown.tobytes() == page.tobytes()


@pytest.mark.parametrize("orientation", range(1, 9))
def test_each_orientation_is_cropped_as_if_it_were_upright(rig, orientation):
    upright = Image.merge("RGB", [Image.linear_gradient("L").rotate(angle).resize((300, 500)) for angle in (0, 90, 45)])
    turns = {2: Image.FLIP_LEFT_RIGHT, 3: Image.ROTATE_180, 4: Image.FLIP_TOP_BOTTOM, 5: Image.TRANSPOSE,
             6: Image.ROTATE_90, 7: Image.TRANSVERSE, 8: Image.ROTATE_270}
    exif = Image.Exif()
    exif[274] = orientation
    stored = upright.transpose(turns[orientation]) if orientation > 1 else upright
    upright.save(rig.home / "upright.png")
    flags = ["--photos-fit", "fill", "--size", "320x180", "--seed", "a"]
    expected = render(rig, "--photos-from", "upright.png", *flags)
    for name in ("stored.png", "stored.tiff"):
        stored.save(rig.home / name, exif=exif)
        assert max(ImageStat.Stat(ImageChops.difference(render(rig, "--photos-from", name, *flags), expected)).mean) < 1


@pytest.mark.parametrize("name", ["phone.heic", "card.avif", "card.tiff"])
def test_the_newer_formats_are_the_card_in_both_scenes(rig, name):
    def channels(picture, x, y):
        return "".join(letter for letter, level in zip("rgb", picture.getpixel((x, y))) if level > 150)
    card = render(rig, "--photos-from", INPUTS / name, "--size", "200x100", *STILL)
    assert [channels(card, x, y) for y in (25, 75) for x in (50, 150)] == ["r", "g", "b", "rgb"]
    badge = inspect(rig, "--scene", "bounce", "--bounce-image", INPUTS / name)["state"]
    assert badge["width"] == 2 * badge["height"]


@pytest.mark.parametrize("codes, stored, shown", [
    ((12, 13), (200, 60, 60), (217, 42, 52)),  # Display P3
    ((9, 16), (97, 97, 97), (101, 101, 101)),  # PQ: the grey card, 26 nits
    ((9, 16), (148, 148, 148), (222, 222, 222)),  # and the white of paper
    ((9, 18), (97, 97, 97), (101, 101, 101)),  # HLG: the same two
    ((9, 18), (191, 191, 191), (222, 222, 222)),
    ((9, 16), (255, 255, 255), (255, 255, 255))])
def test_colour_codes_are_followed_and_hdr_keeps_its_midtones(rig, codes, stored, shown):
    file = rig.home / "coded.png"
    Image.new("RGB", (16, 9), stored).save(file)
    chunk, plain = b"cICP" + bytes([*codes, 0, 1]), file.read_bytes()
    file.write_bytes(plain[:33] + struct.pack(">I", 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) + plain[33:])
    assert render(rig, "--photos-from", file, "--size", "16x9", *STILL).getpixel((8, 4)) == pytest.approx(shown, abs=3)


def test_a_large_progressive_jpeg_looks_as_an_ordinary_one_does(rig):
    photo = Image.merge("RGB", [Image.effect_noise((750, 550), 60).resize((3001, 2203)) for _ in "RGB"])
    photo.save(rig.home / "plain.jpg", quality=90)
    photo.save(rig.home / "progressive.jpg", quality=90, progressive=True)
    for size, most in (("3001x2203", 0), ("750x550", 2)):
        plain, other = (render(rig, "--photos-from", name, "--size", size, *STILL)
                        for name in ("plain.jpg", "progressive.jpg"))
        assert max(ImageStat.Stat(ImageChops.difference(plain, other)).mean) <= most


def test_the_order_by_date_and_this_day(rig):
    folder = rig.home / "Pictures"
    folder.mkdir()
    today = rig.output("date", "+%m:%d").strip()
    for name, taken in (("a", "2021:00:00 00:00:00"), ("b", f"2020:{today} 12:00:00"), ("c", "1999:02:29 10:00:00"),
                        ("d", "2001:02:03 04:05:06" if today != "02:03" else "2001:02:04 04:05:06")):
        exif = Image.Exif()
        exif[0x8769] = {36867: taken}
        Image.new("RGB", (16, 9)).save(folder / f"{name}.jpg", exif=exif)
    for name, modified in (("a", 1.2e9), ("c", 1.7e9)):  # they have no real date
        os.utime(folder / f"{name}.jpg", (modified, modified))

    def order(*flags):
        return "".join(Path(showing(rig, "--at", 10 * i, *flags)[0]).stem for i in range(4))
    assert order("--photos-order", "date") == "dabc"
    assert order("--photos-this-day", "--photos-order", "date") == "bdac"
    assert order("--photos-this-day", "--seed", "x")[0] == "b"


def test_the_label_follows_the_language_and_the_notice_names_no_path(rig):
    add_photos(rig.home / "one", "blue")
    os.utime(rig.home / "one/1 blue.png", (1.55e9, 1.55e9))
    flags = ["--photos-from", "one", "--size", "640x360", "--seed", "a", "--photos-label"]
    pictures = [render(rig, *flags, label).tobytes() for label in ("off", "date", "folder", "both")]
    rig.output("localedef", "-i", "de_DE", "-f", "UTF-8", rig.home / "de_DE.UTF-8")
    rig.env.update(LOCPATH=str(rig.home), LC_TIME="de_DE.UTF-8")
    assert len({*pictures, render(rig, *flags, "date").tobytes()}) == 5
    for name in ("secret", "other"):
        (rig.home / name).mkdir()
    notice = render(rig, "--photos-from", "secret")
    assert notice.getbbox() and notice == render(rig, "--photos-from", "other")


def test_a_shuffle_goes_on_across_starts_and_changes_no_photo(x11):
    before = files_in(add_photos(x11.home / "Pictures", *COLORS))
    seen = []
    for start in range(1, len(COLORS) + 1):
        lull = x11.start(LULL, "--kiosk", *PHOTOS, "--photos-every", "14s")  # so that the next is made ready
        seen.append(wait_until(lambda: color_at(x11.picture())))
        wait_until(lambda: sum(len(log.read_text().split()) for log in x11.home.rglob("photos-shown-*")) >= start
                   or start == len(COLORS))
        stop(lull)
        wait_until(lambda: not color_at(x11.picture()))
    assert sorted(seen) == sorted(COLORS)
    assert files_in(x11.home / "Pictures") == before
    assert not list(x11.home.glob("lull-*-photo-*"))


def test_files_come_and_go_in_a_live_run_with_reduced_motion(x11):
    folder = x11.home / "Pictures"
    x11.start(LULL, "--kiosk", *PHOTOS, "--photos-every", 2, "--photos-order", "name", "--reduced-motion", "on")
    wait_until(lambda: x11.picture().getbbox())
    add_photos(folder, "red", "green")
    assert sorted(next_photos(x11, 2)) == ["green", "red"]
    add_photos(folder / "new", "blue")
    wait_for_photo(x11, "blue")
    for file in folder.rglob("*.png"):
        file.unlink()
    wait_until(lambda: x11.picture().getpixel((5, 5))[:3] == (0, 0, 0))


def test_keys_step_and_hide_and_undo_even_while_paused(x11):
    add_photos(x11.home / "Pictures", "red", "green", "blue")
    x11.start(LULL, "--fullscreen", *PHOTOS, "--photos-order", "name", "--photos-every", "1h")
    wait_for_photo(x11, "red")
    for keys, name in ((["p", "Right"], "green"), (["Right"], "blue"), (["Left"], "green"), (["h"], "blue"),
                       (["ctrl+z"], "green"), (["Left"], "red"), (["h"], "green")):
        x11.xdotool("key", *keys)
        wait_for_photo(x11, name)
    (x11.home / "Pictures/moved").mkdir()
    (x11.home / "Pictures/1 red.png").rename(x11.home / "Pictures/moved/1 red.png")
    assert inspect(x11, *PHOTOS)["state"]["count"] == 2
    (x11.home / ".local/state/lull/hidden-photos.txt").unlink()
    assert inspect(x11, *PHOTOS)["state"]["count"] == 3


def test_a_key_ends_the_saver_and_hides_nothing(x11):
    add_photos(x11.home / "Pictures", "red")
    saver = x11.start(LULL, "--saver", *PHOTOS, "--exit-grace", 0)
    wait_for_photo(x11, "red")
    x11.xdotool("key", "h")
    assert saver.wait(30) == 0
    assert inspect(x11, *PHOTOS)["state"]["count"] == 1


def test_the_tile_shows_the_users_photos_and_f12_saves_them_sharp(x11):
    (x11.home / "Pictures").mkdir()
    page = Image.new("RGB", (800, 600), COLORS["green"])
    page.paste(Image.effect_noise((100, 100), 80), (600, 400))
    page.save(x11.home / "Pictures/page.png")
    x11.start(LULL, "--fullscreen", "--settings", "--photos-motion", 0)
    wait_until(lambda: panel_is_open(x11))
    click(x11, "matrix", "show:photos")
    wait_for_photo(x11, "green", x=0.1, y=0.5)
    wait_for_rest(x11.picture)
    x11.xdotool("key", "F12")
    saved = wait_until(lambda: list(x11.home.glob("Pictures/lull-photos-*.png")))[0]
    assert Image.open(saved).convert("RGB").tobytes() == page.tobytes()


def test_the_badge_uses_the_library_and_its_forecast_follows_a_shuffle(rig):
    for height, path in enumerate(("a.png", "old/b.png", "old/c.png", "@eaDir/d.png", "Screenshots/e.png"), 1):
        (rig.home / "logos" / path).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (40, 10 * height), "red").save(rig.home / "logos" / path)
    badge = ["--scene", "bounce", "--bounce-image", "logos", "--bounce-order", "shuffle", "--bounce-speed", 2000]
    firsts = {Path(inspect(rig, *badge, "--seed", seed)["state"]["image"]).stem for seed in "abcdefghijkl"}
    assert firsts == set("abc")
    for seed in "ab":
        at = json.loads(rig.output(LULL, "forecast", "--json", *badge[2:], "--seed", seed))["corners"][0]["time_s"]
        hits = [inspect(rig, *badge, "--seed", seed, "--at", at + late)["state"]["corner_hits"] for late in (-0.1, 0)]
        assert hits == [0, 1]

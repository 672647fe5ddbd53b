import json
import shutil
from xml.etree import ElementTree

import pytest

from common import BUILD, INPUTS, LULL
from rig import open_rig

SCENES = ["blank", "bounce", "flip", "matrix", "photos", "ribbons", "snow", "space", "warp"]


@pytest.fixture(scope="module")
def unpacked():
    with open_rig() as rig:
        rig.output("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", rig.home)
        rig.package, = rig.home.glob("lull_*.deb")
        rig.output("dpkg-deb", "--extract", rig.package, ".")
        yield rig


def test_it_depends_on_its_libraries_and_carries_its_licences(unpacked):
    depends = unpacked.output("dpkg-deb", "--field", unpacked.package, "Depends")
    assert all(name in depends for name in ("libsdl2-2", "libsdl2-image", "libsdl2-ttf", "libdbus", "libxss"))
    assert "libdecor-0-plugin" in depends and "libfmt" not in depends and "toml" not in depends
    assert "fonts-noto-core" in unpacked.output("dpkg-deb", "--field", unpacked.package, "Recommends")
    size_kb = int(unpacked.output("dpkg-deb", "--field", unpacked.package, "Installed-Size"))
    assert 1 < 1024 * size_kb / (unpacked.home / "usr/bin/lull").stat().st_size < 1.5
    assert "MIT" in (unpacked.home / "usr/share/doc/lull/copyright").read_text()
    assert "OFL" in (unpacked.home / "usr/share/doc/lull/licences/font.txt").read_text()


@pytest.mark.parametrize("folder", ["gnome-shell/extensions/lull@lull.org", "plasma/wallpapers/org.lull.wallpaper"])
def test_each_plug_in_is_there_and_leads_to_the_program(unpacked, folder):
    plug_in = unpacked.home / "usr/share" / folder
    assert plug_in.name in (plug_in / "metadata.json").read_text()
    assert (plug_in / "lull").samefile(unpacked.home / "usr/bin/lull")


def test_the_desktop_files_are_valid(unpacked):
    entries = list((unpacked.home / "usr/share/applications").rglob("*.desktop"))
    assert len(entries) == 2 + len(SCENES)
    assert "error" not in unpacked.output("desktop-file-validate", *entries)
    unpacked.output("appstreamcli", "validate", "--no-net", *unpacked.home.glob("usr/share/metainfo/*"))


@pytest.mark.parametrize("scene", SCENES)
def test_each_launcher_takes_every_flag_of_its_dialog(unpacked, scene):
    flags = []
    for control in ElementTree.parse(unpacked.home / f"usr/share/xscreensaver/config/lull-{scene}.xml").iter():
        flags += control.get("arg-set", control.get("arg-unset", "")).split()
        if control.tag == "number":
            flags += control.get("arg").replace("%", control.get("high")).split()
    report = unpacked.output(unpacked.home / f"usr/libexec/xscreensaver/lull-{scene}", "inspect", *flags)
    assert len(flags) > (5 if scene == "blank" else 10) and json.loads(report)["scene"] == scene


@pytest.mark.parametrize("scene", SCENES)
def test_each_launcher_has_a_man_page(unpacked, scene):
    page = unpacked.run("man", "--warnings", "-M", "usr/share/man", f"lull-{scene}")
    assert f"lull --scene {scene}" in page.stdout and page.stderr == ""
    assert (f"--{scene}-" in page.stdout) == (scene != "blank")


def test_it_has_the_lua_definitions_and_examples_that_run(unpacked):
    assert "function lull.glow" in (unpacked.home / "usr/share/lull/lull.d.lua").read_text()
    assert unpacked.output("usr/bin/lull", "inspect", "--scene", "usr/share/lull/examples/snow")


def test_building_the_program_alone_makes_all_that_is_installed(rig):
    assert "lull_generate" in rig.output("ninja", "-C", BUILD, "-t", "commands", "lull")


@pytest.mark.parametrize("prefix, warns", [("/usr", False), ("/usr/local", True)])
def test_an_install_says_when_saver_hosts_will_not_find_it(rig, prefix, warns):
    result = rig.run("cmake", "--install", BUILD, "--prefix", prefix, env={**rig.env, "DESTDIR": str(rig.home)})
    assert result.returncode == 0 and ("XScreenSaver" in result.stderr) == warns
    assert rig.output(f".{prefix}/libexec/xscreensaver/lull-space", "--version")


@pytest.mark.parametrize("folder, bold, medium, others", [
    ("opentype/mplus", "Mplus1-Bold.otf", "Mplus1-Medium.otf", ["Mplus1-ExtraBold.otf", "MPLUS1[wght].ttf"]),
    ("truetype/mplus", "mplus-1p-bold.ttf", "mplus-1p-medium.ttf", ["mplus-1m-bold.ttf", "mplus-1p-thin.ttf"]),
    ("mplus", "mplus-1p-bold.otf", "mplus-1p-medium.otf", []), ("TTF", "MPLUS1-Bold.ttf", "MPLUS1-Bold.ttf", []),
    (".", "MPLUS1[wght].ttf", "MPLUS1[wght].ttf", ["MPLUS1Code[wght].ttf", "MPLUS2[wght].ttf"])])
def test_the_font_is_found_under_each_systems_name(rig, folder, bold, medium, others):
    place = rig.home / folder
    place.mkdir(parents=True, exist_ok=True)
    for name in (bold, medium, *others):
        (place / name).touch()
    found = rig.output("cmake", f"-DLULL_FONT_FOLDERS={rig.home}", "-P", INPUTS / "../../cmake/fonts.cmake")
    assert f"{place / bold} and {place / medium}" in found


@pytest.mark.parametrize("manager, advice", [
    ("dnf", "sudo dnf install gcc-c++ cmake"), ("pacman", "sudo pacman -S --needed gcc cmake"),
    ("brew", "brew install cmake ninja font-m-plus-1"), ("other", "of Debian's g++ cmake")])
def test_a_build_that_fails_names_this_systems_packages(rig, manager, advice):
    for program in ("bash", "dirname", "awk", "grep", "xargs", "echo", "uname", "getconf"):
        (rig.home / program).symlink_to(shutil.which(program))
    (rig.home / manager).symlink_to(shutil.which("false"))
    result = rig.run(INPUTS / "../../dev", "run", env={"PATH": str(rig.home)})
    assert result.returncode != 0 and advice in result.stderr and "lua" in result.stderr and " - " not in result.stderr
    assert "xvfb" not in result.stderr
    assert "xvfb" in rig.run(INPUTS / "../../dev", "test", env={"PATH": str(rig.home)}).stderr


def test_threads_get_a_full_stack_with_musl_too(rig):
    """It takes their size from the program's header."""
    stack, = (line for line in rig.output("readelf", "--wide", "--segments", LULL).splitlines() if "GNU_STACK" in line)
    assert int(stack.split()[5], 16) == 8 << 20


def test_the_man_page_and_the_completion_work(unpacked):
    page = unpacked.run("man", "--warnings", "-l", next(unpacked.home.glob("usr/share/man/man6/lull.6*")))
    assert "--matrix-theme" in page.stdout and page.stderr == ""
    script = '. usr/share/bash-completion/completions/lull; _lull lull "$0" "$1"; echo "${COMPREPLY[@]}"'
    assert unpacked.output("bash", "-c", script, "am", "--matrix-theme") == "amber\n"
    assert unpacked.output("bash", "-c", script, "fore", "lull") == "forecast\n"

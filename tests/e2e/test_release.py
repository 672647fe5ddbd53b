"""The files that `./dev release` makes for Linux, apart from what test_debian.py does with them. It needs root."""

import json
import re
import shutil
import tarfile
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from common import INPUTS, LULL, ON_BLUE, goes_on, is_blue
from rig import open_rig, wait_until
from roots import DIST, inside, install, make_root, mirror, released

SOURCE = Path(__file__).resolve().parents[2]
LINUX_FILES = {"tarball": "lull-*-linux-x86_64.tar.xz", "amd64": "lull_*_amd64.deb", "arm64": "lull_*_arm64.deb",
               "rpm": "lull-*.x86_64.rpm"}
GLIBC = {"libc.so.6", "libm.so.6", "ld-linux-x86-64.so.2", "ld-linux-aarch64.so.1"}
# What the program may take from the system, and the package that has it in Debian and Ubuntu.
SYSTEM = {"libX11.so.6": "libx11-6", "libXext.so.6": "libxext6", "libXi.so.6": "libxi6",
          "libXrandr.so.2": "libxrandr2", "libdbus-1.so.3": "libdbus-1-3", "libfontconfig.so.1": "libfontconfig1",
          "libwayland-client.so.0": "libwayland-client0", "libwayland-egl.so.1": "libwayland-egl1",
          "libxkbcommon.so.0": "libxkbcommon0"}
LOADED_BY_SDL = {"libXcursor.so.1": "libxcursor1", "libXfixes.so.3": "libxfixes3",
                 "libwayland-cursor.so.0": "libwayland-cursor0", "libdecor-0.so.0": "libdecor-0-0"}


@pytest.fixture(scope="module")
def unpacked():
    """The folder that holds bin/lull, for each file."""
    with open_rig() as rig:
        for name, pattern in LINUX_FILES.items():
            (rig.home / name).mkdir()
            if pattern.endswith(".deb"):
                rig.output("dpkg-deb", "--extract", released(pattern), name)
            else:
                rig.output("bsdtar", "-xf", released(pattern), "-C", name)
        yield {name: next((rig.home / name).iterdir()) for name in LINUX_FILES}


def binaries(folder):
    files = [folder / "bin/lull", *(folder / "lib/lull").iterdir()]
    assert len(files) == 3
    return files


def functions_offered(rig, file):
    rows = [line.split() for line in rig.output("readelf", "--wide", "--dyn-syms", file).splitlines()]
    return [row[-1] for row in rows if "FUNC" in row and "UND" not in row]


def test_the_sums_cover_every_file(rig):
    version = rig.output(LULL, "--version").split()[1]
    names = [*LINUX_FILES.values(), "lull-*-setup.exe", "lull-*-windows.zip", "lull-*-sources.tar.xz"]
    checked = rig.run("sha256sum", "--check", "SHA256SUMS", cwd=DIST).stdout.splitlines()
    assert sorted(checked) == sorted(f"{name.replace('*', version)}: OK" for name in names)
    assert len(list(DIST.iterdir())) == len(names) + 1


@pytest.mark.parametrize("name", LINUX_FILES)
def test_it_asks_for_glibc_2_35_and_the_desktops_own_libraries(rig, unpacked, name):
    for file in binaries(unpacked[name]):
        dynamic = rig.output("readelf", "--dynamic", file)
        assert set(re.findall(r"NEEDED.*\[(.*)\]", dynamic)) <= {*GLIBC, *SYSTEM, "libSDL2-2.0.so.0"}
        own_folders = re.findall(r"R(?:UN)?PATH.*\[(.*)\]", dynamic)
        assert own_folders == (["$ORIGIN/../lib/lull"] if file.name == "lull" else [])
        versions = re.findall(r"Name: (\S+) +Flags", rig.output("readelf", "--version-info", file))
        numbers = {tuple(map(int, version[6:].split("."))) for version in versions if version.startswith("GLIBC_")}
        assert max(numbers) <= (2, 35)
        assert {version for version in versions if not version.startswith("GLIBC_")} <= {"V_0.5.0", "LIBDBUS_1_3"}


@pytest.mark.parametrize("name", ["amd64", "arm64"])
def test_its_own_libraries_cannot_replace_the_systems(rig, unpacked, name):
    """If the program offered its FreeType or its C++ library, fontconfig or a GPU's driver would call those."""
    assert functions_offered(rig, unpacked[name] / "bin/lull") == []
    assert "SDL_Init" in functions_offered(rig, unpacked[name] / "lib/lull/libSDL2-2.0.so.0")


@pytest.mark.parametrize("name", ["amd64", "arm64"])
def test_the_deb_names_only_packages_that_debian_and_ubuntu_share(rig, name):
    depends = rig.output("dpkg-deb", "--field", released(LINUX_FILES[name]), "Depends").strip()
    assert {item.split()[0] for item in depends.split(", ")} == {
        "libc6", "libdecor-0-plugin-1-cairo", *SYSTEM.values(), *LOADED_BY_SDL.values()}


def test_the_rpm_asks_for_libraries_and_offers_none(rig):
    def query(what):
        return rig.output("rpm", "--query", "--package", what, released(LINUX_FILES["rpm"])).splitlines()
    required = {line.split("(")[0] for line in query("--requires")}
    assert required - GLIBC - {"rpmlib", "rtld"} == {*SYSTEM, *LOADED_BY_SDL}
    assert [line for line in query("--provides") if ".so" in line] == []
    assert query("--scripts") == []
    assert not {"/usr/bin", "/usr/lib", "/usr/libexec", "/usr/share/icons", "/usr/share/man"} & set(query("--list"))


@pytest.mark.parametrize("name", LINUX_FILES)
def test_it_carries_the_terms_of_all_that_is_inside(unpacked, name):
    folder = unpacked[name] / "share/doc/lull/licences"
    built = [line.split()[0] for line in (folder / "versions.txt").read_text().splitlines()]
    assert {"libheif", "libsdl2", "tiff"} < set(built)
    for library in [*built, "gcc", "font", "libxss", "libcli11", "wayland-protocols"]:
        for common in re.findall(r"/usr/share/(common-licenses/[\w.-]*\w)", (folder / f"{library}.txt").read_text()):
            assert (folder / common).exists(), library
    assert released("*-sources.tar.xz").name in (folder / "README.txt").read_text()


def test_the_sources_hold_lull_and_each_library_under_the_lgpl(unpacked):
    names = {name.partition("/")[2] for name in tarfile.open(released("*-sources.tar.xz")).getnames()}
    assert {"app/main.cpp", "cmake/cross/libraries", "docs/releasing.md"} < names
    versions = dict(map(str.split, (unpacked["amd64"] / "share/doc/lull/licences/versions.txt").open()))
    for library in ("fribidi", "libexif", "libheif", "libde265"):
        assert f"libraries/{library}_{versions[library]}.dsc" in names
        assert any(name.startswith(f"libraries/{library}_") and ".orig.tar" in name for name in names)


def expect_it_to_run(x11, root, *lull):
    """It gives the native build's runs, reads each kind of picture, and fills the screen."""
    for scene in ("matrix", "space", "snow"):
        words = ["inspect", "--seed", "a", "--at", 20, "--scene", scene]
        assert json.loads(x11.output(*lull, *words)) == json.loads(x11.output(LULL, *words))
    for name in "phone.heic card.avif card.tiff print-cmyk.jpg animated.webp animated.gif plain.png".split():
        shutil.copy(INPUTS / name, root / "tmp")
        words = ["render", "--scene", "photos", "--seed", "a", "--size", "160x90", "--at", 3, "--photos-from"]
        x11.output(*lull, *words, f"/tmp/{name}", "-o", "/tmp/there.png")
        x11.output(LULL, *words, INPUTS / name, "-o", "here.png")
        difference = ImageChops.difference(Image.open(root / "tmp/there.png"), Image.open(x11.home / "here.png"))
        assert max(ImageStat.Stat(difference).mean) < 0.5, name
    kiosk = x11.start(*lull, *ON_BLUE, "--kiosk")
    wait_until(lambda: is_blue(x11.picture()))
    assert goes_on(kiosk, x11.picture)


@pytest.fixture(scope="module")
def bare_desktop():
    """A root with only the libraries that the files ask for, and an empty database of rpm's."""
    with open_rig() as rig:
        root = make_root(rig, "root", "bookworm")
        install(rig, root, *SYSTEM.values(), *LOADED_BY_SDL.values())
        yield root


def test_the_tarball_runs_where_a_plain_user_unpacks_it(x11, bare_desktop):
    x11.output("install", "--directory", "--owner", "nobody", home := bare_desktop / "home/my files")
    x11.output("tar", "-xf", released(LINUX_FILES["tarball"]), "-C", home)
    links = [*home.glob("*/share/gnome-shell/extensions/*/lull"), *home.glob("*/share/plasma/wallpapers/*/lull")]
    assert [link.resolve() for link in links] == 2 * list(home.glob("*/bin/lull")) != []
    as_user = [*inside(bare_desktop, "--userspec=nobody:nogroup"), "env", "HOME=/home/my files", "XDG_RUNTIME_DIR=/tmp"]
    x11.output(*as_user, Path("/") / next(home.glob("*/bin/lull")).relative_to(bare_desktop), "install")
    expect_it_to_run(x11, bare_desktop, *as_user, "/home/my files/.local/bin/lull")
    x11.output(*as_user, "/home/my files/.local/bin/lull", "uninstall")
    assert not list(home.rglob("org.lull.Lull.desktop"))[1:]


def test_the_rpm_installs_runs_and_goes_without_a_trace(x11, bare_desktop):
    """Without its dependencies, since rpm knows nothing of Debian's packages."""
    def rpm(*words):
        x11.output("rpm", "--root", bare_desktop, "--dbpath", "/tmp/rpm", "--nodeps", *words)

    def files():
        return {file for file in (bare_desktop / "usr").rglob("*") if file.is_symlink() or not file.is_dir()}
    before = files()
    rpm("--install", released(LINUX_FILES["rpm"]))
    expect_it_to_run(x11, bare_desktop, *inside(bare_desktop), "/usr/libexec/xscreensaver/lull")
    rpm("--erase", "lull")
    assert files() == before and not list((bare_desktop / "usr").rglob("lull*"))


def test_the_arm64_package_finds_its_dependencies_and_runs_under_qemu(x11):
    """The packages are only unpacked, since this machine can't run their scripts."""
    root = x11.home / "root"
    depends = x11.output("dpkg-deb", "--field", package := released(LINUX_FILES["arm64"]), "Depends")
    names = [item.split()[0] for item in depends.split(", ")]
    x11.output("mmdebstrap", "--variant=extract", "--architectures=arm64", f"--include={','.join(names)}", "bookworm",
               root, mirror(x11))
    x11.output("dpkg-deb", "--extract", package, root)
    for folder in ("proc", "tmp"):
        (root / folder).mkdir(exist_ok=True)
    expect_it_to_run(x11, root, SOURCE / "tests/tools/with-arm64", *inside(root), "/usr/bin/lull")


def test_the_pkgbuild_makes_a_package(rig):
    """With Debian's makepkg and libraries, so Arch's names for its dependencies are not put to the test."""
    rig.output("tar", "-xf", released("*-sources.tar.xz"), "--strip-components=1")
    rig.give_up_root()
    rig.run("chown", "-R", "nobody", rig.home, user=0)
    assert rig.start_unchecked("makepkg", "--nodeps", cwd=rig.home / "cmake/packages").wait(1800) == 0
    rig.output("bsdtar", "-xf", *rig.home.glob("cmake/packages/lull-[0-9]*.pkg.tar*"))
    assert {"depend = lua54", "makedepend = cereal"} < set((rig.home / ".PKGINFO").read_text().splitlines())
    assert json.loads(rig.output("usr/lib/xscreensaver/lull-space", "inspect"))["scene"] == "space"
    assert b"/usr/lib/xscreensaver/lull" in (rig.home / "usr/bin/lull").read_bytes()

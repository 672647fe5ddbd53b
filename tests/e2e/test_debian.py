"""One package, on each Debian that it is for, in a root that holds nothing else. It needs root."""

import shutil

import pytest
from PIL import Image

from common import BUILD, INPUTS, LULL, ON_BLUE, goes_on, is_blue
from rig import wait_until


@pytest.mark.parametrize("suite", ["bookworm", "trixie"])
def test_the_package_installs_and_runs(x11, suite):
    mirror = x11.output("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()[0]
    x11.output("debootstrap", "--variant=minbase", suite, "root", mirror)
    for file in (*BUILD.glob("lull_*.deb"), INPUTS / "plain.png"):
        shutil.copy(file, x11.home / "root")
    inside = ["chroot", "root"]
    x11.output(*inside, "sh", "-c", "apt-get update && apt-get install -y --no-install-recommends /lull_*.deb")
    assert list(x11.home.glob("root/usr/lib/*/libdecor/plugins-1/*.so"))

    for flags in (["--scene", "matrix"], ["--scene", "space"]):
        words = ["inspect", "--seed", "a", "--at", 60, *flags]
        assert x11.output(*inside, "lull", *words) == x11.output(LULL, *words)
    # With no text, since each FreeType draws that a little differently.
    words = ["render", *ON_BLUE, "--seed", "a", "--at", 9, "--bounce-trail", 50, "--bounce-image", "plain.png", "-o"]
    x11.output(*inside, "lull", *words, "there.png")
    assert x11.run(LULL, *words, "here.png", cwd=x11.home / "root").returncode == 0
    assert Image.open(x11.home / "root/there.png").copy() == Image.open(x11.home / "root/here.png").copy()

    lull = x11.start(*inside, "lull", *ON_BLUE, "--kiosk")
    wait_until(lambda: is_blue(x11.picture()))
    assert goes_on(lull, x11.picture)

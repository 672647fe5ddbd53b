"""Input past a limit is refused within 256 MB of address space."""

import resource
import struct
import zlib

import pytest

from common import INPUTS, LULL, refusal


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (256 << 20, 256 << 20))


@pytest.mark.parametrize("words, cause", [
    (["--bounce-image", INPUTS / "20000-px.png"], "350 megapixels"), (["--bounce-image", "huge"], "2000 MB"),
    (["--bounce-image", "/dev/zero"], "empty"),
    (["--bounce-font", "huge"], "64 MB"), (["--config", "/dev/zero"], "1 MB"), (["--config", "huge"], "1 MB"),
    (["--config", "deep.toml"], "line 1"), (["--size", "16385x16385"], "16384"), (["--at", "1e300"], "30d"),
    (["--bounce-text", "x" * 100000], "60"), (["--scene", "bounce," * 1000], "bounce")])
def test_past_a_limit(rig, words, cause):
    with (rig.home / "huge").open("wb") as file:
        file.truncate(1 << 33)
    (rig.home / "deep.toml").write_text("a = " + "[" * 500000)
    assert cause in refusal(rig, "render", "-o", "out.png", *words, preexec_fn=capped)


def test_a_header_that_claims_too_much(rig):
    png = bytearray((INPUTS / "plain.png").read_bytes())
    png[16:24] = struct.pack(">II", 2**31 - 1, 2**31 - 1)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    (rig.home / "liar.png").write_bytes(png)
    assert "65500" in refusal(rig, "inspect", "--bounce-image", "liar.png", preexec_fn=capped)


def test_running_out_of_memory_is_a_message(rig):
    assert "memory" in refusal(rig, "render", "--size", "16384x16384", "-o", "a.png", status=1, preexec_fn=capped)
    assert not list(rig.home.iterdir())


def test_a_usual_picture_fits(rig):
    assert rig.run(LULL, "render", "-o", "out.png", preexec_fn=capped).returncode == 0

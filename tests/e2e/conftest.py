import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).resolve().parents[1] / "tools"))
from rig import open_rig  # noqa: E402


@pytest.fixture
def rig():
    with open_rig() as opened:
        yield opened


@pytest.fixture
def x11(rig):
    rig.start_x11()
    return rig

"""The project's own checks can fail."""

import pytest

from check_includes import faults
from check_random_order import unordered_draws
from rig import open_rig


@pytest.mark.parametrize("path, line", [
    ("engine/a.cpp", '#include "scenes/built_in.hpp"'), ("scenes/a/b.cpp", '#include "scenes/c/d.hpp"'),
    ("scenes/a/b.cpp", "#include <SDL.h>"), ("app/run/a.cpp", "#include <unistd.h>"),
    ("app/run/a.cpp", "#ifdef _WIN32"), ("app/run/a.cpp", '#include "app/backend/sdl/window.hpp"'),
    ("app/overlay/a.cpp", "SDL_GetTicks();"), ("app/backend/a.hpp", '#include "app/base/sdl.hpp"'),
    ("app/backend/sdl/a.cpp", "#include <wayland-client.h>"), ("app/paint/a.cpp", "SDL_Vertex v;"),
    ("app/os/a.cpp", '#include "app/base/files.hpp"'), ("scenes/a/b/c.cpp", '#include "scenes/d/b/c.hpp"')])
def test_the_include_check_finds_each_fault(path, line):
    assert len(list(faults(path, line))) == 1


@pytest.mark.parametrize("source, count", [
    ("f(r.unit(), r.unit());", 1), ("x = heading(r.between(0, 9)) * r.unit();", 1),
    ("P p{r.unit() - r.unit(), 0};", 1), ("P p{f(r.unit(), r.unit())};", 1),
    ("P p{r.between(0, 1), r.below(2)};", 0), ("a = r.unit(); b = r.unit();", 0),
    ("if (r.chance(a) && r.chance(b)) f();", 0)])
def test_the_random_order_check(source, count):
    assert len(unordered_draws(source)) == count


def test_the_rig_minds_an_exit_status():
    with pytest.raises(AssertionError, match="ended with 1, not 0"), open_rig() as rig:
        rig.start("false").wait()

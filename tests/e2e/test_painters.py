from pathlib import Path

from common import BUILD, goes_on, has_loaded_opengl, start_blue


def test_the_painters_agree_and_the_gpu_needs_few_calls(rig):
    rig.start_x11("1280x720")
    lines = [line.split() for line in rig.output(BUILD / "compare_painters").splitlines()]
    assert len(lines) > 6
    for name, difference, calls, *_ in lines:
        assert int(difference) <= 8 and int(calls) <= 6, name


def test_the_gpu_painter_runs_live(x11):
    lull = start_blue(x11, "--kiosk", "--renderer", "gpu")
    assert goes_on(lull, x11.picture) and has_loaded_opengl(lull)


def test_the_cpu_painter_loads_no_gl(x11):
    has_gpu = any(Path("/dev").glob("dri/renderD*")) or Path("/dev/nvidiactl").exists()
    lull = start_blue(x11, "--kiosk", "--renderer", "cpu" if has_gpu else "auto")
    assert not has_loaded_opengl(lull)

"""Keyboard layouts on X11. Keys are given by their codes, so that xdotool changes no layout."""

import pytest

from common import LULL, click, goes_on, panel_is_open, start_blue
from rig import wait_until

Q, A, S, E, X, MINUS, SLASH, RIGHT_ALT = 24, 38, 39, 26, 53, 20, 61, 108
CTRL, ALT, SUPER = 37, 64, 133


def press(rig, *codes):
    """Holds the others down for the last."""
    rig.xdotool(*(word for code in codes for word in ("keydown", code)),
                *(word for code in reversed(codes) for word in ("keyup", code)))


@pytest.mark.parametrize("layout, other_key, key", [
    ("us", A, Q), ("fr", Q, A), ("us(dvorak)", Q, X), ("gr", A, Q), ("il", A, Q), ("ru", A, Q)])
def test_q_ends_a_window_and_with_ctrl_and_alt_a_kiosk(x11, layout, other_key, key):
    x11.output("setxkbmap", layout)
    for mode, held in (("--kiosk", (CTRL, ALT)), ("--fullscreen", ())):
        lull = start_blue(x11, mode, "--fps", 20)
        press(x11, *held, other_key)
        assert goes_on(lull, x11.picture)
        press(x11, *held, key)
        assert lull.wait(30) == 0


@pytest.mark.parametrize("layout, typed", [("ru", "фу"), ("us", "a"), ("de", "a€"), ("pl", "aę")])
def test_no_shortcut_types_but_altgr_does(x11, layout, typed):
    x11.output("setxkbmap", layout)
    x11.start(LULL, "--fullscreen", "--settings", "--scene", "blank")
    wait_until(lambda: panel_is_open(x11))
    click(x11, "blank", "caption")
    press(x11, A)
    for shortcut in ((CTRL, MINUS), (CTRL, SLASH), (CTRL, E), (ALT, MINUS), (SUPER, MINUS), (CTRL, ALT, MINUS)):
        press(x11, *shortcut)
    press(x11, *((E,) if layout == "ru" else (RIGHT_ALT, E)))
    press(x11, CTRL, S)
    wait_until(x11.settings_file.exists)
    assert f'caption = "{typed}"' in x11.settings_file.read_text()
    x11.settings_file.unlink()
    press(x11, A)
    press(x11, CTRL, S)
    wait_until(x11.settings_file.exists)
    assert f'caption = "{typed}{typed[0]}"' in x11.settings_file.read_text()

"""The recipe in docs/kiosk.md for a board that boots straight into the kiosk."""

from common import BLUE, BUILD, SAVED_BLUE, share_of
from rig import wait_until
from whole_desktop import boot


def test_it_boots_into_the_kiosk_follows_copied_settings_and_comes_back_after_a_crash():
    package, = BUILD.glob("../amd64/lull_*.deb")
    with boot("board", package) as board:
        def shows_blue():
            return share_of(board.picture(), BLUE) > 0.5

        def shows_rain():
            red, green, blue = board.picture().resize((1, 1)).getpixel((0, 0))
            return green > 2 * max(red, blue)

        wait_until(lambda: "--kiosk" in board.as_root("ps", "-e", "-o", "args"))
        wait_until(shows_rain)
        board.as_root("runuser", "-u", "kiosk", "--", "sh", "-c",
                      'cd; mkdir -p .config/lull && printf %s "$0" > .config/lull/lull.toml', SAVED_BLUE)
        wait_until(shows_blue)
        for program in ("lull", "cage"):
            board.as_root("pkill", "-KILL", "-x", program)
            wait_until(lambda: not shows_blue())
            wait_until(shows_blue)

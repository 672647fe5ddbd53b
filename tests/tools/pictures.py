"""Makes the README's pictures with Lull itself, the Windows installer's picture, and the Windows icon."""

import sys
import time
from pathlib import Path

from PIL import Image  # type: ignore[import]

import landscapes
from rig import open_rig

ROOT = Path(__file__).resolve().parents[2]
CLIPS = {
    "matrix": "--loop --scale 0.8 --duration 2s",
    "bounce": "--loop --scale 0.5 --duration 4s --bounce-size 26 --bounce-start 260,260 --bounce-angle 225",
    "space": "--at 88s --duration 4s",
}


def main() -> None:
    lull = Path(sys.argv[1]).resolve()
    pictures = ROOT / "docs/pictures"
    pictures.mkdir(exist_ok=True)
    with open_rig() as rig:
        rig.output(lull, "render", *"--seed lull --size 1280x480 --at 3s -o".split(),
                   pictures / "rain.png")
        for scene, flags in CLIPS.items():
            rig.output(lull, "render", "--scene", scene, *f"--seed lull --size 384x240 --fps 25 {flags}".split(),
                       "-o", pictures / f"{scene}.gif")
        for scene in ("flip", "snow", "ribbons", "warp"):
            rig.output(lull, "render", "--scene", scene, *"--seed lull --size 480x300 --scale 0.5 --at 20s -o".split(),
                       pictures / f"{scene}.png")
        landscapes.paint_into(rig.home / "Pictures")
        flags = "--scene photos --photos-order name --photos-label both --seed lull --size 1280x720"
        rig.output(lull, "render", *flags.split(), "-o", "photos.png")
        Image.open(rig.home / "photos.png").convert("RGB").save(pictures / "photos.jpg", quality=92, subsampling=0)

        rig.start_x11("1280x720")
        rig.start(lull, *"--fullscreen --settings --scene space --seed lull --at 105s".split())
        time.sleep(3)
        rig.picture().save(pictures / "overlay.png", optimize=True)

        rig.output("rsvg-convert", "--width", 256, ROOT / "assets/art/icon.svg", "--output", "icon.png")
        Image.open(rig.home / "icon.png").save(ROOT / "assets/windows/lull.ico",
                                               sizes=[(side, side) for side in (16, 32, 48, 256)])
        # At twice the size of its place, for sharp screens.
        rig.output(lull, "render", *"--seed lull --size 328x628 --scale 1 --at 3s -o installer.png".split())
        Image.open(rig.home / "installer.png").quantize().save(ROOT / "assets/windows/installer.bmp")


if __name__ == "__main__":
    main()

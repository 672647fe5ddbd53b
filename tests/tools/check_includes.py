"""Checks that includes run one way, and that SDL and the system's headers stay behind their seams."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# A folder may include itself and those after it. No scene includes another.
LAYERS = ["app/generate", "app/cli", "app/backend/open", "app/backend/wayland", "app/backend/sdl", "app/run",
          "app/overlay", "app/backend", "app/switches", "app/export", "app/composition", "app/script", "app/config",
          "app/art", "app/paint", "app/desktop", "app/base", "app/os", "scenes", "engine"]
LAYERS_WITHOUT_SDL = ("app/run", "app/overlay", "app/backend", "app/composition", "app/script", "app/paint",
                      "app/config")
SYSTEM_LAYERS = ("app/backend/wayland", "app/desktop", "app/os")
SYSTEM_HEADER = re.compile(r"(windows|unistd|fcntl|spawn)\.h|wayland-|(sys|linux|X11|EGL|GLES2|dbus|gio|Core\w+)/")
IMPURE_HEADER = re.compile(r"SDL|(filesystem|fstream|iostream|cstdio|ctime|random|thread)$")


def layer_of(path: str) -> str:
    return next((layer for layer in LAYERS if path.startswith(layer + "/")), LAYERS[0])


def faults(path: str, text: str) -> Iterator[str]:
    own = layer_of(path)
    for header in re.findall(r'^#include "(.+)"', text, re.MULTILINE):
        other = layer_of(header)
        if LAYERS.index(other) < LAYERS.index(own):
            yield f"includes {header}, which is above it"
        if own == other == "scenes" and path.count("/") > 1 and Path(header).parts[:2] != Path(path).parts[:2]:
            yield f"includes {header}, from outside its scene"
    for header in re.findall(r"^#include <(.+)>", text, re.MULTILINE):
        if own not in SYSTEM_LAYERS and SYSTEM_HEADER.match(header):
            yield f"includes <{header}> outside {', '.join(SYSTEM_LAYERS)}"
        if own in ("engine", "scenes") and IMPURE_HEADER.match(header):
            yield f"includes <{header}>, but must stay pure"
    if own not in SYSTEM_LAYERS and re.search(r"^#if.*(_WIN32|__APPLE__|__linux__)", text, re.MULTILINE):
        yield f"tests for a system outside {', '.join(SYSTEM_LAYERS)}"
    if own in LAYERS_WITHOUT_SDL and re.search(r"\bSDL(_|\.h)|\bsdl::|/sdl\.hpp", text):
        yield "names SDL, which belongs behind the backend"


def main() -> None:
    root = Path(sys.argv[1])
    files = [file for top in ("app", "scenes", "engine") for file in sorted((root / top).rglob("*.[ch]pp"))]
    found = [f"{file}: {fault}" for file in files
             for fault in faults(file.relative_to(root).as_posix(), file.read_text())]
    if found or not files:
        raise SystemExit("\n".join(found) or "no sources found")


if __name__ == "__main__":
    main()

"""Scenes in Lua, for the tests that write their own."""

from pathlib import Path


def write_scene(folder, body, **other_files):
    """Returns the folder. The body is the whole of scene.lua. Each file is text or bytes."""
    folder = Path(folder)
    for name, content in {"scene.lua": body, **other_files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def scene_with(code):
    """A whole scene.lua, in which the code keeps its line numbers. It may add to `scene`, which is plain red."""
    return f"local scene = {{api = 1, draw = function(g) g.background(0xc80000) end}} {code}\nreturn scene\n"


def place_in(name, code):
    """As a message names the line that ends in `-- here`."""
    line = code[:code.index("-- here")].count("\n") + 1
    return f"{name}/scene.lua:{line}: "


ENDLESS_PATTERN = 'string.find(("a"):rep(60), ("a*"):rep(30) .. "b")'
TOO_SLOW = "the scene is too slow, and fell behind by over the limit of 3 seconds"

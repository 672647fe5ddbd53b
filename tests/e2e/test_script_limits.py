"""What a script can't do, each with a script that tries it. What needs a display is in test_script_savers.py."""

import json
import math
import os
import shutil
import signal
import subprocess
import time

import pytest
from PIL import Image

from common import LULL, inspect, refusal
from rig import open_rig
from scripts import ENDLESS_PATTERN, TOO_SLOW, place_in, scene_with, write_scene

FONT = "/usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf"
RENDER = ["render", "--size", "320x240", "-o", "out.png"]
MEGABYTE = '("x"):rep(1024):rep(1024)'
# `return 7`, as luac 5.4 writes it. It would run if it were let through.
COMPILED = bytes.fromhex("1b4c7561 5400 19930d0a1a0a 040808 7856000000000000 0000000000287740 01"
                         "80 8080 000102 84 51000000 01000380 46000201 46000101 80 81010000 80 80808080")


def write(rig, code, **files):
    return write_scene(rig.home / "trial", scene_with(code), **files)


def state_of(rig, report, *flags, **files):
    return inspect(rig, "--scene", write(rig, f"function scene.report() {report} end", **files), *flags)["state"]


def mistake_in(rig, code, command=("inspect",), **files):
    """The cause, once the status, the file and the line have been found right."""
    said = refusal(rig, *command, "--scene", write(rig, code, **files))
    start = f"lull: {place_in('trial', code)}"
    assert said.startswith(start), said
    return said.removeprefix(start).strip()


def outcomes_of(rig, call, names, *flags):
    """For each name, "allowed" or the error."""
    tries = "".join(f"try([[{name}]]) " for name in names)
    return dict(zip(names, state_of(rig, f"""
        local said = {{}}
        local function try(name)
          local ok, why = pcall(function() return {call} end)
          said[#said + 1] = ok and "allowed" or why
        end
        {tries} return {{said = said}}""", *flags)["said"], strict=True))


def test_it_has_only_the_harmless_libraries(rig):
    state = state_of(rig, """
        local function names(library)
          local list = {}
          for name in pairs(library) do list[#list + 1] = name end
          return list
        end
        local found = {}
        for _, name in ipairs({"io", "os", "debug", "package", "_G"}) do
          if pcall(require, name) then found[#found + 1] = name end
        end
        return {globals = names(_G), loaded = names(load("return _ENV")()), required = found,
                string = names(string), methods = names(getmetatable("").__index),
                sprites_metatable = getmetatable(lull.disc(1)), stops_collector = pcall(collectgarbage, "stop")}""")
    assert set(state["globals"]) == set(state["loaded"]) == set("""
        _G _VERSION assert collectgarbage coroutine error getmetatable ipairs load lull math next pairs pcall print
        rawequal rawget rawlen rawset require select setmetatable string table tonumber tostring type utf8
        xpcall""".split())
    assert "format" in state["string"] and "dump" not in state["string"] + state["methods"]
    assert (state["required"], state["sprites_metatable"], state["stops_collector"]) == ([], False, False)


@pytest.mark.parametrize("before", [b"", b"\xef\xbb\xbf", b"#!/usr/bin/lua\n"], ids=["bare", "mark", "shebang"])
def test_a_compiled_file_is_not_loaded(rig, before):
    said = refusal(rig, "inspect", "--scene", write_scene(rig.home / "whole", before + COMPILED))
    causes = ("compiled Lua", "binary chunk", "unexpected symbol")
    assert "whole/scene.lua" in said and any(cause in said for cause in causes)
    state = state_of(rig, 'return {pcall(require, "part")}', **{"part.lua": before + COMPILED})
    assert state["1"] is False and any(cause in state["2"] for cause in causes)


def test_load_takes_only_text(rig):
    chunk = "".join(f"\\{byte}" for byte in COMPILED)
    state = state_of(rig, f"""
        local chunk = "{chunk}"
        local function why(loaded, message) return loaded and "loaded" or message end
        return {{text = load("return 7")(), refused = {{
          why(load(chunk)), why(load(chunk, "x", "b")), why(load(chunk, "x", "bt", {{}})),
          why(load(coroutine.wrap(function() coroutine.yield(chunk) end), "x", "b"))}}}}""")
    assert state["text"] == 7 and ["binary chunk" in why for why in state["refused"]] == [True] * 4


def test_print_goes_to_standard_error_without_control_characters(rig):
    code = r'function scene.start() print("é", 1, nil) print("\27[2J\7\r\0\127\u{9b}\x9b\nlull: forged") end'
    result = rig.run(LULL, "inspect", "--scene", write(rig, code))
    assert result.returncode == 0 and json.loads(result.stdout)
    plain, escaped = result.stderr.removesuffix("\n").split("\n")
    assert plain == "é\t1\tnil" and escaped.isprintable() and escaped.endswith("forged")


@pytest.mark.parametrize("line", ['""', '("x"):rep(5000)', r'("\1"):rep(300)'])
def test_print_is_held_to_a_rate(rig, line):
    folder = write(rig, f"local line = {line} function scene.tick() for i = 1, 5 do print(line) end end")
    began = time.monotonic()
    result = rig.run(LULL, "inspect", "--scene", folder, "--at", 2)
    allowed = 17_000 + 1000 * (time.monotonic() - began)
    assert result.returncode == 0 and result.stderr.count("prints over the limit") == 1
    assert len(result.stderr) < allowed and 2 < result.stderr.count("\n") < allowed / 40


def furnish(rig):
    """Good files inside the folder and out, and links to both. One neighbour's name begins as the folder's does."""
    for name in ("trial", "trial/deep", "outside", "trial-too"):
        (rig.home / name).mkdir()
        (rig.home / name / "file.lua").write_text("return 7")
        Image.new("RGB", (7, 7), "red").save(rig.home / name / "file.png")
        shutil.copy(FONT, rig.home / name / "file.ttf")
    folder = rig.home / "trial"
    for ending in (".lua", ".png", ".ttf"):
        (folder / f"near{ending}").symlink_to(f"deep/file{ending}")
        (folder / f"far{ending}").symlink_to(f"../outside/file{ending}")
        (folder / f"rooted{ending}").symlink_to(rig.home / f"outside/file{ending}")
        (folder / f"chain{ending}").symlink_to(f"far{ending}")
    (folder / "door").symlink_to("../outside")


@pytest.mark.parametrize("call", ["require(name)", 'lull.image(name .. ".png")',
                                  'lull.text("a", 9, {font = name .. ".ttf"})'])
def test_names_reach_only_inside_the_folder(rig, call):
    furnish(rig)
    inside = ["file", "deep/file", "near"]
    outside = ["../outside/file", "deep/../../outside/file", "../trial-too/file", f"{rig.home}/outside/file",
               "../outside/missing", "far", "rooted", "chain", "door/file", "door/../trial-too/file"]
    unfit = ["missing/../far", "door.file", "..outside.file", "~/outside/file", "..\\outside\\file"]
    said = outcomes_of(rig, call, inside + outside + unfit)
    assert [name for name in said if said[name] == "allowed"] == inside
    assert [name for name in said if name in outside and "outside the scene's folder" in said[name]] == outside


def test_a_name_is_not_cut_short_at_a_zero_byte(rig):
    furnish(rig)
    said = outcomes_of(rig, r'lull.image(name .. "\0/../file.png")', ["far.png", "../outside/file.png"])
    assert all("is no file's name" in why for why in said.values()), said


def test_the_main_file_may_not_be_a_link_out_of_the_folder(rig):
    real = write_scene(rig.home / "outside", scene_with(""))
    (rig.home / "trial").mkdir()
    (rig.home / "trial/scene.lua").symlink_to(real / "scene.lua")
    assert "outside the scene's folder" in refusal(rig, "inspect", "--scene", "./trial")


def test_only_the_user_can_name_a_picture_outside_the_folder(rig):
    furnish(rig)
    outside = rig.home / "outside/file.png"

    def with_default(default, kind="image", change=""):
        return (f'scene.settings = {{{{key = "picture", type = "{kind}", default = "{default}"}}}}\n'
                f"function scene.report() {change} return {{lull.image(lull.settings.picture).width}} end -- here")
    for code in (*map(with_default, (outside, "../outside/file.png", "far.png", "door/file.png")),
                 with_default(outside, "text"),
                 with_default("file.png", change=f'lull.settings.picture = "{outside}"')):
        assert "outside the scene's folder" in mistake_in(rig, code)
    folder = write(rig, with_default("file.png"))
    assert inspect(rig, "--scene", folder)["state"] == {"1": 7}
    assert inspect(rig, "--scene", folder, "--trial-picture", outside)["state"] == {"1": 7}


def test_a_seed_gives_the_same_run(rig):
    folder = write(rig, """
        local seen = {math.random(0)}
        function scene.start() seen[2] = math.random() end
        function scene.tick() seen[3] = math.random(1 << 40) end
        function scene.draw(g) g.background(math.random(0, 0xffffff)) end
        function scene.report()
          math.randomseed()
          seen[4] = math.random(0)
          return {seen = seen}
        end""")

    def run(seed):
        flags = ["--scene", folder, "--seed", seed, "--at", 1]
        rig.output(LULL, *RENDER, *flags)
        return [*inspect(rig, *flags)["state"]["seen"], Image.open(rig.home / "out.png").getpixel((0, 0))]
    first = run("a")
    assert run("a") == first and all(ours != theirs for ours, theirs in zip(first, run("b")))


def test_a_seed_gives_the_same_order_of_ties_in_a_sort(rig):
    """After a lopsided split, Lua's own sort takes its pivots from the clock."""
    report = """
        local list, hash = {}, 0
        for i = 1, 5000 do list[i] = {id = i, depth = math.random(50)} end
        list[1].depth, list[2500].depth, list[5000].depth = 0, 0, 0
        table.sort(list, function(a, b) return a.depth < b.depth end)
        for _, item in ipairs(list) do hash = hash * 31 + item.id end
        return {hash = hash}"""
    assert len({state_of(rig, report, "--seed", "a")["hash"] for _ in range(3)}) == 1


def test_sin_and_cos_are_the_engines(rig):
    """The C library's miss 0 by 1e-16."""
    state = state_of(rig, "return {zeros = {math.sin(math.pi), math.cos(math.pi / 2)}, "
                          "others = {math.sin(1), math.cos(-100)}}")
    assert state == {"zeros": [0, 0], "others": pytest.approx([math.sin(1), math.cos(-100)], abs=1e-12)}


def test_sin_and_cos_stay_within_one(rig):
    assert state_of(rig, """
        local most = 0
        for power = 0, 30, 0.01 do
          most = math.max(most, math.abs(math.sin(10 ^ power)), math.abs(math.cos(-10 ^ power)))
        end
        return {most = most}""")["most"] == pytest.approx(1, abs=1e-3)


def test_the_limit_of_source(rig):
    def padded(size):
        return write_scene(rig.home / "long", scene_with("").ljust(size))
    assert inspect(rig, "--scene", padded(1 << 20))["scene"] == "long"
    assert "long/scene.lua is over the limit of 1 MB" in refusal(rig, "inspect", "--scene", padded((1 << 20) + 1))
    half = " " * 600_000
    assert "limit of 1 MB of source" in mistake_in(rig, 'require("a")\nrequire("b") -- here',
                                                   **{"a.lua": half, "b.lua": half})


def test_what_is_within_the_limits_runs(rig):
    rig.output(LULL, *RENDER, "--at", 0.02, "--scene", write(rig, f"""
        local kept = {{}}
        function scene.start()
          for i = 1, 58 do kept[#kept + 1] = {MEGABYTE} end
          for i = 1, 60 do kept[#kept + 1] = lull.rounded(1024, 1024, 0) end
          for i = 1, 100 do lull.rounded(1024, 1024, 0) end
        end
        function scene.tick() for i = 1, 2e7 do end end
        function scene.draw(g) for i = 1, 100000 do g.rect(0, 0, 1, 1) end end"""))


MEMORY, SPRITES = "over the limit of 64 MB of Lua memory", "over the limit of 256 MB of sprites"
ITEMS, PAINTING = "over the limit of 100,000 items", "over the limit of painting"
INSTRUCTIONS = "over the limit of 50 million instructions"
SPIN = "\nwhile true do end -- here\n"
OVER_A_LIMIT = {
    "strings": (f"local kept = {{}}\nfor i = 1, 65 do kept[i] = {MEGABYTE} end -- here", MEMORY),
    "one string": ('\nlocal s = ("x"):rep(1 << 30) -- here', MEMORY),
    "doubling": ('local s = "x"\nfor i = 1, 27 do s = s .. s end -- here', MEMORY),
    "a table": ("local list = {}\nfor i = 1, 5e6 do list[i] = i end -- here", MEMORY),
    "sprites": ("local kept = {}\nfor i = 1, 65 do kept[i] = lull.rounded(1024, 1024, 0) end -- here", SPRITES),
    "one disc": ("\nlull.disc(100000) -- here", SPRITES),
    "one text": ('\nlull.text("wide", 100000) -- here', SPRITES),
    "crops": ("local kept = {lull.disc(1024)}\nfor i = 2, 17 do kept[i] = lull.crop(kept[1], 0, 0, 2048, 2048) end "
              "-- here", SPRITES),
    "items": ("\nfor i = 1, 100001 do g.rect(0, 0, 1, 1) end -- here", ITEMS),
    "unseen items": ("local dot = lull.disc(1)\nfor i = 1, 100001 do g.sprite(dot, -9, -9) end -- here", ITEMS),
    "full rects": ("\nfor i = 1, 100000 do g.rect(0, 0, 320, 240, i, 0.5) end -- here", PAINTING),
    "full lines": ("\nfor i = 1, 100000 do g.line(0, 120, 320, 120, 240, i, 0.5) end -- here", PAINTING),
    "full sprites": ("local dot = lull.glow(4)\nfor i = 1, 100000 do g.sprite(dot, 160, 120, i, 0.5, 50) end -- here",
                     PAINTING),
    # Its two halves cancel out, so it has next to no area.
    "crossed sprites": ("local dot = lull.disc(9)\nfor i = 1, 5000 do "
                        "g.stretch(dot, 0, 0, 320, 0, 0, 240, 319.9, 240, i, 0.5) end -- here", PAINTING),
    "a loop": (SPIN, INSTRUCTIONS),
    "pcall": (f"while true do pcall(function() {SPIN} end) end", INSTRUCTIONS),
    "xpcall": (f"local function spin() {SPIN} end while true do xpcall(spin, spin) end", INSTRUCTIONS),
    "a handler": (f"xpcall(error, function() {SPIN} end)", INSTRUCTIONS),
    "coroutines": (f"while true do coroutine.resume(coroutine.create(function() {SPIN} end)) end", INSTRUCTIONS),
    "coroutines in turn": ("for i = 1, 9 do coroutine.wrap(function()\nfor i = 1, 1e7 do end -- here\nend)() end",
                           INSTRUCTIONS),
    "__close": (f"local _ <close> = setmetatable({{}}, {{__close = function() {SPIN} end}})", INSTRUCTIONS),
    "load's reader": (f"while true do load(function() {SPIN} end) end", INSTRUCTIONS),
    "__gc": ("\nsetmetatable({}, {__gc = function() while true do end end}) -- here\ncollectgarbage()", "__gc"),
    "__gc to be set": ("\nsetmetatable({}, {__gc = false}) -- here", "__gc"),
    "the C stack": ('local function again()\nstring.gsub("x", ".", again) -- here\nend again()', "stack overflow"),
}


@pytest.mark.parametrize("name", OVER_A_LIMIT)
def test_a_limit_is_named(rig, name):
    code, cause = OVER_A_LIMIT[name]
    assert cause in mistake_in(rig, f"function scene.draw(g) {code}\nend", RENDER)


def test_a_caught_error_does_not_lift_a_limit(rig):
    state = state_of(rig, f"""
        local strings, sprites = {{}}, {{}}
        for i = 1, 100 do pcall(function() sprites[#sprites + 1] = lull.rounded(1024, 1024, 0) end) end
        for i = 1, 100 do pcall(function() strings[#strings + 1] = {MEGABYTE} end) end
        return {{#strings, #sprites}}""")
    assert 55 < state["1"] < 64 and 55 < state["2"] < 64


def test_the_limit_of_fonts(rig):
    code = 'function scene.start()\nfor i = 1, lull.width do lull.text("a", 9, {font = i .. ".ttf"}) end -- here\nend'
    for number in range(1, 10):
        shutil.copy(FONT, write(rig, code) / f"{number}.ttf")
    assert mistake_in(rig, code) == "over the limit of 8 fonts"


@pytest.mark.parametrize("fill, cause", [
    ("for i = 1, 10001 do t[i] = i end", "over the limit of 10000 values"),
    ("for i = 1, 7 do t = {t, t, t, t, t, t, t, t, t} end", "over the limit of 10000 values"),
    ("t.self = t", "hold themselves"), ("t.f = print", "is a function")])
def test_the_limits_of_a_report(rig, fill, cause):
    assert cause in mistake_in(rig, f"\nfunction scene.report() -- here\nlocal t = {{}} {fill} return t end")


def test_a_finalizer_that_is_slipped_in_never_runs(rig):
    assert state_of(rig, """
        local ran, late, hidden = false, {}, {}
        local function finalize() ran = true end
        setmetatable({}, late)
        late.__gc = finalize
        setmetatable({}, setmetatable(hidden, {__index = {__gc = finalize}}))
        getmetatable("").__gc = finalize
        collectgarbage()
        return {ran = ran}""") == {"ran": False}


# No count of instructions sees these.
STUCK = {
    "pattern": f"function scene.start()\n{ENDLESS_PATTERN} -- here\nend",
    "empty-rep": 'function scene.tick()\nstring.rep("", 1 << 62) -- here\nend',
    "move": "function scene.draw()\ntable.move({}, 1, 1 << 62, 2) -- here\nend",
    "insert": "function scene.report()\ntable.insert(setmetatable({}, {__len = function() return 1 << 62 end}), 1, 0) "
              "-- here\nend",
    # The compiler walks the whole chain for each `or`.
    "compiling": 'function scene.start()\nload("x = " .. ("x or "):rep(1000):rep(999) .. "x") -- here\nend',
    # Each ends before its own count comes round.
    "brief-coroutines": "function scene.start() local function f(n) for i = 1, n > 0 and 9 or 0 do "
                        "coroutine.wrap(f)(n - 1) end end f(30) end -- here",
    "every-tick": "function scene.tick()\nfor i = 1, 2e7 do end -- here\nend",
}
# A coroutine that its hook has ended is closed with no hook.
CLOSING = """function scene.start() coroutine.wrap(function()
    local _ <close> = setmetatable({}, {__close = function() while true do end end})
    while true do end
end)() end"""
BROKEN = {"syntax": "return {", "raises": "error('no')", "empty": "", "compiled": COMPILED, "newer": "return {api = 2}",
          "greedy": "local s = 'x' while true do s = s .. s end", "stuck": ENDLESS_PATTERN}
BESIDE_BROKEN = {"help": ["--help"], "list": ["list"], "compiled": ["inspect", "--scene", "bounce"],
                 "script": ["inspect", "--scene", "sound"]}


def start_piped(rig, *words):
    return rig.start_unchecked(LULL, *words, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def results_of(processes):
    return {name: (*process.communicate(timeout=120), process.returncode) for name, process in processes.items()}


@pytest.fixture(scope="module")
def stuck_runs():
    """Side by side, since each takes three seconds."""
    with open_rig() as rig:
        return results_of({
            name: start_piped(rig, "inspect", "--at", "1h" if "tick" in code else 0, "--scene",
                              write_scene(rig.home / name, scene_with(code)))
            for name, code in {**STUCK, "closing": CLOSING}.items()})


@pytest.mark.parametrize("name", STUCK)
def test_a_script_that_falls_behind_is_given_up_on(stuck_runs, name):
    assert stuck_runs[name] == ("", f"lull: {place_in(name, STUCK[name])}{TOO_SLOW}\n", 2)


def test_a_loop_in_the_closing_of_a_spent_coroutine_ends(stuck_runs):
    _, said, status = stuck_runs["closing"]
    assert status == 2 and said.startswith("lull: closing/scene.lua:") and (TOO_SLOW in said or INSTRUCTIONS in said)


@pytest.mark.parametrize("command", [["inspect"], RENDER], ids=["inspect", "render"])
@pytest.mark.parametrize("code, cause", [
    ("\n\nlocal x = = 1 -- here", "unexpected symbol near '='"),
    ("\nlocal x = nothing.y -- here", "attempt to index a nil value (global 'nothing')"),
    ("function scene.start()\nerror('mine') -- here\nend", "mine"),
    ("function scene.tick()\nassert(lull.time < 0.5, 'late') -- here\nend", "late"),
    ("function scene.draw(g)\ng.rect(0, 0, 'wide', 1) -- here\nend",
     "bad argument #3 to 'rect' (number expected, got string)")], ids=["syntax", "loading", "start", "tick", "draw"])
def test_an_error_names_the_file_the_line_and_the_cause(rig, command, code, cause):
    assert mistake_in(rig, code, [*command, "--at", 1]) == cause
    assert not (rig.home / "out.png").exists()


@pytest.mark.parametrize("call, cause", [
    ("error('bare', 0)", "bare"), ("error('...and so on', 0)", "...and so on"), ("coroutine.yield()", "yield"),
    ("error(setmetatable({}, {__tostring = function() while true do end end}))", "table"),
    (r"error('\27[2J\nlull: forged')", r"\x1b[2J\nlull: forged"), (f"error({MEGABYTE})", "xxx"),
    ("load('error(\"inside\")')()", "inside"), ("require('missing')", "trial/missing.lua")])
def test_an_odd_error_is_one_short_line_with_its_place(rig, call, cause):
    said = mistake_in(rig, f"function scene.start()\n{call} -- here\nend")
    assert cause in said and len(said) < 1000


def test_an_error_in_a_module_names_the_module(rig):
    folder = write(rig, "require('lib.part')", **{"lib/part.lua": "\n\nerror('mine')"})
    assert refusal(rig, "inspect", "--scene", folder) == "lull: trial/lib/part.lua:3: mine\n"


CRASHES = {
    # Lua before 5.4.5 does not count these calls against the C stack.
    "a chain of closings": """
        local last
        for i = 1, 30000 do
          local before = last
          last = coroutine.create(function()
            local _ <close> = setmetatable({}, {__close = function() if before then coroutine.close(before) end end})
            coroutine.yield()
          end)
          coroutine.resume(last)
        end
        coroutine.close(last)""",
    # A weak key still leads to a sprite whose finalizer is due.
    "a crop of a dying sprite": """
        local keys, values = setmetatable({}, {__mode = "k"}), setmetatable({}, {__mode = "v"})
        local kept = {lull.disc(2000)}
        for i = 2, 5000 do kept[i] = lull.disc(1) end
        keys[kept[1]], values[1] = true, kept[1]
        kept = nil
        while values[1] do local _ = {} end
        pcall(lull.crop, next(keys), 0, 0, 4000, 4000)""",
    "wild numbers": """
        local wild = {0 / 0, 1 / 0, -1 / 0, 1e300, -1e150, 1e18, 3e9, -3e9, 1e-300, 0, 5, 200}
        local function any(count) if count > 0 then return wild[math.random(#wild)], any(count - 1) end end
        local sprites = {lull.disc(9), lull.disc(0), lull.glow(0), lull.rounded(0, 0, 1e5), lull.rounded(1e5, 0, 1),
                         lull.text("", 1e5), lull.text("a", 0), lull.crop(lull.disc(9), 18, 18, 0, 0)}
        for i = 1, 400 do
          local sprite = sprites[i % #sprites + 1]
          g.rect(any(4)) g.line(any(5)) g.quad(any(8)) g.stretch(sprite, any(8)) g.sprite(sprite, any(2))
          g.sprite(sprite, 5, 5, lull.mix(lull.hsv(any(3)), -1, any(1)), any(3))
          lull.rest(any(1))
        end""",
}


@pytest.mark.parametrize("name", CRASHES)
def test_it_does_not_crash(rig, name):
    result = rig.run(LULL, *RENDER, "--seed", "a", "--scene", write(rig, f"function scene.draw(g) {CRASHES[name]} end"))
    assert result.returncode == 0 or (result.returncode == 2 and "stack overflow" in result.stderr), result.stderr


def test_sprites_are_freed_where_no_finalizer_can_be_called(rig):
    """At the end of the C stack, Lua drops the call."""
    assert state_of(rig, """
        local sprite
        local function collect_at(depth)
          if depth > 0 then return pcall(collect_at, depth - 1) end
          sprite = nil
          collectgarbage()
        end
        for i = 1, 10 do
          sprite = lull.disc(2000)
          for depth = 200, 180, -1 do collect_at(depth) end
        end
        return {done = true}""") == {"done": True}


@pytest.fixture(scope="module")
def beside_broken():
    with open_rig() as rig:
        scenes = rig.settings_file.parent / "scenes"
        for name, body in BROKEN.items():
            write_scene(scenes / name, body)
        write_scene(scenes / "sound", scene_with("scene.summary = 'It works' function scene.report() return {7} end"))
        (scenes / "hollow/scene.lua").mkdir(parents=True)
        (scenes / "piped").mkdir()
        rig.output("mkfifo", scenes / "piped/scene.lua")
        (scenes / "looped").mkdir()
        (scenes / "looped/scene.lua").symlink_to("scene.lua")
        return results_of({name: start_piped(rig, *words) for name, words in BESIDE_BROKEN.items()})


@pytest.mark.parametrize("name, words", [
    ("help", ["Usage", "sound"]), ("list", ["matrix", "It works", *BROKEN]), ("compiled", ['"scene": "bounce"']),
    ("script", ['"scene": "sound"', '"1": 7'])])
def test_broken_scripts_stop_nothing_else(beside_broken, name, words):
    printed, said, status = beside_broken[name]
    assert status == 0 and all(word in printed for word in words), said


@pytest.mark.parametrize("words, read", [
    (["--version"], []), (["status"], []), (["inspect", "--scene", "bounce"], []),
    (["inspect", "--scene", "one"], ["one"]), (["inspect", "--scene", "bounce", "--two-n", 2], ["two"]),
    (["inspect", "--preset", "of-two"], ["two"]), (["list"], ["one", "two"])])
def test_a_script_runs_only_when_it_is_needed(rig, words, read):
    home = rig.settings_file.parent
    for name in ("one", "two"):
        write_scene(home / "scenes" / name, scene_with("scene.settings = {{key = 'n', default = 1}}"))
    rig.settings_file.write_text("[scenes.one]\nn = 5\n[scenes.two]\nn = 6\n")
    (home / "presets/of-two").mkdir(parents=True)
    (home / "presets/of-two/lull.toml").write_text("scene = 'two'\n[scenes.two]\nn = 7\n")
    printed = rig.output("strace", "-f", "-o", "calls", "-e", "trace=openat", "-E", "ASAN_OPTIONS=detect_leaks=0", LULL,
                         *words)
    assert [name for name in ("one", "two") if f"{name}/scene.lua" in (rig.home / "calls").read_text()] == read
    assert ('"n": 5' in printed, '"n": 7' in printed) == ("one" in words, "of-two" in words)


def test_a_named_file_is_checked_whole_even_for_a_script_that_does_not_show(rig):
    write_scene(rig.home / "scenes/one", scene_with("scene.settings = {{key = 'n', default = 1}}"))
    (rig.home / "named.toml").write_text("[scenes.one]\nm = 5\n")
    assert "did you mean n?" in refusal(rig, "inspect", "--config", "named.toml")


def test_a_flag_as_the_value_of_another_is_not_taken_for_the_scene(rig):
    assert '"scene": "bounce"' in rig.output(LULL, "inspect", "--scene", "bounce", "--caption", "--scene=space")


def test_the_time_limit_does_not_count_time_in_which_the_script_did_not_run(rig):
    """It is stopped for over the limit, a little at a time, as on a machine that is very busy."""
    code = "function scene.start() print('begun') for i = 1, 40 do string.find(('a'):rep(3000), '.-b') end end"
    lull = rig.start(LULL, "inspect", "--scene", write_scene(rig.home / "trial", scene_with(code)),
                     stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert lull.stderr.readline() == "begun\n"
    child = int(rig.output("pgrep", "-P", lull.pid))
    for _ in range(5):
        os.kill(child, signal.SIGSTOP)
        time.sleep(0.9)
        os.kill(child, signal.SIGCONT)
        time.sleep(0.01)
    assert lull.wait(60) == 0


def test_a_broken_script_that_is_asked_for_by_name_says_why(rig):
    write_scene(rig.settings_file.parent / "scenes/raises", "\nerror('mine')")
    assert refusal(rig, "inspect", "--scene", "raises") == "lull: raises/scene.lua:2: mine\n"

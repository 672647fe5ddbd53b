"""`lull install` and `lull uninstall`, for a copy of Lull in a folder of the user's own."""

import json
import os
import shutil

import pytest

from common import LULL, SAVED_BLUE, as_plain_user, files_in, is_blue, panel_is_open, save_settings
from rig import QUIET, wait_until

ENTRY = ".local/share/applications/org.lull.Lull.desktop"
LISTED = """from gi.repository import Gio
for app in Gio.AppInfo.get_all():
    if app.get_id() == 'org.lull.Lull.desktop':
        print(app.get_icon().to_string())
"""


def unpack(rig, name):
    (folder := rig.home / name).mkdir()
    return shutil.copy(LULL, folder)


def icon_in_launcher(rig):
    """Empty if the launcher does not list Lull."""
    return rig.run("/usr/bin/python3", "-c", LISTED, env={**rig.env, "XDG_DATA_DIRS": "/nowhere"}).stdout.strip()


def status(rig, lull):
    return json.loads(rig.output(lull, "status", "--json"))


@pytest.mark.parametrize("folder", ["lull-1", "my 100% \"own\" $programs\\ é"])
def test_the_launcher_starts_it_and_uninstalling_leaves_nothing(x11, folder):
    lull = unpack(x11, folder)
    before = files_in(x11.home)
    for _ in range(2):
        assert "in your launcher" in x11.output(lull, "install")
    assert x11.output("desktop-file-validate", ENTRY).count("error") == 0
    assert "<svg" in open(icon_in_launcher(x11)).read()
    assert (x11.home / ".local/bin/lull").samefile(lull)
    x11.output(".local/bin/lull", "uninstall")
    assert {file for file in files_in(x11.home) if file.suffix != ".lock"} == set(before)

    x11.output(lull, "install")
    x11.start_unchecked("gio", "launch", ENTRY, **QUIET).wait(30)
    wait_until(lambda: panel_is_open(x11))
    x11.xdotool("key", "q")
    wait_until(lambda: x11.processes_named(lull) == [])


def test_what_was_there_comes_back(rig):
    own = {ENTRY: "[Desktop Entry]\nType=Application\nName=Mine\nExec=lull --scene snow\n", ".local/bin/lull": "mine"}
    for name, text in own.items():
        (rig.home / name).parent.mkdir(parents=True)
        (rig.home / name).write_text(text)
    for command in ("uninstall", "install", "uninstall"):
        rig.output(LULL, command)
        assert (rig.home / ".local/bin/lull").read_text() == "mine"
        assert ((rig.home / ENTRY).read_text() == own[ENTRY]) == (command == "uninstall")


def test_an_edit_of_the_entry_outlasts_an_upgrade(rig):
    old, new = unpack(rig, "it"), unpack(rig, "it's newer")
    rig.output(old, "install")
    (entry := rig.home / ENTRY).write_text(entry.read_text().replace("Name=Lull", "Name=Mine"))
    rig.output(new, "install")
    assert "Name=Mine" in entry.read_text() and old not in entry.read_text() and entry.read_text().count(new) == 4
    rig.output(new, "uninstall")
    assert not entry.exists()


def test_a_folder_of_commands_that_is_read_only_is_left_alone(rig):
    lull = as_plain_user(rig)
    rig.output("mkdir", "-p", "-m", "555", ".local/bin")
    assert f"In a terminal, it is: {lull}" in rig.output(lull, "install")


@pytest.mark.parametrize("command", ["install", "enable"])
@pytest.mark.parametrize("folder", ["two\nlines", os.fsdecode(b"caf\xe9")], ids=["line break", "Latin-1"])
def test_a_path_that_no_entry_can_hold_is_refused(rig, command, folder):
    result = rig.run(unpack(rig, folder), command)
    assert result.returncode == 1 and "rename its folder" in result.stderr and not list(rig.home.rglob("*.desktop"))


@pytest.mark.parametrize("by_link", [False, True], ids=["by its own path", "by the link"])
@pytest.mark.parametrize("deleted_first", [False, True], ids=["old one deleted later", "old one deleted first"])
def test_a_newer_copy_takes_over_the_switches(x11, by_link, deleted_first):
    old, new = unpack(x11, "old"), unpack(x11, "new")
    if by_link:
        x11.env["PATH"] += f":{x11.home}/.local/bin"
    save_settings(x11, SAVED_BLUE)
    x11.output(old, "install")
    x11.output(old, "enable", "--idle", "4m")
    if deleted_first:
        shutil.rmtree(x11.home / "old")
    x11.output(new, "install")
    if not deleted_first:
        assert x11.output(old, "uninstall").count("keeps another copy") == 2
        shutil.rmtree(x11.home / "old")
    assert status(x11, new).items() >= {"working": True, "idle_s": 240}.items() and icon_in_launcher(x11)
    assert not status(x11, new)["wallpaper"]["enabled"]
    x11.output(new, "enable", "--idle", "1s")
    wait_until(lambda: is_blue(x11.picture()))

    x11.output(new, "uninstall")
    wait_until(lambda: x11.processes_named("watch") == [])
    assert [file.name for file in (x11.home / ".config").rglob("*")] == ["lull", "lull.toml"]


def test_an_upgrade_from_outside_the_desktop_leaves_its_watcher_running(x11):
    """As over SSH, where no new one could be started for that desktop."""
    x11.output(unpack(x11, "old"), "enable")
    watchers = x11.processes_named("watch")
    assert x11.run(new := unpack(x11, "new"), "install", env={**x11.env, "DISPLAY": ""}).returncode == 0
    assert len(watchers) == 1 and x11.processes_named("watch") == watchers
    x11.output(new, "uninstall")


def test_a_copy_that_is_just_deleted_leaves_entries_that_the_desktop_passes_over(rig):
    lull = unpack(rig, "it")
    for words in (["install"], ["enable"], ["enable", "--wallpaper"]):
        rig.output(lull, *words)
    shutil.rmtree(rig.home / "it")
    assert icon_in_launcher(rig) == ""
    entries = list((rig.home / ".config/autostart").iterdir())
    assert len(entries) == 2 and all(f"\nTryExec={lull}\n" in entry.read_text() for entry in entries)
    rig.output(LULL, "uninstall")
    assert not list(rig.home.rglob("*.desktop")) and not list(rig.home.rglob("*.json"))

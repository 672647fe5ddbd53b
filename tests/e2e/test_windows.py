"""lull.scr, lull.exe and their installer, under Wine."""

import json
import os
import re
import shutil
import signal
import subprocess
import time
import zipfile

import pytest

from common import BUILD, INPUTS, ON_BLUE, click, goes_on, is_blue, panel_is_open, share_of
from photos import add_photos
from rig import QUIET, open_rig, wait_until

EXE, SCR = BUILD / "lull.exe", BUILD / "lull.scr"
DESKTOP_KEY = r"HKCU\Control Panel\Desktop"
VIGIL = (0x12, 0x33, 0xc4)


@pytest.fixture(scope="module")
def prefix():
    with open_rig() as rig:
        rig.start_x11()
        rig.env.update(WINEPREFIX=str(rig.home / "wine"), WINEDEBUG="-all",
                       WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=",
                       SDL_XINPUT_ENABLED="0")  # Wine 8's XInput can crash as it is unloaded
        (rig.home / "wine").mkdir()
        rig.start_unchecked("wineserver", "--foreground", "--persistent", **QUIET)
        rig.stack.callback(rig.run, "wineserver", "--kill")
        rig.start_unchecked("wineboot", **QUIET).wait(300)
        shutil.copy(INPUTS / "../support/wine_fonts.reg", rig.home)
        rig.start_unchecked("wine", "reg", "import", "wine_fonts.reg", **QUIET).wait(300)
        yield rig


@pytest.fixture
def wine(prefix):
    yield prefix
    prefix.run("wine", "taskkill", "/f", "/im", "lull.scr", "/im", "lull.exe", "/im", "lullw.exe")
    wait_until(lambda: share_of(prefix.picture(), (0, 0, 0)) > 0.99)
    for folder in prefix.home.glob("wine/drive_c/users/*/AppData/Roaming/lull"):
        shutil.rmtree(folder)


def start_saver(wine, *words):
    saver = wine.start("wine", SCR, *words, **QUIET)
    wait_until(lambda: is_blue(wine.picture()))
    return saver


def test_the_files_are_static_and_have_their_resources(prefix):
    for file, subsystem in ((EXE, "Windows CUI"), (SCR, "Windows GUI")):
        headers = prefix.output("x86_64-w64-mingw32-objdump", "-p", file)
        assert subsystem in headers and "DLL Name: lib" not in headers and "DLL Name: SDL" not in headers
        assert all(f"Entry: ID: 0x0000{kind:02x}" in headers for kind in (6, 14, 16, 24))
        assert b"PerMonitorV2" in file.read_bytes()
    names = {name.split("/", 1)[1] for name in zipfile.ZipFile(next(BUILD.glob("lull-*-windows.zip"))).namelist()}
    assert {"lull.exe", "lull.scr", "LICENSE.txt", "licences/font.txt", "licences/libsdl2.txt"} <= names


def test_the_exe_prints_and_takes_any_characters(wine):
    shutil.copy(INPUTS / "phone-rotated.jpg", wine.home / "мой ロゴ.jpg")
    flags = ["--scene", "bounce", "--seed", "ж😀", "--bounce-image", "мой ロゴ.jpg"]
    report = json.loads(wine.output("wine", EXE, "inspect", *flags))
    assert report["seed"] == "ж😀" and report["state"]["width"] == 2 * report["state"]["height"]
    for _ in range(2):
        wine.output("wine", EXE, "render", *flags, "--size", "64x64", "-o", "картина.png")
    assert (wine.home / "картина.png").exists()
    refused = wine.run("wine", EXE, "--fps", "0")
    assert refused.returncode == 2 and "--fps" in refused.stderr
    refused = wine.run("wine", EXE, "--wallpaper")
    assert refused.returncode == 1 and "can't work on Windows" in refused.stderr
    assert wine.run("wine", SCR, "/a").returncode == 0


def test_the_saver_shows_photos_and_names_the_codec_that_is_missing(wine):
    folder = add_photos(wine.home / "фото/2019", "blue").parent
    shutil.copy(INPUTS / "phone.heic", folder)
    flags = ["--scene", "photos", "--photos-from", folder.name, "--photos-order", "name"]
    result = wine.run("wine", EXE, "inspect", *flags)
    assert json.loads(result.stdout)["state"]["showing"][0].endswith("фото\\2019\\1 blue.png")
    assert "HEIF Image Extensions and HEVC Video Extensions" in result.stderr
    saver = start_saver(wine, "--saver", "--exit-grace", 0, *flags[:4])
    wine.xdotool("key", "a")
    assert saver.wait(30) == 0
    assert list(wine.home.glob("wine/drive_c/users/*/AppData/Local/lull/photos-shown-*"))


def test_any_language_comes_from_the_systems_fonts(wine):
    lines = (INPUTS / "languages.txt").read_text().splitlines()
    for text in [*lines, lines[-1]]:  # Wine's own list of fonts changes from one start to the next
        result = wine.run("wine", EXE, "render", "--scene", "bounce", "--seed", "a", "--bounce-text", text,
                          "--date", "--clock", "12h", "--size", "320x200", "-o", "out.png")
        assert (result.returncode, result.stderr) == (0, ""), text


def test_the_saver_has_the_exit_policy_and_runs_once(wine):
    wine.xdotool("mousemove", 400, 300)
    saver = start_saver(wine, "/S", *ON_BLUE, "--exit-grace", 0)
    assert "already running" in wine.run("wine", EXE, "/s").stderr
    wine.xdotool("mousemove", 406, 300)
    assert goes_on(saver, wine.picture)
    wine.xdotool("mousemove", 420, 300)
    assert saver.wait(30) == 0


def test_the_saver_stays_topmost(wine):
    saver = start_saver(wine, "/S", *ON_BLUE)
    assert goes_on(saver, wine.picture)
    assert wine.run("wine", BUILD / "is_topmost.exe").returncode == 0
    wait_until(lambda: wine.xdotool("key", "a") or saver.poll() is not None)


def test_the_switch_puts_the_old_saver_back(wine):
    def status():
        return json.loads(wine.output("wine", EXE, "status", "--json"))
    wine.output("wine", "reg", "add", DESKTOP_KEY, "/f", "/v", "SCRNSAVE.EXE", "/d", r"C:\old.scr")
    before = status()
    assert (before["enabled"], before["method"]) == (False, "windows")
    for idle in ("1m", "90"):
        wine.output("wine", EXE, "enable", "--idle", idle)
    assert status().items() >= {"working": True, "idle_s": 90}.items()
    # As Windows' own dialog does, this writes the same path in another way.
    set_value(wine, DESKTOP_KEY, "SCRNSAVE.EXE", wine.output("winepath", "--dos", SCR).strip().upper())
    wine.output("wine", EXE, "disable")
    assert status() == before and r"C:\old.scr" in wine.output("wine", "reg", "query", DESKTOP_KEY)


def test_the_kiosks_switch_starts_it_now_and_at_login_and_ends_it(wine):
    run_key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Run"
    assert "DISPLAY1" in wine.output("wine", EXE, "list")
    # The kiosk would keep a pipe open.
    assert wine.start_unchecked("wine", EXE, "enable", "--kiosk", *ON_BLUE, **QUIET).wait(60) == 0
    wait_until(lambda: is_blue(wine.picture()))
    assert json.loads(wine.output("wine", EXE, "status", "--json"))["kiosk"]["working"]
    assert 'lull.exe" --kiosk --if-enabled' in wine.output("wine", "reg", "query", run_key)
    kiosk, = set(wine.processes_named("--kiosk")) - set(wine.processes_named("--if-enabled"))
    os.kill(kiosk, signal.SIGABRT)  # after SIGKILL or taskkill, Wine says that the process has succeeded
    wait_until(lambda: not is_blue(wine.picture()))
    wait_until(lambda: is_blue(wine.picture()))
    wine.output("wine", EXE, "disable", "--kiosk")
    wait_until(lambda: not is_blue(wine.picture()))
    assert "Lull" not in wine.run("wine", "reg", "query", run_key).stdout


def set_value(wine, key, name, value):
    """Returns a function that deletes it."""
    wine.output("wine", "reg", "add", key, "/f", "/v", name, "/d", value)
    return lambda: wine.output("wine", "reg", "delete", key, "/f", "/v", name)


@pytest.mark.parametrize("flags, status", [(["--exit-after", 0.1], 0), (["--fps", 0], 2)], ids=["ends", "fails"])
def test_a_saver_with_a_password_never_leaves_within_windows_grace(wine, flags, status):
    forget = set_value(wine, DESKTOP_KEY, "ScreenSaverIsSecure", 1)
    start = time.monotonic()
    result = wine.run("wine", SCR, "/s", *flags)
    seconds = time.monotonic() - start
    forget()
    assert result.returncode == status and seconds > 5


def test_a_later_start_states_the_locks_new_time(wine):
    wine.output("wine", EXE, "enable", "--idle", "1m")
    forget = set_value(wine, DESKTOP_KEY, "ScreenSaverIsSecure", 1)
    said = wine.output("wine", EXE, "enable", "--idle", "2h")
    forget()
    wine.output("wine", EXE, "disable")
    assert "will lock after 2 hours instead of 1 minute" in said


@pytest.mark.parametrize("name, value, expected", [
    ("ScreenSaveActive", 0, {"working": False, "problem": "a group policy turns the screensaver off"}),
    ("SCRNSAVE.EXE", "other.scr", {"working": False, "problem": "a group policy chooses another screensaver"}),
    ("ScreenSaveTimeOut", 120, {"working": True, "idle_s": 120})])
def test_the_status_knows_of_a_group_policy(wine, name, value, expected):
    wine.output("wine", EXE, "enable", "--idle", "1m")
    forget = set_value(wine, r"HKCU\Software\Policies\Microsoft\Windows\Control Panel\Desktop", name, value)
    status = json.loads(wine.output("wine", EXE, "status", "--json"))
    forget()
    wine.output("wine", EXE, "disable")
    assert status.items() >= expected.items()


def test_what_the_settings_save_is_what_the_saver_shows(wine):
    settings = wine.start("wine", SCR, "/c:1234", "--fullscreen", **QUIET)
    wait_until(lambda: panel_is_open(wine))
    click(wine, "matrix", "preset:vigil", "use-as-screensaver", finder=("wine", BUILD / "find_control.exe"))
    wait_until(lambda: "lull.scr" in wine.run("wine", "reg", "query", DESKTOP_KEY).stdout)
    wine.xdotool("key", "q")
    assert settings.wait(30) == 0
    wait_until(lambda: share_of(wine.picture(), VIGIL) == 0)
    saver = wine.start("wine", SCR, "/s", **QUIET)
    wait_until(lambda: share_of(wine.picture(), VIGIL) > 0.8)
    wait_until(lambda: wine.xdotool("key", "a") or saver.poll() is not None)
    assert saver.wait(30) == 0


def test_the_preview_fills_its_parent_and_ends_with_it(wine):
    """Wine draws nothing in another process's child window, so the pixels can't be checked."""
    host = wine.start_unchecked("wine", BUILD / "preview_host.exe", stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    preview = wine.start("wine", SCR, "/p", host.stdout.readline().strip(), stderr=subprocess.PIPE)

    def child_size():
        print(file=host.stdin, flush=True)
        return host.stdout.readline().strip()
    wait_until(lambda: child_size() == "152x112")
    assert preview.poll() is None
    host.stdin.close()
    assert (preview.wait(30), preview.stderr.read()) == (0, "")


def test_a_scene_in_lua_runs_and_one_that_is_stuck_does_not_keep_the_saver(wine):
    wine.output("wine", EXE, "new", "снег")
    assert json.loads(wine.output("wine", EXE, "inspect", "--scene", ".\\снег", "--снег-count", 3))["scene"] == "снег"
    scene = wine.home / "снег/scene.lua"
    for stuck, cause in (("while true do end", "instructions"), ("('a'):rep(99):find(('a*'):rep(99) .. 'b')", "slow")):
        scene.write_text("return { api = 1, draw = function(g) g.background(200)\n"
                         f"if lull.time > 1 then local _; {stuck} end end }}")
        refused = wine.run("wine", EXE, "render", "--scene", "снег", "--at", 2, "-o", "stuck.png")
        assert refused.returncode == 2 and "scene.lua:2:" in refused.stderr and cause in refused.stderr
        saver = wine.start("wine", EXE, "--saver", "--scene", "снег", **QUIET)
        wait_until(lambda: is_blue(wine.picture()))
        wait_until(lambda: not is_blue(wine.picture()))
        assert goes_on(saver, wine.picture)
        wine.xdotool("key", "a")
        assert saver.wait(30) == 0


def test_an_export_from_the_window_opens_no_console_for_ffmpeg(wine):
    """lull.scr has no console of its own to share, like the window."""
    shutil.copy(BUILD / "console_reporter.exe", wine.home / "ffmpeg.exe")
    wine.run("wine", SCR, "render", "--size", "64x64", "--duration", 1, "-o", "clip.mp4")
    (wine.home / "ffmpeg.exe").unlink()
    assert (wine.home / "console.txt").read_text() == "none"


def test_after_a_double_click_an_error_shows_in_a_box(wine):
    lull = wine.start_unchecked("wine", "cmd", "/c", "set SDL_VIDEODRIVER=none&& start /wait lull.exe", cwd=BUILD,
                                **QUIET)
    wait_until(lambda: wine.run("xdotool", "search", "--onlyvisible", "--name", "^Lull$").stdout)
    wait_until(lambda: wine.xdotool("key", "Return") or lull.poll() is not None)
    assert lull.returncode == 1


@pytest.mark.parametrize("mode, settings, state", [
    ("--kiosk", "", 0x80000003), ("--kiosk", "[[schedule]]\noff = true", 0x80000003), ("--saver", "", 0x80000000)],
    ids=["both", "both in off hours too", "neither"])
def test_only_a_kiosk_keeps_the_computer_and_the_display_awake(wine, mode, settings, state):
    (wine.home / "awake.toml").write_text(settings)
    log = wine.run("wine", EXE, mode, "--config", "awake.toml", "--exit-after", 2,
                   env={**wine.env, "WINEDEBUG": "-all,warn+ntdll"}).stderr
    assert max(int(flags, 16) for flags in re.findall(r"SetThreadExecutionState \((\w+),", log)) == state


def test_it_follows_the_displays_power(wine):
    assert wine.output("wine", BUILD / "turn_display_off.exe").split() == ["on", "off", "on", "off", "on"]


def run_installer(wine):
    """Returns the folder that it has filled."""
    wine.output("wine", *BUILD.glob("lull-*-setup.exe"), "/S")
    return next(wine.home.glob("wine/drive_c/users/*/AppData/Local/Programs/Lull"))


def run_uninstaller(wine, folder):
    """From a copy, as it would start itself, but so that its end can be waited for."""
    shutil.copy(folder / "uninstall.exe", wine.home)
    return wine.run("wine", "uninstall.exe", "/S", "_?=" + wine.output("winepath", "-w", folder).strip()).returncode


def test_the_installer_takes_over_from_the_zip_and_the_uninstaller_puts_the_old_saver_back(wine):
    def registry(key):
        return wine.run("wine", "reg", "query", key).stdout
    uninstall_key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Lull"
    assert b'level="asInvoker"' in next(BUILD.glob("lull-*-setup.exe")).read_bytes()
    wine.output("wine", "reg", "add", DESKTOP_KEY, "/f", "/v", "SCRNSAVE.EXE", "/d", r"C:\old.scr")
    zipfile.ZipFile(next(BUILD.glob("lull-*-windows.zip"))).extractall(wine.home / "zip")
    wine.output("wine", *wine.home.glob("zip/*/lull.exe"), "enable", "--idle", 90)
    shutil.rmtree(wine.home / "zip")
    assert "which has gone" in wine.output("wine", EXE, "status")

    folder = run_installer(wine)
    status = json.loads(wine.output("wine", folder / "lull.exe", "status", "--json"))
    assert status.items() >= {"working": True, "idle_s": 90}.items()
    assert r"Programs\Lull\lull.scr" in registry(DESKTOP_KEY) and "uninstall.exe" in registry(uninstall_key)
    shortcut, = wine.home.glob("wine/drive_c/users/*/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Lull.lnk")
    window = wine.start("wine", "start", "/wait", "/unix", shortcut, **QUIET)
    wait_until(lambda: panel_is_open(wine))
    assert run_uninstaller(wine, folder) != 0 and "lull.scr" in registry(DESKTOP_KEY)
    wine.xdotool("key", "q")
    assert window.wait(30) == 0

    (folder / "examples/mine.txt").touch()
    assert run_uninstaller(wine, folder) == 0
    assert r"C:\old.scr" in registry(DESKTOP_KEY) and "uninstall.exe" not in registry(uninstall_key)
    assert [file.name for file in folder.rglob("*")] == ["examples", "mine.txt"] and not shortcut.exists()
    shutil.rmtree(folder)


def test_the_installer_upgrades_while_lull_runs(wine):
    folder = run_installer(wine)
    for name in ("lull.exe", "lull.scr"):
        with (folder / name).open("ab") as program:
            program.write(b"an older version")
    kiosk = wine.start("wine", folder / "lull.exe", "--kiosk", *ON_BLUE, **QUIET)
    wait_until(lambda: is_blue(wine.picture()))
    run_installer(wine)
    assert goes_on(kiosk, wine.picture)
    assert all((folder / file.name).read_bytes() == file.read_bytes() for file in (EXE, SCR))
    wine.xdotool("key", "ctrl+alt+q")
    assert kiosk.wait(30) == 0
    assert run_uninstaller(wine, folder) == 0 and not folder.exists()

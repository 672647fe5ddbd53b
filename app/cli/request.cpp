#include "app/cli/request.hpp"

#include "app/config/general.hpp"
#include "app/export/badge_path.hpp"
#include "app/switches/switch.hpp"
#include "engine/core/time.hpp"

namespace lull {

const Table<Request>& request_flags() {
  constexpr double longest_path = 4096;
  // clang-format off
  static const Table<Request> table{"", {
    {"Modes", {
      {&Request::fullscreen, {.key = "fullscreen", .help = "Start the window in fullscreen."}},
      {&Request::settings, {.key = "settings", .help = "Start the window with the settings open, as a plain lull does."}},
      {&Request::saver, {.key = "saver",
        .help = "A screensaver on every monitor, until a key, a click or a real move of the mouse."}},
      {&Request::kiosk, {.key = "kiosk",
        .help = "Fullscreen, with the display kept awake. Only Ctrl+Alt+Q ends it. For enable and disable: the kiosk at login."}},
      {&Request::wallpaper, {.key = "wallpaper",
        .help = "A live wallpaper on every monitor, on Linux. For enable and disable: it, and not the screensaver."}},
      {&Request::lock_screen, {.key = "lock-screen",
        .help = "Draw the saver's look for a locker such as swaylock-plugin. It locks nothing. For enable and disable: Lull on the lock screen of GNOME or KDE."}},
      {&Request::plug_in, {.key = "plug-in", .label = "SOCKET", .kind = Kind::line, .max = 100,
        .help = "Only for Lull's plug-ins for GNOME and KDE: draw on this Wayland socket, or with - on WAYLAND_SOCKET."}},
      {&Request::identify, {.key = "identify", .help = "Show each monitor's number and name on it for a moment."}},
      {&Request::root, {.key = "root", .help = "Draw for XScreenSaver, or on the root window."}},
      {&Request::window_id, {.key = "window-id", .label = "ID", .kind = Kind::line, .max = 64,
        .help = "Draw in another program's window."}},
    }},
    {"Render", {
      {&Request::output, {.key = "output", .label = "FILE", .kind = Kind::line, .max = longest_path,
        .short_flag = "-o", .completion = Completion::files,
        .help = "A .png picture; a .mp4, .webm or .gif clip (needs ffmpeg); frames/%04d.png; or - for Y4M."}},
      {&Request::duration_s, {.key = "duration", .kind = Kind::duration, .default_value = "auto",
        .min = 0.001, .max = seconds_a_day, .unset = "auto", .help = "The length of a clip; auto is 10s."}},
      {&Request::transparent, {.key = "transparent", .help = "Leave the background clear, in PNG and WebM."}},
      {&Request::loop, {.key = "loop", .help = "Make the last frame lead into the first."}},
    }},
    {"Forecast", {
      {&Request::json, {.key = "json", .help = "Print JSON."}},
      {&Request::count, {.key = "count", .kind = Kind::integer, .default_value = "5", .min = 1, .max = 1000,
        .help = "How many corners to list."}},
      {&Request::find_seed, {.key = "find-seed", .help = "Find a seed whose run reaches a corner soon."}},
      {&Request::within_s, {.key = "within", .kind = Kind::duration, .default_value = "10m",
        .min = 1, .max = longest_time_s, .help = "How soon, for --find-seed."}},
      {&Request::near_s, {.key = "near", .kind = Kind::duration, .default_value = "any",
        .min = 1, .max = latest_exact_corner_s, .unset = "any", .takes_stopwatch_time = true,
        .help = "For --find-seed: the first corner comes within a second of this time."}},
    }},
    {"Switching on", {
      {&Request::idle_s, idle_setting()},
      {&Request::if_enabled, {.key = "if-enabled",
        .help = "With watch, --wallpaper or --kiosk: do nothing while that switch is off. For starting at login."}},
    }},
    {"Without a display", {
      {&Request::place, {.key = "place", .kind = Kind::choice, .default_value = "none", .choices = place_names(), .unset = "none",
        .help = "Take the look of this place."}},
      {&Request::monitor, {.key = "monitor", .label = "NAME", .kind = Kind::line, .max = 200,
        .help = "Take the look of this monitor."}},
    }},
    {"Common", {
      {&Request::at_s, {.key = "at", .kind = Kind::duration, .default_value = "0s", .min = 0, .max = longest_time_s,
        .help = "Start this far into the run. Not for forecast."}},
      {&Request::preset, {.key = "preset", .label = "NAME|FOLDER", .kind = Kind::line, .max = longest_path,
        .completion = Completion::presets, .help = "A ready-made look; lull list names them."}},
      {&Request::config, {.key = "config", .label = "FILE", .kind = Kind::line, .max = longest_path,
        .completion = Completion::files, .help = "Use this settings file instead of your usual one."}},
      {&Request::no_config, {.key = "no-config", .help = "Read no settings file."}},
      {&Request::help, {.key = "help", .short_flag = "-h", .help = "Show this help."}},
      {&Request::version, {.key = "version", .help = "Show the version."}},
    }},
  }};
  // clang-format on
  return table;
}

}  // namespace lull

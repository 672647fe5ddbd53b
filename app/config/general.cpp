#include "app/config/general.hpp"

namespace lull {

Table<General> general_settings(const Catalog& catalog) {
  std::vector<std::string> scenes;
  for (const SceneType& type : catalog.types()) scenes.push_back(type.name());
  const auto scripts =
      static_cast<std::size_t>(std::ranges::count_if(catalog.types(), &SceneType::is_script));
  // clang-format off
  return {"", {
    {"Playlist", {
      {&General::scenes, {.key = "scene", .label = "Scenes", .kind = Kind::choices,
        .fallback = scenes.at(0), .choices = scenes, .outside_all = scripts, .always_spelled = true,
        .completion = Completion::folders,
        .help = "What to show. Several scenes take turns."}},
      {&General::cycle_s, {.key = "cycle", .label = "Change every", .kind = Kind::duration,
        .fallback = "5m", .min = 2, .max = longest_time_s, .unset = "never",
        .help = "How long each scene stays before it fades into the next."}},
      {&General::shuffle, {.key = "shuffle", .label = "Shuffle", .kind = Kind::toggle,
        .fallback = "false",
        .help = "Show the scenes in a seeded random order."}},
      {&General::seed, {.key = "seed", .label = "Seed", .kind = Kind::seed, .max = 1000,
        .waits_for_apply = true,  // it starts the run again
        .help = "The same seed, settings and size give the same run. Without one, Lull picks one."}},
    }},
    {"Clock and caption", {
      {&General::clock, {.key = "clock", .label = "Clock", .kind = Kind::choice,
        .fallback = "off", .choices = {"off", "12h", "24h"},
        .help = "Show the time over the scene."}},
      {&General::date, {.key = "date", .label = "Date", .kind = Kind::toggle, .fallback = "false",
        .help = "Show the date over the scene."}},
      {&General::caption, {.key = "caption", .label = "Caption", .kind = Kind::line, .max = 120,
        .help = "A line of your own over the scene."}},
    }},
    {"Display", {
      {&General::fps, {.key = "fps", .label = "Frame rate", .kind = Kind::integer,
        .fallback = "auto", .min = 1, .max = 360, .unit = "fps", .unset = "auto", .personal = true,
        .help = "A ceiling; auto is an even step of the display near 60, or 30 for a wallpaper. Less saves power, and the run stays the same."}},
      {&General::save_battery, {.key = "save-battery", .label = "Save battery", .kind = Kind::toggle,
        .fallback = "true", .personal = true,
        .help = "Halve the frame rate while on battery."}},
      {&General::painter, {.key = "renderer", .label = "Painter", .kind = Kind::choice,
        .fallback = "auto", .choices = {"auto", "gpu", "cpu"}, .personal = true,
        .help = "With auto, Lull takes the GPU only where there is a real one."}},
      {&General::scale, {.key = "scale", .label = "Scale", .kind = Kind::number,
        .fallback = "auto", .min = 0.25, .max = 8, .step = 0.25, .unset = "auto", .personal = true,
        .waits_for_apply = true,  // it would move its own slider from under the pointer
        .help = "Device pixels to a logical one. With auto it follows the system, up to 3."}},
      {&General::size, {.key = "size", .label = "Window size", .kind = Kind::size,
        .fallback = "auto", .min = 1, .max = largest_side_px, .unit = "px", .unset = "auto", .personal = true,
        .help = "The window's size at the start. It is also a rendered picture's, where auto is 1920x1080."}},
      {&General::reduced_motion, {.key = "reduced-motion", .label = "Reduced motion", .kind = Kind::choice,
        .fallback = "auto", .choices = {"auto", "on", "off"}, .personal = true,
        .help = "Stills instead of motion, and no flicker, waves, trails or flashes. auto asks the system."}},
    }},
    {"Screensaver and kiosk", {
      {&General::displays, {.key = "displays", .label = "Monitors", .kind = Kind::choice,
        .fallback = "each", .choices = {"each", "mirror", "span", "primary"}, .personal = true,
        .help = "A run on each, the same run on all, one run across them, or the first only."}},
      {&General::exit_distance_px, {.key = "exit-distance", .label = "Exit distance", .kind = Kind::number,
        .fallback = "10", .min = 0, .max = 1000, .unit = "px", .personal = true,
        .help = "The saver ends when the pointer moves further than this."}},
      {&General::exit_grace_s, {.key = "exit-grace", .label = "Grace period", .kind = Kind::duration,
        .fallback = "0.5s", .min = 0, .max = 60, .personal = true,
        .help = "The saver ignores all input for this long after it starts."}},
      {&General::dim_after_s, {.key = "dim-after", .label = "Dim after", .kind = Kind::duration,
        .fallback = "never", .min = 0, .max = longest_time_s, .unset = "never", .personal = true,
        .saved_for = RunKind::window,  // a file has no display to spare, and a wallpaper is not idle
        .help = "Dim the picture after this long, to spare the display."}},
      {&General::exit_after_s, {.key = "exit-after", .label = "Exit after", .kind = Kind::duration,
        .fallback = "never", .min = 0, .max = longest_time_s, .unset = "never", .personal = true,
        .saved_for = RunKind::unattended,  // it must not close the window in which it can be changed
        .help = "The saver or kiosk ends by itself after this long. As a flag, it ends a window too."}},
    }},
  }};
  // clang-format on
}

}  // namespace lull

#include "app/config/general.hpp"

#include "engine/core/formatted.hpp"

namespace lull {
namespace {

const std::vector<std::string>& position_names() {
  static const std::vector<std::string> names{"top-left",    "top",    "top-right",
                                              "left",        "center", "right",
                                              "bottom-left", "bottom", "bottom-right"};
  return names;
}

// These functions make the settings that all words over the scene have in common. `words` names
// one of them, such as the date. The settings panel hides a setting while `hidden` holds.

Setting position_of(const std::string& words, const Condition& hidden) {
  return {.key = words + "-position",
          .label = "Position",
          .kind = Kind::position,
          .default_value = "clock",
          .choices = position_names(),
          .unset = "clock",
          .unless = hidden,
          .help = formatted("Where the {} stands, if not with the clock.", words)};
}

Setting size_of(const std::string& words, const char* fallback, double most,
                const Condition& hidden) {
  return {.key = words + "-size",
          .label = "Size",
          .kind = Kind::number,
          .default_value = fallback,
          .min = 2,
          .max = most,
          .step = 0.2,
          .unit = "%",
          .unless = hidden,
          .help = formatted("The {}'s type size, as a share of the screen's shorter side.", words)};
}

Setting or_the_clocks(Setting setting) {
  setting.unset = setting.default_value;
  return setting;
}

Setting color_of(const std::string& words, const Condition& hidden) {
  return {.key = words + "-color",
          .label = "Colour",
          .kind = Kind::color,
          .default_value = "clock",
          .unset = "clock",
          .unless = hidden,
          .help = formatted("The {}'s colour, if not the clock's.", words)};
}

}  // namespace

// NOLINTNEXTLINE(readability-function-size): one table, with no logic
Table<General> general_settings(const Catalog& catalog) {
  std::vector<std::string> scenes;
  for (const SceneType& type : catalog.types()) scenes.push_back(type.name());
  const auto others =
      static_cast<std::size_t>(std::ranges::count(catalog.types(), false, &SceneType::is_core));
  // clang-format off
  return {"", {
    {Topic::turns, "Playlist", {
      {Setting{.key = scene_key, .label = "Scenes", .kind = Kind::choices,
        .default_value = scenes.at(0), .choices = scenes, .choices_not_in_all = others, .always_spelled = true,
        .completion = Completion::folders,
        .help = "What to show. Several scenes take turns."}},
      {Setting{.key = playlist_key, .label = "Playlist", .kind = Kind::presets, .personal = true,
        .completion = Completion::presets,
        .help = "Presets that take turns, in place of the scene. A scene's name stands for your own look of it."}},
      {&General::cycle_s, {.key = "cycle", .label = "Change every", .kind = Kind::duration,
        .default_value = "5m", .min = 2, .max = longest_time_s, .unset = "never",
        .help = "How long each stays before it fades into the next."}},
      {&General::shuffle, {.key = "shuffle", .label = "Shuffle", .kind = Kind::toggle,
        .default_value = "false",
        .help = "Take the turns in a random order."}},
      {&General::seed, {.key = "seed", .label = "Seed", .kind = Kind::seed, .max = 1000,
        .is_for_all_places = true,
        .waits_for_apply = true,  // a new seed restarts the scene
        .help = "The same seed, settings and size give the same run. Without one, Lull picks one."}},
    }},
    {Topic::captions, "Clock and caption", {
      {&General::clock, {.key = "clock", .label = "Show the time", .kind = Kind::choice,
        .default_value = "off", .choices = {"off", "12h", "24h"},
        .help = "A clock over the scene."}},
      {&General::date, {.key = "date", .label = "Show the date", .kind = Kind::toggle, .default_value = "false",
        .help = "The date over the scene, in your language."}},
      {&General::caption, {.key = "caption", .label = "Caption", .kind = Kind::lines, .max = 120,
        .help = "A welcome, a name or opening hours over the scene."}},
      {&General::countdown, {.key = "countdown", .label = "Count down to", .kind = Kind::deadline,
        .default_value = "off", .unset = "off",
        .help = "The time that is left, over the scene. A time of day stays at zero for an hour."}},
      {&General::countdown_before, {.key = "countdown-before", .label = "Words before zero", .kind = Kind::lines, .max = 120,
        .unless = {"countdown", "off"}, .help = "They stand above the time that is left."}},
      {&General::countdown_zero, {.key = "countdown-zero", .label = "Words at zero", .kind = Kind::lines, .max = 120,
        .unless = {"countdown", "off"}, .help = "They take the countdown's place when it ends."}},
      {&General::clock_position, {.key = "clock-position", .label = "Position", .kind = Kind::position,
        .default_value = "top-left", .choices = position_names(),
        .help = "Where the clock and the other words stand."}},
    }},
    {Topic::captions, "How the clock looks", {
      {&General::clock_percent, size_of("clock", "8", 40, {"clock", "off"})},
      {&General::clock_color, {.key = "clock-color", .label = "Colour", .kind = Kind::color, .default_value = "#ffffff",
        .help = "The clock's colour, and that of the other words unless they have their own."}},
      {&General::clock_format, {.key = "clock-format", .label = "Format", .kind = Kind::choice,
        .default_value = "minutes", .choices = {"minutes", "seconds"}, .unless = {"clock", "off"},
        .help = "How exact the clock is."}},
      {&General::backdrop, {.key = "backdrop", .label = "Behind the words", .kind = Kind::choice,
        .default_value = "card", .choices = {"card", "shadow"},
        .help = "A card is easy to read on any scene. A shadow hides less of a calm one."}},
    }},
    {Topic::captions, "How the date looks", {
      {&General::date_position, position_of("date", {"date", "false"})},
      {&General::date_percent, size_of("date", "2.8", 20, {"date", "false"})},
      {&General::date_color, color_of("date", {"date", "false"})},
      {&General::date_format, {.key = "date-format", .label = "Format", .kind = Kind::choice,
        .default_value = "words", .choices = {"words", "weekday", "numbers", "iso"}, .unless = {"date", "false"},
        .help = "Such as Friday, 5 March; Friday; your country's numbers; or 2027-03-05."}},
    }},
    {Topic::captions, "How the caption looks", {
      {&General::caption_position, position_of("caption", {"caption", ""})},
      {&General::caption_percent, size_of("caption", "4", 20, {"caption", ""})},
      {&General::caption_color, color_of("caption", {"caption", ""})},
      {&General::caption_format, {.key = "caption-format", .label = "Weight", .kind = Kind::choice,
        .default_value = "bold", .choices = {"regular", "bold"}, .unless = {"caption", ""},
        .help = "The weight of the caption's letters."}},
    }},
    {Topic::captions, "How the countdown looks", {
      {&General::countdown_position, position_of("countdown", {"countdown", "off"})},
      {&General::countdown_percent, or_the_clocks(size_of("countdown", "clock", 40, {"countdown", "off"}))},
      {&General::countdown_color, color_of("countdown", {"countdown", "off"})},
    }},
    {Topic::system, "Power and comfort", {
      {&General::fps, {.key = "fps", .label = "Frame rate", .kind = Kind::integer,
        .default_value = "auto", .min = 1, .max = 360, .unit = "fps", .unset = "auto", .personal = true,
        .help = "Fewer frames a second save power. With auto it is near 60, or 30 for a wallpaper."}},
      {&General::save_battery, {.key = "save-battery", .label = "Save battery", .kind = Kind::toggle,
        .default_value = "true", .personal = true,
        .help = "Halve the frame rate while on battery."}},
      {&General::reduced_motion, {.key = "reduced-motion", .label = "Less motion", .kind = Kind::choice,
        .default_value = "auto", .choices = {"auto", "on", "off"}, .personal = true,
        .help = "Stills instead of motion, and no flicker, waves, trails or flashes. With auto it follows the system."}},
    }},
    {Topic::system, "Screensaver and kiosk", {
      {&General::displays, {.key = "displays", .label = "Monitors", .kind = Kind::choice,
        .default_value = "each", .choices = {"each", "mirror", "span", "primary"}, .personal = true,
        .help = "A scene on each, the same on all, one across them, or one on the first only."}},
      {&General::rotation, {.key = rotate_key, .label = "Turn the picture", .kind = Kind::choice,
        .default_value = "0", .choices = {"0", "90", "180", "270"}, .personal = true,
        .help = "By this many degrees clockwise, where your system can't turn a monitor. A window is never turned."}},
      {&General::exit_hint, {.key = "exit-hint", .label = "Say how to leave a kiosk", .kind = Kind::toggle,
        .default_value = "true", .personal = true,
        .help = "After a key or a click, a kiosk briefly shows the keys that end it."}},
      {&General::exit_distance_px, {.key = "exit-distance", .label = "Mouse movement that ends it", .kind = Kind::number,
        .default_value = "10", .min = 0, .max = 1000, .unit = "px", .personal = true,
        .help = "The saver ends when the pointer moves further than this."}},
      {&General::exit_grace_s, {.key = "exit-grace", .label = "Ignore input at first", .kind = Kind::duration,
        .default_value = "0.5s", .min = 0, .max = 60, .personal = true,
        .help = "The saver ignores all input for this long after it starts."}},
      {&General::dim_after_s, {.key = "dim-after", .label = "Darken after", .kind = Kind::duration,
        .default_value = "never", .min = 0, .max = longest_time_s, .unset = "never", .personal = true,
        .saved_for = RunKind::window,  // only an idle display needs darkening
        .help = "Darken the picture after this long, to spare the display."}},
      {&General::exit_after_s, {.key = "exit-after", .label = "End after", .kind = Kind::duration,
        .default_value = "never", .min = 0, .max = longest_time_s, .unset = "never", .personal = true,
        .saved_for = RunKind::unattended,  // a saved value must not close the settings window
        .help = "Lull ends by itself after this long. A window and a wallpaper heed only the flag."}},
    }},
    {Topic::password, "Password", {
      {&General::lock_after_s, {.key = "lock-after", .label = "Ask for my password after", .kind = Kind::duration,
        .default_value = "never", .min = 0, .max = seconds_a_day, .unset = "never", .personal = true,
        .is_for_all_places = true,
        .help = "This long after the saver starts, it has your system lock the screen."}},
    }},
    {Topic::system, "Window and graphics", {
      {&General::scale, {.key = "scale", .label = "Zoom", .kind = Kind::number,
        .default_value = "auto", .min = 0.25, .max = 8, .step = 0.25, .unset = "auto", .personal = true,
        .is_for_all_places = true,
        .waits_for_apply = true,  // zooming at once would move the slider from under the pointer
        .help = "How large everything is drawn. With auto it follows the system, up to 3."}},
      {&General::size, {.key = "size", .label = "Window size", .kind = Kind::size,
        .default_value = "auto", .min = 1, .max = largest_side_px, .unit = "px", .unset = "auto", .personal = true,
        .is_for_all_places = true,
        .help = "The window's size at the start. It is also a rendered picture's, where auto is 1920x1080."}},
      {&General::painter, {.key = "renderer", .label = "Draw with", .kind = Kind::choice,
        .default_value = "auto", .choices = {"auto", "gpu", "cpu"}, .personal = true,
        .is_for_all_places = true,
        .help = "The graphics card or the processor. With auto, Lull takes the card where there is a real one."}},
    }},
  }};
  // clang-format on
}

}  // namespace lull

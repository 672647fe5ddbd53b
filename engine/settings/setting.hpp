// Declares a setting and validates its values. A setting's command-line flag, key in the settings
// file, row in the settings panel and documentation are all generated from its `Setting`.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/geometry.hpp"

namespace lull {

enum class Kind {
  toggle,
  integer,
  number,
  duration,  ///< the range is in seconds
  time_of_day,
  weekdays,
  deadline,  ///< a time of day, a date and time, or a length of time
  choice,
  position,  ///< one of nine places on the screen, listed row by row
  choices,   ///< one or more, in order
  line,      ///< text; `max` counts characters
  lines,     ///< like `line`, but with line breaks allowed
  seed,      ///< text that seeds the random numbers; Lull picks one if it is empty
  names,     ///< any names, with commas between
  presets,   ///< names or folders of presets (saved scene settings), with commas between
  image,     ///< the path of a file
  font,      ///< the path of a file
  pictures,  ///< the paths of folders or files, with commas between
  color,
  palette,
  point,
  size,
};

/// The word that selects all choices of a `Kind::choices` setting. A setting may exempt some.
inline constexpr std::string_view all_choices = "all";

/// Starts a Lua scene's heading in the settings file, so that its name can't clash with a setting.
inline constexpr std::string_view script_heading = "scenes.";

/// Returns "snow" for "scenes.snow". A compiled scene's heading is already its name.
constexpr std::string_view scene_of_heading(std::string_view heading) {
  return heading.substr(heading.starts_with(script_heading) ? script_heading.size() : 0);
}

/// The limit of a number that was declared without a range. Such a setting gets no slider.
inline constexpr double unbounded = 1e9;

/// The ways in which Lull runs: `offline` has no display, as in an export, and `unattended` is a
/// screensaver or kiosk. The order matters: a saved setting applies to the kind that its
/// `Setting::saved_for` names and to all later kinds, so `unattended` uses every saved setting.
enum class RunKind { offline, wallpaper, window, unattended };

/// What a setting is about, which decides where the settings panel shows it.
enum class Topic { scene, turns, captions, system, password };

/// What shell completion offers for a value, besides the setting's choices.
enum class Completion { none, files, folders, presets };

/// The condition that another setting in the same section has a given value.
struct Condition {
  std::string key{};
  std::string value{};
  bool operator==(const Condition&) const = default;
};

struct Setting {
  std::string key{};
  std::string label{};
  Kind kind = Kind::toggle;
  std::string default_value{};  ///< written as `validate` would return it
  double min = 0;
  double max = 0;
  double step = 1;  ///< of a slider; typed values are not rounded to it
  std::string unit{};
  std::vector<std::string> choices{};
  std::size_t choices_not_in_all = 0;  ///< how many choices at the end `all_choices` leaves out
  std::string unset{};                 ///< a word that stands for no value, such as "auto"
  Condition only_if{};                 ///< must hold for this to apply; editing this makes it hold
  Condition unless{};                  ///< while this holds, the settings panel hides the setting
  bool takes_folder = false;           ///< an image setting that may name a folder of them
  bool personal = false;               ///< no preset (shareable scene settings) may set it
  bool is_for_all_places = false;     ///< the saver, the wallpaper and the kiosk can't differ in it
  bool takes_stopwatch_time = false;  ///< a duration that may be written as "3:00" or "1:02:30"
  bool waits_for_apply = false;       ///< an edit takes effect only when the user presses Apply
  bool always_spelled = false;        ///< printed commands include the flag even at its default
  RunKind saved_for = RunKind::offline;  ///< see `RunKind`
  std::string short_flag{};              ///< such as "-o"
  bool has_flag = true;                  ///< false if another setting has the same flag
  Completion completion = Completion::none;
  std::string help{};
  std::string section{};  ///< its heading in the settings file, if any; set by `Section::add`
  std::string group{};    ///< its heading in the panel and --help; set by `Section::add`

  Topic topic{};  ///< set by `Section::add`

  bool operator==(const Setting&) const = default;

  /// Returns "bounce.speed", "scenes.snow.wind", or just "fps".
  std::string name() const;
  /// Returns the scene's name, which is empty for a general setting.
  std::string_view scene() const { return scene_of_heading(section); }
  /// Returns a flag such as "--bounce-speed" or "--snow-wind".
  std::string flag() const;
  /// Returns the flag that switches a toggle off, such as "--no-bounce-sound".
  std::string off_flag() const { return "--no-" + flag().substr(2); }
  /// Whether the value names files or folders; see `paths_in`.
  bool is_file() const {
    return kind == Kind::image || kind == Kind::font || kind == Kind::pictures;
  }
  /// Whether the setting affects what is on screen, and so may be scheduled by time of day.
  bool is_part_of_look() const {
    return kind == Kind::presets || (!personal && kind != Kind::seed);
  }
  bool is_number() const { return kind == Kind::integer || kind == Kind::number; }
  bool is_text() const { return kind == Kind::line || kind == Kind::lines || kind == Kind::seed; }
};

/// Returns the value in the normal spelling that the rest of Lull sees ("Amber" gives "amber"), or
/// throws BadInput. The message does not say where the value came from; the caller adds that.
std::string validate(const Setting& setting, std::string_view text);

/// Whether the value is valid and in its normal spelling. A validated value can become invalid,
/// since a script can change the settings that it declares.
bool allows(const Setting& setting, const std::string& value);

/// Describes the valid values, such as "a number from 20 to 2000 px/s".
std::string allowed_values(const Setting& setting);

/// Split and join a list of names with commas between them. A comma within a name is doubled.
std::vector<std::string> items_of(std::string_view list);
std::string list_of(std::span<const std::string> items);

/// Returns the files and folders that the value names, if the setting is of such a kind.
std::vector<std::string> paths_in(const Setting& setting, const std::string& value);
/// Returns the value with each of those paths changed. One that is changed to "" is left out.
std::string with_paths(const Setting& setting, const std::string& value,
                       const std::function<std::string(const std::string&)>& change);

/// The picture formats that Lull reads, for messages.
inline constexpr std::string_view picture_formats = "JPEG, PNG, HEIC, AVIF, WebP, TIFF, GIF or BMP";

/// Parses two numbers with the separator between them.
std::optional<Vec2> parse_pair(std::string_view text, char separator);

/// Converts "90", "90s", "1.5m", "5 mins", "1h30m" or "1 hour and 30 minutes" to seconds. The text
/// must be in lower case.
std::optional<double> parse_duration(std::string_view text);
/// Writes the time in the largest unit that divides it, such as "90m".
std::string format_duration(double seconds);

}  // namespace lull

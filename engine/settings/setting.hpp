// A setting's one declaration, and its one validator. The flag, the key in the file, the overlay's
// row and every generated document come from here.
#pragma once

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
  choice,
  position,  ///< one of nine choices, row by row
  choices,   ///< one or more, in order
  line,      ///< text; `max` counts characters
  lines,     ///< like `line`, but with line breaks allowed
  seed,      ///< a line that names a run; Lull picks one where it is empty
  presets,   ///< names or folders, in order; see `items_of`
  image,     ///< the path of a file
  font,      ///< the path of a file
  color,
  palette,
  point,
  size,
};

/// The word that selects all of a setting's `choices`, except those counted by `outside_all`.
inline constexpr std::string_view all_choices = "all";

/// The prefix of a scripted scene's heading, which keeps it from clashing with a general key.
inline constexpr std::string_view script_heading = "scenes.";

/// Returns "snow" for "scenes.snow". A compiled scene's heading is already its name.
constexpr std::string_view scene_of_heading(std::string_view heading) {
  return heading.substr(heading.starts_with(script_heading) ? script_heading.size() : 0);
}

/// The limit of a number that was declared without a range. Such a setting gets no slider.
inline constexpr double unbounded = 1e9;

/// The kinds of run. Their order matters: a saved setting applies to the kind that its `saved_for`
/// names and to all later kinds, so an `unattended` run uses every saved setting.
enum class RunKind { offline, wallpaper, window, unattended };

/// What a setting is about, which decides where the overlay shows it.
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
  std::string fallback{};  ///< the default, written as `validate` would return it
  double min = 0;
  double max = 0;
  double step = 1;  ///< of a slider; typed values are not rounded to it
  std::string unit{};
  std::vector<std::string> choices{};
  std::size_t outside_all = 0;   ///< how many choices at the end `all_choices` leaves out
  std::string unset{};           ///< a word that stands for no value, such as "auto"
  Condition only_if{};           ///< needed for the setting to work; an edit makes it true
  Condition unless{};            ///< while this holds, the overlay hides the setting
  bool takes_folder = false;     ///< an image setting that may name a folder of them
  bool personal = false;         ///< no preset may set it
  bool waits_for_apply = false;  ///< an edit waits for Apply, even if other edits are live
  bool always_spelled = false;   ///< named even at its default in a command that repeats a run
  RunKind saved_for = RunKind::offline;  ///< see `RunKind`
  std::string short_flag{};              ///< such as "-o"
  bool has_flag = true;                  ///< false if another setting has the same flag
  Completion completion = Completion::none;
  std::string help{};
  std::string section{};  ///< filled in by its table; empty at the top of the file
  std::string group{};    ///< filled in by its table: the heading it stands under

  Topic topic{};  ///< filled in by its table

  bool operator==(const Setting&) const = default;

  /// Returns "bounce.speed", "scenes.snow.wind", or just "fps".
  std::string name() const;
  /// Returns the scene's name, which is empty for a general setting.
  std::string_view scene() const { return scene_of_heading(section); }
  /// Returns a flag such as "--bounce-speed" or "--snow-wind".
  std::string flag() const;
  /// Returns the flag that switches a toggle off, such as "--no-bounce-sound".
  std::string off_flag() const { return "--no-" + flag().substr(2); }
  bool is_file() const { return kind == Kind::image || kind == Kind::font; }
  /// Whether the setting affects what is on screen, and so may follow a schedule.
  bool is_part_of_look() const {
    return kind == Kind::presets || (!personal && kind != Kind::seed);
  }
  bool is_number() const { return kind == Kind::integer || kind == Kind::number; }
  bool is_text() const { return kind == Kind::line || kind == Kind::lines || kind == Kind::seed; }
};

/// Returns the one spelling of a value that the rest of Lull sees ("Amber" gives "amber"), or
/// throws BadInput. The message leaves it to the caller to say where the value came from.
std::string validate(const Setting& setting, std::string_view text);

/// Whether the value is valid and in its normal spelling. A script's setting may have changed.
bool allows(const Setting& setting, const std::string& value);

/// Describes the valid values, such as "a number from 20 to 2000 px/s".
std::string allowed_values(const Setting& setting);

/// Split and join a list of names with commas between them. A comma within a name is doubled.
std::vector<std::string> items_of(std::string_view list);
std::string list_of(std::span<const std::string> items);

/// Parses two numbers with the separator between them.
std::optional<Vec2> parse_pair(std::string_view text, char separator);

/// Converts "90", "90s", "1.5m", "5 mins", "1h30m" or "1 hour and 30 minutes" to seconds. The text
/// must be in lower case.
std::optional<double> parse_duration(std::string_view text);
/// Writes the time in the largest unit that divides it, such as "90m".
std::string format_duration(double seconds);

}  // namespace lull

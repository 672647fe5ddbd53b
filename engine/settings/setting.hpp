// A setting's one declaration, and its one validator. The flag, the key in the file, the overlay's
// row and every generated document come from here.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/settings/duration.hpp"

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
  lines,     ///< the same, with line breaks allowed
  seed,      ///< a line that names a run; Lull picks one where it is empty
  presets,   ///< names or folders, in order; see `items_of`
  image,     ///< the path of a file
  font,      ///< the path of a file
  color,
  palette,
  point,
  size,
};

/// Stands for every one of the `choices` that is not `outside_all`.
inline constexpr std::string_view all_choices = "all";

/// Begins the heading of a scripted scene's settings, so that they never meet a general key.
inline constexpr std::string_view script_heading = "scenes.";

/// "snow" for "scenes.snow". A compiled scene's heading is its name.
constexpr std::string_view scene_of_heading(std::string_view heading) {
  return heading.substr(heading.starts_with(script_heading) ? script_heading.size() : 0);
}

/// The range of a number that was given none. It gets no slider.
inline constexpr double unbounded = 1e9;

/// Each takes the saved settings that the one before takes.
enum class RunKind { offline, wallpaper, window, unattended };

/// What a setting is about, and so where the overlay has it.
enum class Topic { scene, turns, captions, system, password };

/// What a shell offers for a value, beyond its choices.
enum class Completion { none, files, folders, presets };

/// A test of another setting in the same section.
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
  Condition only_if{};           ///< it has an effect only if this holds, so an edit makes it hold
  Condition unless{};            ///< while this holds it has no use, and the overlay leaves it out
  bool takes_folder = false;     ///< an image setting that may name a folder of them
  bool personal = false;         ///< no preset may set it
  bool waits_for_apply = false;  ///< even while the overlay's edits are live
  bool always_spelled = false;   ///< a command that repeats a run names it even at its default
  RunKind saved_for = RunKind::offline;  ///< a saved value holds for this kind and those after it
  std::string short_flag{};              ///< such as "-o"
  bool has_flag = true;                  ///< false if another setting has taken it
  Completion completion = Completion::none;
  std::string help{};
  std::string section{};  ///< filled in by its table; empty at the top of the file
  std::string group{};    ///< filled in by its table: the heading it stands under

  Topic topic{};  ///< filled in by its table

  bool operator==(const Setting&) const = default;

  /// "bounce.speed", "scenes.snow.wind", or just "fps".
  std::string name() const;
  /// Empty for a general setting.
  std::string_view scene() const { return scene_of_heading(section); }
  /// "--bounce-speed" or "--snow-wind"
  std::string flag() const;
  /// "--no-bounce-sound", for a toggle.
  std::string off_flag() const { return "--no-" + flag().substr(2); }
  bool is_file() const { return kind == Kind::image || kind == Kind::font; }
  /// Whether it shapes what is on show, and so may follow a schedule.
  bool is_part_of_look() const {
    return kind == Kind::presets || (!personal && kind != Kind::seed);
  }
  bool is_number() const { return kind == Kind::integer || kind == Kind::number; }
  bool is_text() const { return kind == Kind::line || kind == Kind::lines || kind == Kind::seed; }
};

/// Returns the one spelling of a value that the rest of Lull sees ("Amber" gives "amber"), or
/// throws BadInput. The message leaves it to the caller to say where the value came from.
std::string validate(const Setting& setting, std::string_view text);

/// Whether `validate` would return this very value, which may be from before the setting changed.
bool allows(const Setting& setting, const std::string& value);

/// "a number from 20 to 2000 px/s"
std::string allowed_values(const Setting& setting);

/// A list of names has commas between them, and doubles a comma within one.
std::vector<std::string> items_of(std::string_view list);
std::string list_of(std::span<const std::string> items);

/// Two numbers with the separator between them.
std::optional<Vec2> parse_pair(std::string_view text, char separator);

}  // namespace lull

// A setting's one declaration, and its one validator. The flag, the key in the file, the overlay's
// row and every generated document come from here.
#pragma once

#include <optional>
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
  choices,  ///< one or more, in order
  line,     ///< text; `max` counts characters
  lines,    ///< the same, with line breaks allowed
  image,    ///< the path of a file
  font,     ///< the path of a file
  color,
  palette,
  point,
  size,
};

/// A test of another setting in the same section.
struct Condition {
  std::string_view key{};
  std::string_view value{};
};

struct Setting {
  std::string_view key{};
  std::string_view label{};
  Kind kind = Kind::toggle;
  std::string_view fallback{};  ///< the default, written as `validate` would return it
  double min = 0;
  double max = 0;
  double step = 1;  ///< of a slider; typed values are not rounded to it
  std::string_view unit{};
  std::vector<std::string> choices{};
  std::string_view unset{};  ///< a word that stands for no value, such as "auto"
  Condition only_if{};       ///< the setting has an effect only if this holds…
  Condition unless{};        ///< …and this does not
  bool personal = false;     ///< not part of a look, so no preset may set it
  std::string_view help{};
  std::string_view section{};  ///< filled in by its table; empty at the top of the file
  std::string_view group{};    ///< filled in by its table: the heading it stands under

  /// "bounce.speed", or just "fps".
  std::string name() const;
  /// "--bounce-speed"
  std::string flag() const;
  bool is_file() const { return kind == Kind::image || kind == Kind::font; }
  bool is_number() const { return kind == Kind::integer || kind == Kind::number; }
  bool is_text() const { return kind == Kind::line || kind == Kind::lines; }
};

/// Returns the one spelling of a value that the rest of Lull sees ("Amber" gives "amber"), or
/// throws BadInput. The message leaves it to the caller to say where the value came from.
std::string validate(const Setting& setting, std::string_view text);

/// "a number from 20 to 2000 px/s"
std::string allowed_values(const Setting& setting);

/// "90", "90s", "1.5m", "2h" or "30d", in seconds.
std::optional<double> parse_duration(std::string_view text);
std::string format_duration(double seconds);

/// Two numbers with the separator between them.
std::optional<Vec2> parse_pair(std::string_view text, char separator);

}  // namespace lull

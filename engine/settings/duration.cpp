#include "engine/settings/duration.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/time.hpp"

namespace lull {
namespace {

struct TimeUnit {
  std::string_view name;  ///< any prefix is accepted; output uses the first letter
  std::array<std::string_view, 2> short_forms;  ///< abbreviations that are not a prefix of the name
  double seconds;
};
constexpr std::array<TimeUnit, 4> time_units{{{"days", {}, seconds_a_day},
                                              {"hours", {"hr", "hrs"}, 3600},
                                              {"minutes", {"mins"}, 60},
                                              {"seconds", {"secs"}, 1}}};

constexpr std::string_view unit_letters = "abcdefghijklmnopqrstuvwxyz";

bool is_named(const TimeUnit& unit, std::string_view word) {
  return unit.name.starts_with(word) || std::ranges::count(unit.short_forms, word) > 0;
}

/// Removes and returns the text before that offset.
std::string_view take_start(std::string_view& text, std::size_t offset) {
  const std::string_view start = text.substr(0, offset);
  text.remove_prefix(start.size());
  return start;
}

}  // namespace

std::optional<double> parse_duration(std::string_view text) {
  if (const auto seconds = parse_number(text)) return seconds;
  const std::string parts = replace_all(replace_all(text, " and ", " "), ", ", " ");
  std::optional<double> total;
  std::size_t unit = 0;  // each part must use a smaller unit than the part before
  for (std::string_view rest = trim(parts); !rest.empty(); rest = trim(rest), ++unit) {
    // No unit begins with the "e" of "1e3s".
    const auto count = parse_number(take_start(rest, rest.find_first_not_of("0123456789.+-e ")));
    // Without a word, as in "1h30", the unit is the next smaller one.
    const std::string_view word = take_start(rest, rest.find_first_not_of(unit_letters));
    if (rest == ".") rest = {};  // allow the full stop of an abbreviation, as in "5 min."
    while (unit < time_units.size() && !is_named(time_units[unit], word)) ++unit;
    const bool lacks_unit = word.empty() && (!total || !rest.empty());
    if (!count || unit == time_units.size() || lacks_unit || (total && *count < 0))
      return std::nullopt;
    total = total.value_or(0) + *count * time_units[unit].seconds;
  }
  return total;
}

std::string format_duration(double seconds) {
  for (const TimeUnit& unit : time_units) {
    if (seconds >= unit.seconds && std::fmod(seconds, unit.seconds) == 0) {
      return formatted("{}{}", seconds / unit.seconds, unit.name[0]);
    }
  }
  return formatted("{}s", seconds);
}

}  // namespace lull

#include "engine/settings/setting.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/time.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wording.hpp"
#include "engine/settings/calendar_text.hpp"
#include "engine/settings/color_text.hpp"

namespace lull {
namespace {

using Spelling = std::optional<std::string>;

constexpr std::size_t longest_list = 32;

bool in_range(const Setting& setting, double value) {
  return value >= setting.min && value <= setting.max;
}

bool is_whole(double value) { return value == std::floor(value); }

Spelling spell_toggle(std::string_view word) {
  if (word == "true" || word == "on" || word == "yes" || word == "1") return "true";
  if (word == "false" || word == "off" || word == "no" || word == "0") return "false";
  return std::nullopt;
}

Spelling spell_number(const Setting& setting, std::string_view word) {
  if (word.ends_with(setting.unit)) word.remove_suffix(setting.unit.size());
  const auto number = parse_number(word);
  if (!number || !in_range(setting, *number)) return std::nullopt;
  if (setting.kind == Kind::integer && !is_whole(*number)) return std::nullopt;
  return formatted("{}", *number);
}

Spelling spell_duration(const Setting& setting, std::string_view word) {
  std::string text(word);
  // "1:02:30" becomes "1h02m30", and "3:00" becomes "3m00".
  for (const char unit : {'m', 'h'}) {
    const std::size_t colon = text.rfind(':');
    if (setting.takes_stopwatch_time && colon != std::string::npos) text[colon] = unit;
  }
  const auto seconds = parse_duration(text);
  return seconds && in_range(setting, *seconds) ? Spelling(format_duration(*seconds)) : Spelling();
}

template <typename Value, typename Format>
Spelling spell_with(Format format, const std::optional<Value>& value) {
  return value ? Spelling(format(*value)) : Spelling();
}

Spelling spell_choice(const Setting& setting, std::string_view word) {
  const bool known = std::ranges::find(setting.choices, word) != setting.choices.end();
  return known ? Spelling(word) : Spelling();
}

Spelling spell_position(const Setting& setting, std::string_view words) {
  const std::string name = replace_all(slug(words), "centre", "center");
  return spell_choice(setting, replace_all(name, "-center", ""));
}

Spelling spell_pair(const Setting& setting, std::string_view word, char separator) {
  const auto pair = parse_pair(word, separator);
  if (!pair || !in_range(setting, pair->x) || !in_range(setting, pair->y)) return std::nullopt;
  if (setting.kind == Kind::size && !(is_whole(pair->x) && is_whole(pair->y))) return std::nullopt;
  return formatted("{}{}{}", pair->x, separator, pair->y);
}

Spelling spell_palette(const Setting& setting, std::string_view words) {
  const auto colors = parse_colors(words);
  if (!colors || static_cast<double>(colors->size()) > setting.max) return std::nullopt;
  std::vector<std::string> items;
  for (const Color color : *colors) items.push_back(to_hex(color));
  return join(items, ",");
}

Spelling spell_choices(const Setting& setting, std::string_view words) {
  if (words == all_choices)
    return join(
        std::span(setting.choices).first(setting.choices.size() - setting.choices_not_in_all), ",");
  const std::string separated = replace_all(words, " ", ",");
  std::vector<std::string> items;
  for (const std::string_view word : split(separated, ',')) {
    if (word.empty()) continue;
    if (!spell_choice(setting, word) || items.size() == longest_list) return std::nullopt;
    items.emplace_back(word);
  }
  return items.empty() && !setting.default_value.empty() ? Spelling() : join(items, ",");
}

std::string spell_text(const Setting& setting, std::string_view text) {
  std::string spelling = replace_all(replace_all(text, "\r\n", "\n"), "\t", " ");
  const std::size_t length = characters_of(spelling).size();
  if (static_cast<double>(length) > setting.max)
    throw BadInput("the text has {} characters; use at most {}", length, setting.max);
  const std::u32string code_points = to_utf32(spelling);
  if (static_cast<double>(code_points.size()) > most_code_points_a_character * setting.max)
    throw BadInput("the text has too many combining marks; remove some");
  for (const char32_t c : code_points) {
    if (is_control(c) && !(c == U'\n' && setting.kind == Kind::lines)) {
      throw BadInput("{} holds a {}; use {}", in_quotes(spelling),
                     c == U'\n' ? "line break" : "control character", allowed_values(setting));
    }
  }
  return spelling;
}

std::string spell_path(std::string_view text) {
  // "C:\temp\new.png" is valid TOML, with a tab and a line break in it.
  if (std::ranges::any_of(to_utf32(text), is_control)) {
    throw BadInput(
        "the path {} holds a control character; in a settings file, single quotes keep backslashes",
        in_quotes(text));
  }
  return std::string(text);
}

Spelling spell_list(std::string_view text) {
  const std::vector<std::string> items = items_of(spell_path(text));
  return items.size() <= longest_list ? Spelling(list_of(items)) : Spelling();
}

Spelling spell(const Setting& setting, std::string_view text) {
  const std::string word = plain_words(text);
  if (!setting.unset.empty() && (word.empty() || word == setting.unset)) {
    return setting.unset;
  }
  switch (setting.kind) {
    case Kind::toggle: return spell_toggle(word);
    case Kind::integer:
    case Kind::number: return spell_number(setting, word);
    case Kind::duration: return spell_duration(setting, word);
    case Kind::time_of_day: return spell_with(format_time_of_day, parse_time_of_day(word));
    case Kind::weekdays: return spell_with(format_weekdays, parse_weekdays(word));
    case Kind::deadline: return spell_with(format_deadline, parse_deadline(word));
    case Kind::choice: return spell_choice(setting, word);
    case Kind::position: return spell_position(setting, word);
    case Kind::choices: return spell_choices(setting, word);
    case Kind::line:
    case Kind::seed:
    case Kind::lines: return spell_text(setting, text);
    case Kind::names:
    case Kind::presets:
    case Kind::pictures: return spell_list(text);
    case Kind::image:
    case Kind::font: return spell_path(text);
    case Kind::color: return spell_with(to_hex, parse_color(word));
    case Kind::palette: return spell_palette(setting, word);
    case Kind::point: return spell_pair(setting, word, ',');
    case Kind::size: return spell_pair(setting, replace_all(word, "×", "x"), 'x');
  }
  return std::nullopt;
}

std::string example_times(const Setting& setting) {
  std::vector<std::string> examples;
  for (const char* time : {"90", "1.5m", "2h", "0.5", "10s"}) {
    if (examples.size() < 3 && spell_duration(setting, time)) examples.emplace_back(time);
  }
  return examples.empty() ? "" : ", such as " + either_of(examples);
}

std::string describe_kind(const Setting& s) {
  const std::string range = formatted("from {} to {}{}{}", s.min, s.max,
                                      s.unit.empty() || s.unit == "%" ? "" : " ", s.unit);
  switch (s.kind) {
    case Kind::toggle: return "true or false";
    case Kind::integer: return "a whole number " + range;
    case Kind::number: return "a number " + range;
    case Kind::duration:
      return formatted("a time from {} to {}{}", format_duration(s.min), format_duration(s.max),
                       example_times(s));
    case Kind::time_of_day: return R"(a time from "00:00" to "24:00", such as "08:30")";
    case Kind::weekdays: return R"(days such as "mon-fri", "sat, sun" or "weekends")";
    case Kind::deadline:
      return "a time of day such as 17:00, a local date and time such as 2027-03-05 18:00, a "
             "length such as 5m";
    case Kind::choice:
    case Kind::position: return either_of(s.choices);
    case Kind::choices:
      return formatted(
          "{}, several with commas between, or all{}", either_of(s.choices),
          s.choices_not_in_all == 0 ? "" : " for " + spell_choices(s, all_choices).value_or(""));
    case Kind::line:
    case Kind::seed: return formatted("one line of up to {} characters", s.max);
    case Kind::lines: return formatted("up to {} characters on one or more lines", s.max);
    case Kind::names: return formatted("up to {} names, with commas between", longest_list);
    case Kind::presets:
      return formatted("up to {} names or folders of presets, with commas between", longest_list);
    case Kind::image:
      return formatted("a {} file{}", picture_formats,
                       s.takes_folder ? ", or a folder of them" : "");
    case Kind::pictures:
      return formatted("up to {} folders or pictures, with commas between", longest_list);
    case Kind::font: return "a TrueType or OpenType file";
    case Kind::color: return "a colour such as #20c0ff, teal or rgb(32, 192, 255)";
    case Kind::palette:
      return formatted("1 to {} colours such as #f40,teal,rgb(32, 192, 255)", s.max);
    case Kind::point: return "X,Y, each " + range;
    case Kind::size: return "WIDTHxHEIGHT, each " + range;
  }
  return {};
}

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

std::string Setting::name() const {
  return section.empty() ? key : formatted("{}.{}", section, key);
}

std::string Setting::flag() const {
  return section.empty() ? "--" + key : formatted("--{}-{}", scene(), key);
}

std::string validate(const Setting& setting, std::string_view text) {
  if (!is_utf8(text)) throw BadInput("{} is not UTF-8 text", in_quotes(text));
  if (const Spelling spelling = spell(setting, text)) return *spelling;
  if (has_smart_quotes(text))
    throw BadInput("{} has smart (curly) quotation marks; remove them", in_quotes(text));
  const bool decimal_comma = spell(setting, replace_all(text, ",", ".")).has_value();
  throw BadInput("{} is not allowed; use {}{}", in_quotes(text), allowed_values(setting),
                 decimal_comma ? ", written with a decimal point" : "");
}

bool allows(const Setting& setting, const std::string& value) {
  try {
    return validate(setting, value) == value;
  } catch (const BadInput&) {
    return false;
  }
}

std::string allowed_values(const Setting& setting) {
  const std::string values = describe_kind(setting);
  return setting.unset.empty() ? values : formatted("{}, or {}", values, setting.unset);
}

std::vector<std::string> items_of(std::string_view list) {
  const std::string marked = replace_all(list, ",,", "\n");
  std::vector<std::string> items;
  for (const std::string_view item : split(marked, ',')) {
    if (!trim(item).empty()) items.push_back(replace_all(trim(item), "\n", ","));
  }
  return items;
}

std::string list_of(std::span<const std::string> items) {
  std::vector<std::string> spelled;
  for (const std::string& item : items) spelled.push_back(replace_all(item, ",", ",,"));
  return join(spelled, ",");
}

std::vector<std::string> paths_in(const Setting& setting, const std::string& value) {
  if (!setting.is_file() || value.empty()) return {};
  return setting.kind == Kind::pictures ? items_of(value) : std::vector{value};
}

std::string with_paths(const Setting& setting, const std::string& value,
                       const std::function<std::string(const std::string&)>& change) {
  std::vector<std::string> paths = paths_in(setting, value);
  if (paths.empty()) return value;
  for (std::string& path : paths) path = change(path);
  if (setting.kind != Kind::pictures) return paths.front();
  std::erase(paths, "");
  return list_of(paths);
}

std::optional<Vec2> parse_pair(std::string_view text, char separator) {
  const auto parts = split(text, separator);
  if (parts.size() != 2) return std::nullopt;
  const auto x = parse_number(parts[0]);
  const auto y = parse_number(parts[1]);
  return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
}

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

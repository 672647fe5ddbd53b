#include "app/config/schedule.hpp"

#include <array>

#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

int second_of_day(const std::tm& time) {
  return (time.tm_hour * 60 + time.tm_min) * 60 + std::min(time.tm_sec, 59);
}

/// Returns the weekday, with 0 for Sunday, whose name starts with these three or more letters.
std::optional<std::size_t> weekday_named(std::string_view word) {
  constexpr std::array<std::string_view, 7> names{"sunday",   "monday", "tuesday", "wednesday",
                                                  "thursday", "friday", "saturday"};
  for (std::size_t day = 0; day < names.size() && word.size() >= 3; ++day) {
    if (names[day].starts_with(word)) return day;
  }
  return std::nullopt;
}

/// Replaces words such as "weekends" with ranges such as "sat-sun".
std::string with_ranges(std::string list) {
  for (const auto& [word, range] : {std::pair("weekday", "mon-fri"),
                                    {"weekend", "sat-sun"},
                                    {"every day", "sun-sat"},
                                    {"daily", "sun-sat"}})
    list = replace_all(replace_all(list, std::string(word) + "s", range), word, range);
  return list;
}

/// Rewrites a time in one form: no spaces, ":" between its numbers, and any "am" or "pm" last.
std::string plain_time(std::string_view text) {
  std::string word = replace_all(plain_words(text), " ", "");
  if (word == "noon" || word == "12noon" || word == "midday") return "12pm";
  if (word == "midnight" || word == "12midnight") return "12am";
  if (word.ends_with("m.")) word.pop_back();
  if (word.ends_with('h')) word += "00";
  return replace_all(replace_all(replace_all(word, ".m", "m"), ".", ":"), "h", ":");
}

std::optional<int> digits_up_to(std::string_view text, std::size_t fewest, int most) {
  const bool fits = text.size() >= fewest && text.size() <= 2 &&
                    text.find_first_not_of("0123456789") == std::string_view::npos;
  const int number = fits ? std::stoi(std::string(text)) : most + 1;
  return number <= most ? std::optional(number) : std::nullopt;
}

}  // namespace

bool ScheduleEntry::covers(const std::tm& time) const {
  const int now = second_of_day(time);
  const bool began_today = days[time.tm_wday] && now >= from_s;
  if (from_s < to_s) return began_today && now < to_s;
  return began_today || (days[(time.tm_wday + 6) % 7] && now < to_s);
}

std::optional<ScheduleEntry> entry_at(const Schedule& schedule, const std::tm& time) {
  const auto found = std::ranges::find_if(
      schedule, [&](const ScheduleEntry& entry) { return entry.covers(time); });
  return found == schedule.end() ? std::nullopt : std::optional(*found);
}

int seconds_unchanged(const Schedule& schedule, const std::tm& time) {
  // Midnight and changes to summer time fall on a quarter of an hour, so stop at the next one.
  constexpr int quarter_s = 15 * 60;
  const int now = second_of_day(time);
  int steady_s = quarter_s - now % quarter_s;
  for (const ScheduleEntry& entry : schedule) {
    for (const int edge : {entry.from_s, entry.to_s}) {
      if (edge > now) steady_s = std::min(steady_s, edge - now);
    }
  }
  return steady_s;
}

Weekdays parse_weekdays(std::string_view text) {
  std::string list = with_ranges(replace_all(plain_words(text), "–", "-"));
  for (const char* dash : {" to ", " -", "- "}) list = replace_all(list, dash, "-");
  list = replace_all(replace_all(list, " and ", ","), " ", ",");
  Weekdays days;
  bool is_valid = true;
  for (const std::string_view range : split(list, ',')) {
    if (range.empty()) continue;
    const auto ends = split(range, '-');
    const auto first = weekday_named(ends.front());
    const auto last = weekday_named(ends.back());
    is_valid = is_valid && first && last && ends.size() <= 2;
    if (!is_valid) break;
    for (std::size_t day = *first; day != *last; day = (day + 1) % days.size()) days.set(day);
    days.set(*last);
  }
  if (is_valid && days.any()) return days;
  throw BadInput(R"({} is not allowed; use days such as "mon-fri", "sat, sun" or "weekends")",
                 in_quotes(text));
}

int parse_time_of_day(std::string_view text) {
  const std::string word = plain_time(text);
  const bool has_half = word.ends_with("am") || word.ends_with("pm");
  auto parts = split(std::string_view(word).substr(0, word.size() - (has_half ? 2 : 0)), ':');
  const bool has_form = parts.size() <= 3 && (has_half || parts.size() > 1);
  parts.resize(3, "00");
  const auto hour = digits_up_to(parts[0], 1, has_half ? 12 : 24);
  const auto minute = digits_up_to(parts[1], 2, 59);
  const auto second = digits_up_to(parts[2], 2, 59);
  if (has_form && hour && minute && second) {
    const int hours = has_half ? *hour % 12 + (word.ends_with("pm") ? 12 : 0) : *hour;
    if (const int time_s = (hours * 60 + *minute) * 60 + *second; time_s <= seconds_a_day)
      return time_s;
  }
  throw BadInput(R"({} is not allowed; use a time from "00:00" to "24:00", such as "08:30")",
                 in_quotes(text));
}

}  // namespace lull

#include "engine/settings/calendar_text.hpp"

#include <array>

#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/time.hpp"
#include "engine/core/wording.hpp"
#include "engine/settings/setting.hpp"

namespace lull {
namespace {

constexpr std::array<std::string_view, 7> day_names{"sunday",   "monday", "tuesday", "wednesday",
                                                    "thursday", "friday", "saturday"};

/// Returns the weekday, with 0 for Sunday, whose name starts with these three or more letters.
std::optional<std::size_t> weekday_named(std::string_view word) {
  for (std::size_t day = 0; day < day_names.size() && word.size() >= 3; ++day) {
    if (day_names[day].starts_with(word)) return day;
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
  const bool fits = text.size() >= fewest && text.size() <= std::max<std::size_t>(2, fewest) &&
                    text.find_first_not_of("0123456789") == std::string_view::npos;
  const int number = fits ? std::stoi(std::string(text)) : most + 1;
  return number <= most ? std::optional(number) : std::nullopt;
}

/// Reads "2027-03-05", with any time of day after a space or a "t".
std::optional<Deadline> parse_date_and_time(std::string_view words) {
  const std::size_t end = std::min(words.find_first_of(" t"), words.size());
  const auto parts = split(words.substr(0, end), '-');
  if (parts.size() != 3) return std::nullopt;
  const std::chrono::year_month_day date(
      std::chrono::year(digits_up_to(parts[0], 4, 2999).value_or(0)),
      std::chrono::month(digits_up_to(parts[1], 1, 12).value_or(0)),
      std::chrono::day(digits_up_to(parts[2], 1, 31).value_or(0)));
  const auto time_s = end == words.size() ? 0 : parse_time_of_day(words.substr(end + 1));
  if (!time_s || !date.ok() || date.year() < std::chrono::year(2000)) return std::nullopt;
  return Deadline{.seconds = *time_s, .date = date};
}

}  // namespace

std::optional<Weekdays> parse_weekdays(std::string_view text) {
  std::string list = with_ranges(replace_all(plain_words(text), "–", "-"));
  for (const char* dash : {" to ", " -", "- "}) list = replace_all(list, dash, "-");
  list = replace_all(replace_all(list, " and ", ","), " ", ",");
  Weekdays days;
  for (const std::string_view range : split(list, ',')) {
    if (range.empty()) continue;
    const auto ends = split(range, '-');
    const auto first = weekday_named(ends.front());
    const auto last = weekday_named(ends.back());
    if (!first || !last || ends.size() > 2) return std::nullopt;
    for (std::size_t day = *first; day != *last; day = (day + 1) % days.size()) days.set(day);
    days.set(*last);
  }
  return days.any() ? std::optional(days) : std::nullopt;
}

std::string format_weekdays(Weekdays days) {
  if (days.all()) return "every day";
  const auto name = [](int day) { return weekday_name(day % 7).substr(0, 3); };
  std::vector<std::string> ranges;
  for (int first = 1; first <= 7; ++first) {  // from Monday to Sunday
    if (!days[first % 7]) continue;
    int last = first;
    while (last < 7 && days[(last + 1) % 7]) ++last;
    if (last < first + 2) last = first;
    ranges.push_back(last == first ? std::string(name(first))
                                   : formatted("{}-{}", name(first), name(last)));
    first = last;
  }
  return join(ranges, ", ");
}

std::string_view weekday_name(int day) { return day_names.at(day); }

std::optional<int> parse_time_of_day(std::string_view text) {
  const std::string word = plain_time(text);
  const bool has_half = word.ends_with("am") || word.ends_with("pm");
  auto parts = split(std::string_view(word).substr(0, word.size() - (has_half ? 2 : 0)), ':');
  const bool has_form = parts.size() <= 3 && (has_half || parts.size() > 1);
  parts.resize(3, "00");
  const auto hour = digits_up_to(parts[0], 1, has_half ? 12 : 24);
  const auto minute = digits_up_to(parts[1], 2, 59);
  const auto second = digits_up_to(parts[2], 2, 59);
  if (!has_form || !hour || !minute || !second) return std::nullopt;
  const int hours = has_half ? *hour % 12 + (word.ends_with("pm") ? 12 : 0) : *hour;
  const int time_s = (hours * 60 + *minute) * 60 + *second;
  return time_s <= seconds_a_day ? std::optional(time_s) : std::nullopt;
}

std::string format_time_of_day(int seconds) {
  const std::string time = formatted("{:02}:{:02}", seconds / 3600, seconds / 60 % 60);
  return seconds % 60 == 0 ? time : formatted("{}:{:02}", time, seconds % 60);
}

std::optional<Deadline> parse_deadline(std::string_view text) {
  constexpr int longest_s = 365 * seconds_a_day;
  const std::string words = plain_words(text);
  const std::optional<int> time_s = parse_time_of_day(words);
  const std::optional<double> length_s = parse_duration(words);
  const auto refuse = [&](const std::string& length) {
    throw BadInput("{} may be a time of day or a length; write {} or {}", in_quotes(text),
                   format_time_of_day(time_s.value()), length);
  };
  if (time_s > 0 && words.size() == 4 && words[1] == ':') refuse(format_duration(*time_s / 60.0));
  // "2h" is a length, as in every other setting. "17.30" is a time, as in the schedule.
  if (time_s && (!length_s || parse_number(words))) return Deadline{.seconds = *time_s};
  if (time_s && !words.ends_with('h')) refuse(words + "m");
  if (!length_s) return parse_date_and_time(words);
  if (*length_s < 1 || *length_s > longest_s) return std::nullopt;
  return Deadline{.is_length = true, .seconds = round_to_int(*length_s)};
}

std::string format_deadline(const Deadline& deadline) {
  if (deadline.is_length) return format_duration(deadline.seconds);
  if (!deadline.date) return format_time_of_day(deadline.seconds);
  return formatted("{}-{:02}-{:02} {}", static_cast<int>(deadline.date->year()),
                   static_cast<unsigned>(deadline.date->month()),
                   static_cast<unsigned>(deadline.date->day()),
                   format_time_of_day(deadline.seconds));
}

}  // namespace lull

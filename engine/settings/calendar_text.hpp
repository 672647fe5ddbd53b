// Reads and writes days of the week, times of day, and the moment at which a countdown ends.
#pragma once

#include <bitset>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace lull {

/// One bit for each day. Bit 0 is Sunday, as in std::tm.
using Weekdays = std::bitset<7>;

/// Reads text such as "mon-fri", "Saturday, Sunday" or "weekdays".
std::optional<Weekdays> parse_weekdays(std::string_view text);
/// Writes "mon-fri", "mon, wed" or "every day". There must be at least one day.
std::string format_weekdays(Weekdays days);
/// Returns "monday" for 1.
std::string_view weekday_name(int day);

/// Reads "8:00:30", "17.00", "6:30 p.m." or "noon" as seconds after midnight.
std::optional<int> parse_time_of_day(std::string_view text);
/// Writes "08:30", with the seconds only if there are any.
std::string format_time_of_day(int seconds);

/// When a countdown reaches zero.
struct Deadline {
  bool is_length = false;  ///< it counts from its start, and not by the calendar
  int seconds = 0;         ///< the length, or else the local time after midnight
  std::optional<std::chrono::year_month_day> date{};  ///< without one, it ends each day
  bool operator==(const Deadline&) const = default;
};

/// Reads "5m", "17:00", "2027-03-05 18:00" or "2027-03-05". Throws BadInput for "17h30" or "3:00",
/// which may be a length or a time of day.
std::optional<Deadline> parse_deadline(std::string_view text);
std::string format_deadline(const Deadline& deadline);

}  // namespace lull

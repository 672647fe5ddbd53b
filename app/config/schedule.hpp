// The schedule: hours of the week, in local time, at which other settings apply or nothing shows.
//
// Which entry applies depends only on the present time, and no state is kept. So setting the clock,
// a change to summer time or suspending the computer needs no special handling.
#pragma once

#include <bitset>
#include <ctime>

#include "engine/core/time.hpp"
#include "engine/settings/settings.hpp"

namespace lull {

inline constexpr std::string_view schedule_heading = "schedule";

/// One bit for each day. Bit 0 is Sunday, as in std::tm.
using Weekdays = std::bitset<7>;

struct ScheduleEntry {
  Weekdays days = Weekdays().set();  ///< the days on which the entry begins
  int from_s = 0;                    ///< in seconds after midnight
  int to_s = seconds_a_day;          ///< likewise; a value <= `from_s` means the next day
  bool off = false;                  ///< show nothing during these hours
  Settings settings{};
  std::string section{};  ///< its name in the settings file, such as "schedule[0]"

  bool covers(const std::tm& time) const;
  bool operator==(const ScheduleEntry&) const = default;
};

using Schedule = std::vector<ScheduleEntry>;

/// Returns the first entry that covers that time, if there is one.
std::optional<ScheduleEntry> entry_at(const Schedule& schedule, const std::tm& time);
/// Returns a number of seconds, at least one, for which `entry_at` is sure to give the same answer.
int seconds_unchanged(const Schedule& schedule, const std::tm& time);

/// Reads text such as "mon-fri", "Saturday, Sunday" or "weekdays". Throws BadInput.
Weekdays parse_weekdays(std::string_view text);
/// Reads "8:00:30", "17.00", "6:30 p.m." or "noon" as seconds after midnight. Throws BadInput.
int parse_time_of_day(std::string_view text);

}  // namespace lull

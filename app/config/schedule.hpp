// The hours of the week, in local time, at which something else shows than usual.
//
// An entry matches by what the clock says and by nothing before it. So a clock that is set, a
// change to summer time and a sleep of the computer need no care.
#pragma once

#include <bitset>
#include <ctime>

#include "engine/core/time.hpp"
#include "engine/settings/settings.hpp"

namespace lull {

inline constexpr std::string_view schedule_heading = "schedule";

/// Sunday is the first, as in std::tm.
using Weekdays = std::bitset<7>;

struct ScheduleEntry {
  Weekdays days = Weekdays().set();  ///< on which it begins
  int from_s = 0;                    ///< after midnight
  int to_s = seconds_a_day;          ///< on the next day, unless it is later than `from_s`
  bool off = false;
  Settings settings{};
  std::string section{};  ///< in its file

  bool covers(const std::tm& time) const;
  bool operator==(const ScheduleEntry&) const = default;
};

using Schedule = std::vector<ScheduleEntry>;

/// The first that covers that time, if any does.
std::optional<ScheduleEntry> entry_at(const Schedule& schedule, const std::tm& time);
/// For how many seconds that surely stays the answer: at least one.
int seconds_unchanged(const Schedule& schedule, const std::tm& time);

/// "mon-fri", "Saturday, Sunday", "weekdays" or "fri-mon, wed". Throws BadInput.
Weekdays parse_weekdays(std::string_view text);
/// "08:00", "8:00:30", "17.00", "6:30 p.m.", "noon" or "24:00", in seconds after midnight. Throws
/// BadInput.
int parse_time_of_day(std::string_view text);

}  // namespace lull

// Formats dates and times of day in the user's language.
#pragma once

#include <ctime>
#include <string>

namespace lull::os {

/// Returns the weekday, the day and the month, such as "Friday, 5 March".
std::string date_in_words(const std::tm& time);

/// Returns the day, the month and the year, such as "5 March 2019".
std::string date_with_year(const std::tm& time);

/// The "AM" or "PM" of a 12-hour clock.
struct DayHalf {
  std::string mark;    ///< empty in a language that has none
  bool leads = false;  ///< whether the mark stands before the time
};

DayHalf day_half(const std::tm& time);

bool has_12_hour_clock();

/// Formats the time as strftime does. The pattern may hold only standard C conversions.
std::string format_time(const std::string& pattern, const std::tm& time);

}  // namespace lull::os

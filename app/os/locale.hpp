// The date and the time of day in the user's language.
#pragma once

#include <ctime>
#include <string>

namespace lull::os {

/// The weekday, the day and the month.
std::string date_in_words(const std::tm& time);

/// What a 12-hour clock says of the half of the day.
struct DayHalf {
  std::string mark;    ///< empty in a language that has none
  bool leads = false;  ///< it stands before the time
};

DayHalf day_half(const std::tm& time);

bool has_12_hour_clock();

/// By the rules of C's strftime. The pattern holds only conversions that C has.
std::string format_time(const std::string& pattern, const std::tm& time);

}  // namespace lull::os

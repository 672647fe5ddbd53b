// When a photo was taken, by the clock of the place where it was.
#pragma once

#include <cstdint>
#include <ctime>
#include <string_view>

namespace lull {

/// The digits of YYYYMMDDhhmmss as a number, so that dates sort. 0 is unknown.
using Date = std::int64_t;

Date date_of(const std::tm& time);
/// Gives only the year, the month and the day.
std::tm day_of(Date date);
/// Reads "2019:03:05 14:30:00", whatever its separators. Cameras with no date write zeros or
/// blanks.
Date parse_exif_date(std::string_view text);

/// Whether `date` has today's day and month, in an earlier year.
constexpr bool is_anniversary(Date date, Date today) {
  constexpr Date day = 1'000'000;
  return date / day < today / day && date / day % 10'000 == today / day % 10'000;
}

}  // namespace lull

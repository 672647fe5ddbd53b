// Works out the time that is left on the countdown over a scene.
#pragma once

#include <ctime>

#include "app/os/system.hpp"
#include "engine/core/time.hpp"
#include "engine/settings/calendar_text.hpp"

namespace lull {

/// The time as the words over a scene need it, in whole seconds.
struct CaptionTime {
  std::time_t wall = 0;
  std::int64_t counted_s = 0;  ///< the run's time since its countdown was set
  bool operator==(const CaptionTime&) const = default;
};

/// Returns 0 once the deadline has come. A time of day stays at 0 for an hour, and then counts down
/// to the next day's.
inline std::int64_t seconds_left(const Deadline& deadline, CaptionTime now) {
  if (deadline.is_length) return std::max<std::int64_t>(0, deadline.seconds - now.counted_s);
  std::tm day = os::local_time(now.wall);
  if (deadline.date) {
    day.tm_year = static_cast<int>(deadline.date->year()) - 1900;
    day.tm_mon = static_cast<int>(static_cast<unsigned>(deadline.date->month())) - 1;
    day.tm_mday = static_cast<int>(static_cast<unsigned>(deadline.date->day()));
  }
  const auto left_after = [&](int days) {
    std::tm end = day;
    end.tm_mday += days;
    end.tm_hour = deadline.seconds / 3600;
    end.tm_min = deadline.seconds / 60 % 60;
    end.tm_sec = deadline.seconds % 60;
    end.tm_isdst = -1;  // summer time may begin or end before then
    return std::int64_t{std::mktime(&end) - now.wall};
  };
  constexpr int time_at_zero_s = 3600;
  int days = deadline.date ? 0 : -1;
  while (!deadline.date && days < 1 && left_after(days) <= -time_at_zero_s) ++days;
  return std::max<std::int64_t>(0, left_after(days));
}

}  // namespace lull

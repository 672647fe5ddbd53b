#include "app/switches/host_lock.hpp"

#include <algorithm>

#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull {

desktop::HostTimes times_for(const desktop::HostTimes& own, double idle_s,
                             std::optional<double> lock_after_s) {
  if (!own.lock_delay_s) return {idle_s, lock_after_s};
  // The delay never grows, because it also applies to a saver that the user starts by hand.
  const double delay_s = std::clamp(*own.lock_s() - idle_s, 0.0, *own.lock_delay_s);
  return {idle_s, std::min(delay_s, lock_after_s.value_or(delay_s))};
}

std::string later_lock(const std::string& host, const desktop::HostTimes& own,
                       const desktop::HostTimes& now, const desktop::HostTimes& wanted) {
  if (!own.lock_s() || wanted.lock_s() <= std::max(own.lock_s(), now.lock_s())) return "";
  return formatted(
      "{} can't lock the screen before its saver starts, so it will lock after {} instead of {}.",
      host, spoken_time(*wanted.lock_s()), spoken_time(now.lock_s().value_or(*own.lock_s())));
}

}  // namespace lull

// A host is a screensaver program, such as XScreenSaver, that runs Lull and then locks the screen.
// These functions keep the lock from coming later when Lull changes the saver's start time.
#pragma once

#include <algorithm>

#include "app/desktop/methods.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull {

/// Returns the host's times for a saver that starts after `idle_s`. The lock comes no later than
/// under `own`, the times that the user had set, unless the saver itself starts later still. The
/// lock also comes at most `lock_after_s` after the saver starts.
inline desktop::HostTimes times_for(const desktop::HostTimes& own, double idle_s,
                                    std::optional<double> lock_after_s) {
  if (!own.lock_delay_s) return {idle_s, lock_after_s};
  // The delay never grows, because it also applies to a saver that the user starts by hand.
  const double delay_s = std::clamp(*own.lock_s() - idle_s, 0.0, *own.lock_delay_s);
  return {idle_s, std::min(delay_s, lock_after_s.value_or(delay_s))};
}

/// Returns a warning if the `wanted` times would lock later than both the user's `own` times and
/// the times `now`. Returns "" otherwise.
inline std::string later_lock_message(const std::string& host, const desktop::HostTimes& own,
                                      const desktop::HostTimes& now,
                                      const desktop::HostTimes& wanted) {
  if (!own.lock_s() || wanted.lock_s() <= std::max(own.lock_s(), now.lock_s())) return "";
  return formatted(
      "{} can't lock the screen before its saver starts, so it will lock after {} instead of {}.",
      host, spoken_time(*wanted.lock_s()), spoken_time(now.lock_s().value_or(*own.lock_s())));
}

}  // namespace lull

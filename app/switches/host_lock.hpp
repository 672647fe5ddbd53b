// Keeps a host's lock from coming later when Lull changes the time of its saver.
#pragma once

#include "app/desktop/methods.hpp"

namespace lull {

/// The times for a saver that starts after `idle_s`. The lock comes no later than by the user's
/// `own` times, unless the saver itself starts later than that, and no later than `lock_after_s`
/// after the saver.
desktop::HostTimes times_for(const desktop::HostTimes& own, double idle_s,
                             std::optional<double> lock_after_s);

/// Returns a warning if the `wanted` times would lock later than both the user's `own` times and
/// the times `now`. Returns "" otherwise.
std::string later_lock(const std::string& host, const desktop::HostTimes& own,
                       const desktop::HostTimes& now, const desktop::HostTimes& wanted);

}  // namespace lull

// The system's steady clock, which a change of the wall clock does not disturb.
#pragma once

#include <chrono>
#include <thread>

#include "engine/core/cancellation.hpp"
#include "engine/core/time.hpp"

namespace lull {

inline Nanos steady_now() { return std::chrono::steady_clock::now().time_since_epoch(); }

/// Polls until the condition holds, or returns false at the timeout. Throws in a cancelled job.
template <typename Condition>
bool wait_until(Condition condition, Nanos timeout,
                Nanos poll_interval = std::chrono::milliseconds(10)) {
  for (const Nanos end = steady_now() + timeout; !condition();) {
    if (steady_now() >= end) return false;
    stop_if_cancelled();
    std::this_thread::sleep_for(poll_interval);
  }
  return true;
}

}  // namespace lull

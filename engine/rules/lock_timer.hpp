// Counts the time from the saver's start until it locks the session.
#pragma once

#include <cstdint>

#include "engine/core/geometry.hpp"
#include "engine/core/time.hpp"

namespace lull {

/// A steady clock (`now`) stops while the machine sleeps, and the wall clock (`calendar_s`) can be
/// set back. So the timer watches both, and rings as soon as either says that the time is up.
class LockTimer {
 public:
  /// Makes a timer that never rings.
  LockTimer() = default;
  LockTimer(double after_s, Nanos now, std::int64_t calendar_s)
      // The wall clock counts whole seconds, so add one to keep the timer from ringing early.
      : due_(now + to_nanos(after_s)), calendar_due_s_(calendar_s + ceil_to_int(after_s) + 1) {}

  bool is_running() const { return due_ != Nanos::max(); }
  /// When the timer rings, by the steady clock.
  Nanos due() const { return due_; }
  bool has_rung(Nanos now, std::int64_t calendar_s) const {
    return is_running() && (now >= due_ || calendar_s >= calendar_due_s_);
  }

 private:
  Nanos due_ = Nanos::max();
  std::int64_t calendar_due_s_ = 0;
};

}  // namespace lull

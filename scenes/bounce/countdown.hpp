// Forecasts the next corner hit, for the counter that shows the time until it.
#pragma once

#include "scenes/bounce/slideshow.hpp"

namespace lull::bounce {

class Countdown {
 public:
  /// Starts a forecast. A large folder takes long to read, so a `background`, if given, does the
  /// work, and there is no answer until it has finished.
  void forecast(const Bouncer& bouncer, const Slideshow& show, Background* background);

  /// The tick at which to forecast again.
  Ticks expiry() const { return expiry_; }
  void expire() { expiry_ = 0; }

  /// Returns the corner's tick, `never` if it is beyond the horizon, or nothing if not known yet.
  std::optional<Ticks> next_corner() const;

 private:
  // These are mutable because `next_corner` collects the result: a paused run has no tick to do it.
  mutable std::optional<Ticks> next_corner_;
  mutable Job<Ticks> reading_;
  Ticks expiry_ = never;
};

}  // namespace lull::bounce

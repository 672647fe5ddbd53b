// When the next corner comes, for the counter that shows it.
#pragma once

#include "scenes/bounce/slideshow.hpp"

namespace lull::bounce {

class Countdown {
 public:
  /// A large folder takes long to read. Given a `background`, that does the reading, and there is
  /// no answer until it has finished.
  void forecast(const Bouncer& bouncer, const Slideshow& show, Background* background);

  /// The tick at which to forecast again.
  Ticks expiry() const { return expiry_; }
  void expire() { expiry_ = 0; }

  /// Its tick, or `never` if there is none within the horizon. Nothing while that is not known.
  std::optional<Ticks> next_corner() const;

 private:
  // The answer is taken in when it is asked for, since a paused run has no ticks.
  mutable std::optional<Ticks> next_corner_;
  mutable Job<Ticks> reading_;
  Ticks expiry_ = never;
};

}  // namespace lull::bounce

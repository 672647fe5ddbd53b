// When the next corner comes, for the counter that shows it.
#pragma once

#include <future>

#include "scenes/bounce/slideshow.hpp"

namespace lull::bounce {

class Countdown {
 public:
  Countdown() = default;
  ~Countdown() { stop_reading(); }
  Countdown(const Countdown&) = delete;
  Countdown& operator=(const Countdown&) = delete;

  /// A large folder takes long to read. A live run leaves that to a thread, and has no answer yet.
  void forecast(const Bouncer& bouncer, const Slideshow& show, bool is_live);
  /// The tick at which to forecast again.
  Ticks expiry() const { return expiry_; }
  void expire() { expiry_ = 0; }
  /// Forgets all, for a run that has changed. It waits for one picture at most.
  void reset();

  /// Its tick, or `never` if there is none within the horizon. Nothing while that is not known.
  std::optional<Ticks> next_corner() const;

 private:
  static constexpr Ticks unknown = -1;

  void stop_reading();

  std::atomic<Ticks> next_corner_ = unknown;  ///< the thread sets it, even while the run is paused
  Ticks expiry_ = never;
  std::atomic<bool> cancelled_ = false;
  std::future<void> reading_;
};

}  // namespace lull::bounce

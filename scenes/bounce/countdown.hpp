// Forecasts the next corner hit, for the counter that shows the time until it.
#pragma once

#include "scenes/bounce/flight.hpp"
#include "scenes/bounce/slideshow.hpp"

namespace lull::bounce {

class Countdown {
 public:
  /// Starts a forecast. Measuring a large folder's pictures is slow, so that runs on `background`
  /// if one is given, and `next_corner` returns nothing until the work has finished.
  void forecast(const Bouncer& bouncer, const Slideshow& show, Background* background) {
    if (background == nullptr || show.is_measured()) {
      reading_ = {};
      const Ticks corner = tick_of_next_corner(bouncer, show);
      next_corner_ = corner;
      expiry_ = corner == never ? bouncer.ticks + ticks_a_day : corner;
      return;
    }
    expiry_ = bouncer.ticks + ticks_per_second / 4;
    if (reading_.is_active() && !reading_.is_done()) return;
    next_corner_.reset();
    reading_ = background->run([bouncer, show] {
      show.measure_all();
      return tick_of_next_corner(bouncer, show);
    });
  }

  /// The tick at which to forecast again.
  Ticks expiry() const { return expiry_; }
  void expire() { expiry_ = 0; }

  /// Returns the corner hit's tick, `never` if none is within 30 days, or nothing if not known yet.
  std::optional<Ticks> next_corner() const {
    if (reading_.is_done()) next_corner_ = reading_.take();
    return next_corner_;
  }

 private:
  /// Searches 31 days ahead, so that "none in 30 days" stays true until the next daily forecast.
  static Ticks tick_of_next_corner(const Bouncer& bouncer, Slideshow show) {
    const Ticks last = bouncer.ticks + forecast_horizon + ticks_a_day;
    const auto corner = bounce::next_corner(bouncer, show, last);
    return corner ? corner->ticks : never;
  }

  // Mutable so that `next_corner` can collect the background result, even while the run is paused.
  mutable std::optional<Ticks> next_corner_;
  mutable Job<Ticks> reading_;
  Ticks expiry_ = never;
};

}  // namespace lull::bounce

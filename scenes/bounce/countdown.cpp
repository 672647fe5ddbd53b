#include "scenes/bounce/countdown.hpp"

#include "engine/core/background.hpp"
#include "scenes/bounce/flight.hpp"

namespace lull::bounce {
namespace {

/// Looks a day further than it tells, so that "none in 30 days" stays true until it looks again.
Ticks tick_of_next_corner(const Bouncer& bouncer, Slideshow show) {
  const auto corner = next_corner(bouncer, show, bouncer.ticks + forecast_horizon + ticks_a_day);
  return corner ? corner->ticks : never;
}

}  // namespace

void Countdown::forecast(const Bouncer& bouncer, const Slideshow& show, bool is_live) {
  if (!is_live || show.is_measured()) {
    stop_reading();
    const Ticks corner = tick_of_next_corner(bouncer, show);
    next_corner_ = corner;
    expiry_ = corner == never ? bouncer.ticks + ticks_a_day : corner;
    return;
  }
  expiry_ = bouncer.ticks + ticks_per_second / 4;
  if (reading_.valid() && reading_.wait_for(Nanos()) != std::future_status::ready) return;
  next_corner_ = unknown;
  reading_ = std::async(std::launch::async, [this, bouncer, show] {
    show.measure_all(cancelled_);
    if (!cancelled_) next_corner_ = tick_of_next_corner(bouncer, show);
  });
}

void Countdown::reset() {
  stop_reading();
  next_corner_ = unknown;
  expiry_ = never;
}

std::optional<Ticks> Countdown::next_corner() const {
  const Ticks corner = next_corner_;
  return corner == unknown ? std::nullopt : std::optional(corner);
}

void Countdown::stop_reading() {
  cancelled_ = true;
  if (reading_.valid()) reading_.wait();
  cancelled_ = false;
}

}  // namespace lull::bounce

#include "scenes/bounce/countdown.hpp"

#include "scenes/bounce/flight.hpp"

namespace lull::bounce {
namespace {

/// Searches a day past the horizon, so that "none in 30 days" stays true until the next forecast.
Ticks tick_of_next_corner(const Bouncer& bouncer, Slideshow show) {
  const auto corner = next_corner(bouncer, show, bouncer.ticks + forecast_horizon + ticks_a_day);
  return corner ? corner->ticks : never;
}

}  // namespace

void Countdown::forecast(const Bouncer& bouncer, const Slideshow& show, Background* background) {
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

std::optional<Ticks> Countdown::next_corner() const {
  if (reading_.is_done()) next_corner_ = reading_.take();
  return next_corner_;
}

}  // namespace lull::bounce

#include "engine/rules/reflection.hpp"

#include <algorithm>
#include <cmath>

namespace lull {

Axis::Axis(double range, double position, double velocity_px_s)
    : range_(to_units(std::max(range, 0.0))),
      position_(std::clamp<std::int64_t>(to_units(position), 0, range_)),
      step_(to_units(velocity_px_s / ticks_per_second)) {}

double Axis::position_before(double ticks) const {
  if (range_ == 0) return 0;
  const double unfolded = std::abs(position() - to_px(step_) * ticks);
  const double within_lap = std::fmod(unfolded, 2 * range());
  return std::min(within_lap, 2 * range() - within_lap);
}

Ticks Axis::ticks_to_wall() const {
  if (range_ == 0 || step_ == 0) return never;
  const std::int64_t speed = std::abs(step_);
  return std::max<Ticks>(1, (room_ahead() + speed - 1) / speed);
}

std::int64_t Axis::advance(Ticks ticks) {
  if (range_ == 0 || step_ == 0 || ticks == 0) return 0;
  const std::int64_t speed = std::abs(step_);
  const std::int64_t overshoot = speed * ticks - room_ahead();
  if (overshoot < 0) {
    position_ += step_ * ticks;
    return 0;
  }
  const std::int64_t walls = 1 + overshoot / range_;
  const bool last_wall_is_zero = heads_for_zero() == (walls % 2 == 1);
  position_ = last_wall_is_zero ? overshoot % range_ : range_ - overshoot % range_;
  step_ = last_wall_is_zero ? speed : -speed;
  return walls;
}

void Axis::set_range(double range) {
  const std::int64_t units = to_units(std::max(range, 0.0));
  if (units == range_) return;
  const double share = range_ == 0 ? 0.5 : position() / this->range();
  range_ = units;
  position_ = std::llround(share * static_cast<double>(range_));
}

void Axis::set_speed(double px_s) {
  const std::int64_t speed = to_units(std::abs(px_s) / ticks_per_second);
  step_ = heads_for_zero() ? -speed : speed;
}

Hits Bouncer::run_to_hit(Ticks most) {
  const Ticks span = std::min({most, x.ticks_to_wall(), y.ticks_to_wall()});
  const Hits hits{x.advance(span), y.advance(span)};
  ticks += span;
  wall_hits += hits.x + hits.y;
  if (hits.corner()) ++corner_hits;
  return hits;
}

std::optional<Bouncer> next_corner(Bouncer bouncer, Ticks last) {
  if (bouncer.x.ticks_to_wall() == never || bouncer.y.ticks_to_wall() == never) return std::nullopt;
  while (bouncer.ticks < last) {
    if (bouncer.run_to_hit(last - bouncer.ticks).corner()) return bouncer;
  }
  return std::nullopt;
}

}  // namespace lull

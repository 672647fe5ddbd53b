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

WallTicks Axis::wall_ticks(Ticks now) const {
  if (range_ == 0 || step_ == 0) return {};
  const std::int64_t speed = std::abs(step_);
  if (range_ <= speed) return {.next = now + 1, .speed = speed, .crossing = 1};
  const auto ticks_for = [&](std::int64_t way) {
    return std::max<Ticks>(1, (way + speed - 1) / speed);
  };
  const Ticks first = ticks_for(room_ahead());
  const Ticks crossing = ticks_for(range_);
  return {now + first, first * speed - room_ahead(), speed, crossing, crossing * speed - range_};
}

std::int64_t Axis::advance(Ticks ticks) {
  if (range_ == 0 || step_ == 0 || ticks == 0) return 0;
  constexpr Ticks longest = Ticks{1} << 26;  // a longer jump could overflow the distance
  if (ticks > longest) {
    const std::int64_t walls = advance(longest);
    return walls + advance(ticks - longest);
  }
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

std::optional<Bouncer> next_corner(Bouncer bouncer, Ticks last) {
  const bool can_meet =
      bouncer.x.wall_ticks(0).next != never && bouncer.y.wall_ticks(0).next != never;
  if (!can_meet || last <= bouncer.ticks) return std::nullopt;
  const std::int64_t corners_before = bouncer.corner_hits;
  bouncer.run_to(last, [](Ticks /*tick*/, bool is_corner) { return !is_corner; });
  return bouncer.corner_hits > corners_before ? std::optional(bouncer) : std::nullopt;
}

}  // namespace lull

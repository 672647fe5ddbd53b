// A point that moves at constant speed in a box and is mirrored at its walls.
//
// Positions are whole numbers of a very small unit. That makes a jump over many ticks exactly equal
// to taking them one by one, which is what the corner forecast rests on.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "engine/core/geometry.hpp"
#include "engine/core/time.hpp"

namespace lull {

inline constexpr Ticks never = std::numeric_limits<Ticks>::max();

/// Motion along one axis, within 0 … range.
class Axis {
 public:
  Axis(double range, double position, double velocity_px_s);

  double range() const { return to_px(range_); }
  double position() const { return to_px(position_); }
  double velocity() const { return to_px(step_) * ticks_per_second; }
  bool heads_for_zero() const { return step_ < 0; }

  /// Where the point was, had it always moved as it does now.
  double position_before(double ticks) const;

  /// In which tick from now the next wall is touched: 1 is the coming one.
  Ticks ticks_to_wall() const;

  /// Returns how many walls were touched.
  std::int64_t advance(Ticks ticks);

  /// Keeps the relative position.
  void set_range(double range);

  /// Keeps the direction.
  void set_speed(double px_s);

  bool operator==(const Axis&) const = default;

 private:
  // A multiple of the tick rate, so that a whole number of pixels a second is exact.
  static constexpr double units_per_px = 0x1p24 * ticks_per_second;
  static double to_px(std::int64_t units) { return static_cast<double>(units) / units_per_px; }
  static std::int64_t to_units(double px) { return std::llround(px * units_per_px); }

  std::int64_t room_ahead() const { return step_ < 0 ? position_ : range_ - position_; }

  std::int64_t range_;
  std::int64_t position_;
  std::int64_t step_;
};

/// The walls touched in one tick.
struct Hits {
  std::int64_t x = 0;
  std::int64_t y = 0;

  bool any() const { return x > 0 || y > 0; }
  bool corner() const { return x > 0 && y > 0; }
};

/// Two axes and their honest record: a corner is a hit on both in the same tick, and nothing else.
struct Bouncer {
  Axis x;
  Axis y;
  Ticks ticks = 0;
  std::int64_t wall_hits = 0;
  std::int64_t corner_hits = 0;

  Vec2 position() const { return {x.position(), y.position()}; }

  /// Runs to the end of the next tick with a hit, or for `most` ticks if that is sooner.
  Hits run_to_hit(Ticks most);
  Hits tick() { return run_to_hit(1); }

  bool operator==(const Bouncer&) const = default;
};

/// The state just after the next corner hit, if one comes by the tick `last`.
std::optional<Bouncer> next_corner(Bouncer bouncer, Ticks last);

}  // namespace lull

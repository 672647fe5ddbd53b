// Simulates a point that moves at constant speed in a box and bounces off its walls.
//
// Positions are whole numbers of a very small unit. That makes a jump over many ticks exactly equal
// to taking them one by one, so the next hit on a corner can be predicted.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>

#include "engine/core/geometry.hpp"
#include "engine/core/time.hpp"

namespace lull {

inline constexpr Ticks never = std::numeric_limits<Ticks>::max();

/// Steps through the ticks in which a point touches a wall. Like Bresenham's line algorithm, it
/// carries a remainder instead of dividing, so it is fast even if there is a hit in every tick.
struct WallTicks {
  Ticks next = never;
  std::int64_t overshoot = 0;  ///< how far past the wall the point is when tick `next` ends
  std::int64_t speed = 0;
  Ticks crossing = 0;      ///< the time from wall to wall, rounded up
  std::int64_t spare = 0;  ///< the extra distance that this rounding adds

  void pass() {
    overshoot += spare;
    const bool saves_a_tick = overshoot >= speed;
    overshoot -= saves_a_tick ? speed : 0;
    next += crossing - (saves_a_tick ? 1 : 0);
  }
};

/// Motion along one axis, within 0 … range.
class Axis {
 public:
  Axis(double range, double position, double velocity_px_s);

  double range() const { return to_px(range_); }
  double position() const { return to_px(position_); }
  double velocity() const { return to_px(step_) * ticks_per_second; }
  bool heads_for_zero() const { return step_ < 0; }

  /// Returns where the point was that many ticks ago, assuming that its speed has not changed.
  double position_before(double ticks) const;

  /// Returns the coming wall hits, given that the current tick is `now`.
  WallTicks wall_ticks(Ticks now) const;

  /// Moves the point, and returns how many walls it touched.
  std::int64_t advance(Ticks ticks);

  /// Keeps the relative position.
  void set_range(double range);

  /// Changes the speed, but not the direction.
  void set_speed(double px_s);

  bool operator==(const Axis&) const = default;

 private:
  // This is a multiple of the tick rate, so that a whole number of pixels a second is exact.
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

/// Motion on both axes, with hit counters. Only a hit on both in the same tick counts as a corner.
struct Bouncer {
  Axis x;
  Axis y;
  Ticks ticks = 0;
  std::int64_t wall_hits = 0;
  std::int64_t corner_hits = 0;

  Vec2 position() const { return {x.position(), y.position()}; }

  /// Keeps the relative position.
  void set_room(Vec2 room) {
    x.set_range(room.x);
    y.set_range(room.y);
  }

  /// Advances to the tick `last`, from hit to hit. After each hit it calls `goes_on(tick,
  /// is_corner)`, and stops there if that returns false.
  template <typename GoesOn>
  void run_to(Ticks last, GoesOn goes_on) {
    WallTicks across = x.wall_ticks(ticks);
    WallTicks down = y.wall_ticks(ticks);
    std::int64_t corners = 0;
    for (Ticks tick = 0; (tick = std::min(across.next, down.next)) <= last;) {
      const bool is_corner = across.next == down.next;
      corners += is_corner ? 1 : 0;
      if (!goes_on(tick, is_corner)) last = tick;
      if (across.next == tick) across.pass();
      if (down.next == tick) down.pass();
    }
    wall_hits += x.advance(last - ticks) + y.advance(last - ticks);
    corner_hits += corners;
    ticks = last;
  }

  bool operator==(const Bouncer&) const = default;
};

/// The state just after the next corner hit, if one comes by the tick `last`.
std::optional<Bouncer> next_corner(Bouncer bouncer, Ticks last);

}  // namespace lull

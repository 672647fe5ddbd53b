// The bouncing badge's flight: the path that a seed gives, and the hits along it. The scene and the
// forecast of corner hits share this code, so that they agree.
#pragma once

#include <array>
#include <optional>

#include "engine/core/random.hpp"
#include "engine/rules/reflection.hpp"
#include "scenes/bounce/options.hpp"

namespace lull::bounce {

inline constexpr Ticks forecast_horizon = 30 * ticks_a_day;

/// Returns the starting velocity, in pixels a second.
Vec2 first_velocity(Seed seed, const Options& options);

/// Returns the starting position and motion. `room` is the view's size minus the badge's.
Bouncer launch(Seed seed, const Options& options, Vec2 room);

/// What drawing needs to know about a past hit.
struct Impact {
  Ticks tick = 0;
  Hits hits;
  Vec2 place;  ///< the badge's relative position: exactly 0 or 1 on an axis that was hit
};

/// The badge's state: where it is, what it has hit and when. It draws nothing.
class State {
 public:
  State(Seed seed, const Options& options, Vec2 room);

  /// Applies new options or a new `room`. The change never counts as a hit or resets the counters.
  void adapt(const Options& options, Vec2 room);

  void advance(Ticks span);

  const Bouncer& bouncer() const { return bouncer_; }
  Ticks ticks() const { return bouncer_.ticks; }

  /// Returns the position, from 0 to 1 on each axis.
  Vec2 relative_position(double ticks_ago) const;
  /// The ticks since `adapt` last changed the badge's path, or since the start if it never has.
  Ticks ticks_on_path() const { return ticks() - path_start_; }

  /// Returns how many times the colour had changed by that moment. Only recent moments are exact.
  std::int64_t color_changes(double ticks_ago) const;

  /// The last hit that changed the colour. When hits come very fast, not all of them do.
  const std::optional<Impact>& last_impact() const { return last_impact_; }
  /// The last corner hit that threw confetti, which happens at most once a second.
  const std::optional<Impact>& celebrated() const { return celebrated_; }
  const std::optional<Ticks>& last_corner() const { return last_corner_; }

 private:
  bool hits_come_fast() const;

  Seed seed_;
  std::optional<Vec2> start_;
  std::optional<double> angle_;
  Bouncer bouncer_;
  Ticks path_start_ = 0;
  std::int64_t color_changes_ = 0;
  std::array<Ticks, 32> change_ticks_{};  ///< a ring buffer, indexed by the count of changes
  std::optional<Impact> last_impact_;
  std::optional<Impact> celebrated_;
  std::optional<Ticks> last_corner_;
};

}  // namespace lull::bounce

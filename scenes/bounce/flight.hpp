// How a seed becomes a path. The scene and the forecast both start here.
#pragma once

#include "engine/core/random.hpp"
#include "engine/rules/reflection.hpp"
#include "scenes/bounce/options.hpp"

namespace lull::bounce {

inline constexpr Ticks forecast_horizon = 30 * ticks_a_day;

/// Returns the starting velocity, in pixels a second.
Vec2 first_velocity(Seed seed, const Options& options);

/// Returns the starting position and motion. `room` is the view's size minus the badge's.
Bouncer launch(Seed seed, const Options& options, Vec2 room);

}  // namespace lull::bounce

// Moves text that is always on screen, so that it does not burn its shape into the display.
#pragma once

#include "engine/core/math.hpp"
#include "engine/core/time.hpp"

namespace lull {

/// Returns a point that drifts slowly over the unit square, starting at (0.5, 0). The two periods
/// share no factor, so the path does not repeat for hours.
inline Vec2 wander(Ticks ticks) {
  const double degrees = to_seconds(ticks) * 360;
  return {0.5 + 0.5 * sin_degrees(degrees / 431), 0.5 - 0.5 * cos_degrees(degrees / 173)};
}

}  // namespace lull

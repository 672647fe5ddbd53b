// Keeps text that is always on screen from wearing its shape into the display.
#pragma once

#include "engine/core/math.hpp"
#include "engine/core/time.hpp"

namespace lull {

/// A slow wander over the unit square, from (0.5, 0) at the start. The two periods share no factor,
/// so the path does not retrace itself for hours.
inline Vec2 wander(Ticks ticks) {
  const double turns = to_seconds(ticks) * 360;
  return {0.5 + 0.5 * sin_degrees(turns / 431), 0.5 - 0.5 * cos_degrees(turns / 173)};
}

}  // namespace lull

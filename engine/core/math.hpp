// Arithmetic that gives the same bits on every system. The sines of C libraries differ in their
// last digits, so with them the same random seed would animate differently on each system.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/core/geometry.hpp"

namespace lull {

constexpr double mix(double from, double to, double share) { return from + (to - from) * share; }
constexpr double clamp01(double value) { return std::clamp(value, 0.0, 1.0); }

/// Rises smoothly from 0, where `value` is `from`, to 1, where it is `to`.
constexpr double smoothstep(double from, double to, double value) {
  const double t = clamp01((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/// This sine is exact at multiples of 90°, and symmetric, so 45° moves equally along both axes.
inline double sin_degrees(double degrees) {
  double angle = degrees - 360 * std::floor(degrees / 360);
  const double sign = angle > 180 ? -1 : 1;
  if (angle > 180) angle -= 180;
  if (angle > 90) angle = 180 - angle;
  if (angle == 90) return sign;

  const double x = angle * (std::numbers::pi / 180);
  double series = 1;
  for (int n = 20; n > 0; n -= 2) series = 1 - series * (x * x / (n * (n + 1)));
  return sign * x * series;
}

inline double cos_degrees(double degrees) { return sin_degrees(degrees + 90); }

/// Returns the unit vector at that angle, measured clockwise from right as seen on a screen.
inline Vec2 heading(double degrees) { return {cos_degrees(degrees), sin_degrees(degrees)}; }

}  // namespace lull

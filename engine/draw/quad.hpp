// A convex shape with four corners and smooth edges, in device pixels. Both painters get its
// coverage and its texture's place from here, so they show the same picture.
#pragma once

#include <array>
#include <cstdint>

#include "engine/core/geometry.hpp"

namespace lull {

/// Clockwise from where a sprite's top left corner goes. The other way round mirrors the sprite,
/// and a repeated corner gives a triangle.
using Corners = std::array<Vec2, 4>;

/// A rectangle of that size, turned clockwise about its centre.
Corners turned_rectangle(Vec2 centre, Vec2 size, double degrees);
/// With square ends, at the two points.
Corners line_between(Vec2 from, Vec2 to, double width);

/// A signed distance from a line.
struct HalfPlane {
  Vec2 normal;
  double offset = 0;

  double at(Vec2 p) const { return normal.x * p.x + normal.y * p.y + offset; }
};

/// Positive on the right of one who looks from `from` to `to`. They must differ.
HalfPlane right_of(Vec2 from, Vec2 to);

class Quad {
 public:
  /// An edge fades over one pixel, half of it on either side.
  static constexpr double half_fade = 0.5;

  Quad() = default;
  explicit Quad(const Corners& corners);

  const Corners& corners() const { return corners_; }
  /// Positive inside. An edge that a triangle lacks is far from everything.
  const std::array<HalfPlane, 4>& edges() const { return edges_; }
  bool is_clockwise() const { return clockwise_; }
  /// How far the last corner lies from that of a parallelogram.
  Vec2 twist() const { return corners_[0] - corners_[1] + corners_[2] - corners_[3]; }
  std::uint64_t hash() const { return hash_; }

  /// Around all that it touches. Empty if it has no area, or a corner that is no number.
  Rect bounds() const { return bounds_; }
  /// The area, less the columns that it does not touch in any of the area's rows.
  Rect narrowed(Rect area) const;

  /// A shape thinner than the fade would come out too strong. This share of its opacity mends that.
  double thinness() const { return thinness_; }

  double coverage_at(Vec2 p) const {
    const double depth =
        std::min({edges_[0].at(p), edges_[1].at(p), edges_[2].at(p), edges_[3].at(p)});
    return std::clamp(depth + half_fade, 0.0, 1.0);
  }

  /// Which point of the unit square lands here. Lines of the square stay straight and evenly
  /// spaced.
  Vec2 place_in_square(Vec2 p) const;

 private:
  /// How an edge ends a row of pixels. It is infinitely far from the end that it does not face.
  struct Side {
    double x_per_room = 0;
    double to_left = HUGE_VAL;
    double to_right = -HUGE_VAL;
  };

  Corners corners_;
  std::array<HalfPlane, 4> edges_{};
  std::array<Side, 4> sides_{};
  Rect bounds_;
  double thinness_ = 1;
  bool clockwise_ = true;
  std::uint64_t hash_ = 0;
};

/// The point of a sprite to sample for a point of the unit square. It keeps to the middles of the
/// outermost pixels, since coverage alone makes the edge.
inline Vec2 texel_at(Vec2 place, Size sprite) {
  // In this order of arguments, a place that is no number gives the first pixel.
  const auto along = [](double share, int length) {
    return std::min(std::max(0.5, share * length), length - 0.5);
  };
  return {along(place.x, sprite.width), along(place.y, sprite.height)};
}

}  // namespace lull

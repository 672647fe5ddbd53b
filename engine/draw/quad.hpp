// A quad is a convex shape with four corners and smooth edges, in device pixels. Drawing on the CPU
// and on the GPU both use this geometry, so they show the same picture.
#pragma once

#include <array>
#include <cstdint>

#include "engine/core/geometry.hpp"

namespace lull {

/// A shape's corners, clockwise from where a sprite's top left goes. Anticlockwise order mirrors
/// the sprite, and a repeated corner gives a triangle.
using Corners = std::array<Vec2, 4>;

/// Moving a corner by less than this changes nothing that can be seen.
inline constexpr double unseen_px = 1e-3;

/// How far the last corner is from where it would be in a parallelogram.
constexpr Vec2 twist_of(const Corners& shape) { return shape[0] - shape[1] + shape[2] - shape[3]; }
constexpr bool is_parallelogram(const Corners& shape) {
  return length_squared(twist_of(shape)) < unseen_px * unseen_px;
}

/// Returns a rectangle of that size, rotated clockwise about its centre.
Corners rotated_rectangle(Vec2 centre, Vec2 size, double degrees);
/// Returns a thick line, whose square ends are at the two points.
Corners line_between(Vec2 from, Vec2 to, double width);

/// One side of a line. `at` gives a point's distance from the line, negative on the other side.
struct HalfPlane {
  Vec2 normal;
  double offset = 0;

  double at(Vec2 p) const { return normal.x * p.x + normal.y * p.y + offset; }
};

/// Returns the side that is on the right when facing from `from` to `to`. The points must differ.
HalfPlane right_of(Vec2 from, Vec2 to);

class Quad {
 public:
  /// An edge fades over one pixel, half of it on either side.
  static constexpr double half_fade = 0.5;

  Quad() = default;
  explicit Quad(const Corners& corners);

  const Corners& corners() const { return corners_; }
  /// Each edge's `at` is positive inside the quad. A triangle's fourth edge is far from any point.
  const std::array<HalfPlane, 4>& edges() const { return edges_; }
  bool is_clockwise() const { return clockwise_; }
  Vec2 twist() const { return twist_of(corners_); }
  /// The average distance between its left and right edges, and between its top and bottom ones.
  Vec2 thickness() const;
  std::uint64_t hash() const { return hash_; }

  /// The box around every pixel touched. It is empty if the quad has no area or a corner is NaN.
  Rect bounds() const { return bounds_; }
  /// Returns `area` without the columns that the quad does not touch in any of the area's rows.
  Rect narrowed(Rect area) const;
  /// Whether it covers every pixel of the area fully.
  bool covers(Rect area) const;

  /// A shape thinner than a pixel would look too strong, so its opacity is multiplied by this.
  double thinness() const { return thinness_; }

  double coverage_at(Vec2 p) const {
    const double depth =
        std::min({edges_[0].at(p), edges_[1].at(p), edges_[2].at(p), edges_[3].at(p)});
    return std::clamp(depth + half_fade, 0.0, 1.0);
  }

  /// Maps a point of the quad back to the unit square, which gives the part of a sprite to show
  /// there. The mapping is bilinear.
  Vec2 place_in_square(Vec2 p) const;

 private:
  /// Precomputed terms for where an edge cuts a row of pixels. An edge limits only the left or the
  /// right end of a row, so the offset for the other end is infinite.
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

/// Returns the point of a sprite to sample for a point of the unit square. It stays within the
/// centres of the outermost pixels, since the quad's coverage already smooths the edge.
inline Vec2 texel_at(Vec2 place, Size sprite) {
  // With the arguments of `max` in this order, NaN gives the first pixel.
  const auto along = [](double share, int length) {
    return std::min(std::max(0.5, share * length), length - 0.5);
  };
  return {along(place.x, sprite.width), along(place.y, sprite.height)};
}

}  // namespace lull

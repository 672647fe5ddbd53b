#include "app/paint/quad_mesh.hpp"

namespace lull {
namespace {

using Visit = std::function<void(std::span<const Vec2>)>;

/// A convex polygon. Each cut adds at most one corner, so a small fixed array is enough.
class Polygon {
 public:
  explicit Polygon(Rect area) {
    for (const Point corner : {area.corner(),
                               {area.right(), area.y},
                               {area.right(), area.bottom()},
                               {area.x, area.bottom()}})
      add(to_vec2(corner));
  }

  bool empty() const { return count_ < 3; }
  std::span<const Vec2> corners() const { return std::span(corners_).first(count_); }

  /// Removes the part where `side.at(point)` is below `level`, and returns the removed part.
  Polygon cut_off(const HalfPlane& side, double level) {
    const Polygon whole = *this;
    Polygon rest;
    count_ = 0;
    for (std::size_t i = 0; i < whole.count_; ++i) {
      const Vec2 from = whole.corners_[i];
      const Vec2 to = whole.corners_[i + 1 == whole.count_ ? 0 : i + 1];
      const double here = side.at(from) - level;
      const double there = side.at(to) - level;
      (here < 0 ? rest : *this).add(from);
      if ((here < 0) == (there < 0)) continue;
      const Vec2 crossing = from + (to - from) * (here / (here - there));
      add(crossing);
      rest.add(crossing);
    }
    return rest;
  }

 private:
  Polygon() = default;

  void add(Vec2 corner) {
    if (count_ < corners_.size()) corners_[count_++] = corner;
  }

  std::array<Vec2, 24> corners_;
  std::size_t count_ = 0;
};

/// Cuts the polygon into the part that the quad covers fully, and for each edge the part of the
/// smooth border that is nearest to that edge.
void cut_by_coverage(const Quad& quad, Polygon polygon, const Visit& visit) {
  const auto& edges = quad.edges();
  for (const HalfPlane& edge : edges) {
    const auto is_deep = [&](Vec2 p) { return edge.at(p) >= Quad::half_fade; };
    if (std::ranges::all_of(polygon.corners(), is_deep)) continue;
    Polygon fade = Polygon(polygon).cut_off(edge, Quad::half_fade);
    for (const HalfPlane& other : edges) {
      if (&other != &edge)
        fade.cut_off({other.normal - edge.normal, other.offset - edge.offset}, 0);
    }
    if (!fade.empty()) visit(fade.corners());
  }
  for (const HalfPlane& edge : edges) polygon.cut_off(edge, Quad::half_fade);
  if (!polygon.empty()) visit(polygon.corners());
}

/// Returns the side of the line that is that `share` of the way along one axis of the sprite, on
/// which the rest of the way lies. `first` is the index of the corner at which the axis starts.
HalfPlane beyond(const Quad& quad, std::size_t first, double share) {
  const auto corner = [&](std::size_t index) { return quad.corners()[(first + index) % 4]; };
  const Vec2 top = corner(0) + (corner(1) - corner(0)) * share;
  const Vec2 bottom = corner(3) + (corner(2) - corner(3)) * share;
  return quad.is_clockwise() ? right_of(bottom, top) : right_of(top, bottom);
}

/// Cuts the polygon into strips along one axis of the sprite. The outer half pixel at each end is a
/// strip, since the texture position is clamped there. Between them are enough strips to follow a
/// quad that is not a parallelogram. `first` is as for `beyond`.
template <typename Next>
void cut_by_texture(const Quad& quad, Polygon polygon, std::size_t first, int length_px,
                    Next next) {
  constexpr int most_strips = 16;
  // With this many strips, the texture is off by at most a twentieth of a pixel.
  const int strips = std::clamp(
      round_to_int(std::sqrt(5 * std::sqrt(length_squared(quad.twist())))), 1, most_strips);
  for (int cut = 0; cut <= strips; ++cut) {
    const double share = (0.5 + (length_px - 1.0) * cut / strips) / length_px;
    const Polygon strip = polygon.cut_off(beyond(quad, first, share), 0);
    if (!strip.empty()) next(strip);
  }
  if (!polygon.empty()) next(polygon);
}

}  // namespace

void for_each_polygon(const Quad& quad, Rect area, Size sprite, Rect piece, const Visit& visit) {
  Polygon whole(area);
  for (const HalfPlane& edge : quad.edges()) whole.cut_off(edge, -Quad::half_fade);
  if (sprite == Size{}) return cut_by_coverage(quad, whole, visit);
  const auto keep = [&](std::size_t first, double from, double to, int length) {
    if (from > 0) whole.cut_off(beyond(quad, first, from / length), 0);
    if (to < length) whole = whole.cut_off(beyond(quad, first, to / length), 0);
  };
  keep(0, piece.x, piece.right(), sprite.width);
  keep(1, piece.y, piece.bottom(), sprite.height);
  cut_by_texture(quad, whole, 0, sprite.width, [&](const Polygon& column) {
    cut_by_texture(quad, column, 1, sprite.height,
                   [&](const Polygon& cell) { cut_by_coverage(quad, cell, visit); });
  });
}

}  // namespace lull

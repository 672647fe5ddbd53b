#include "engine/draw/quad.hpp"

#include "engine/core/hash.hpp"
#include "engine/core/math.hpp"

namespace lull {
namespace {

/// This distance is beyond any screen, yet fits well within an int.
constexpr double far_px = 1e8;
constexpr double negligible = 1e-9;

Rect box_around(const Corners& corners) {
  const auto [left, right] = std::ranges::minmax(corners, {}, &Vec2::x);
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &Vec2::y);
  const Point from{floor_to_int(left.x), floor_to_int(top.y)};
  return {from.x, from.y, ceil_to_int(right.x) - from.x, ceil_to_int(bottom.y) - from.y};
}

}  // namespace

Corners rotated_rectangle(Vec2 centre, Vec2 size, double degrees) {
  const Vec2 rotation = heading(degrees);
  const Vec2 across = rotation * (size.x / 2);
  const Vec2 down = Vec2{-rotation.y, rotation.x} * (size.y / 2);
  return {centre - across - down, centre + across - down, centre + across + down,
          centre - across + down};
}

Corners line_between(Vec2 from, Vec2 to, double width) {
  const Vec2 side = from == to ? Vec2{} : right_of(from, to).normal * (width / 2);
  return {from - side, to - side, to + side, from + side};
}

HalfPlane right_of(Vec2 from, Vec2 to) {
  const Vec2 along = (to - from) / std::sqrt(length_squared(to - from));
  return {{-along.y, along.x}, cross(from, along)};
}

Quad::Quad(const Corners& corners) : corners_(corners) {
  const double area = cross(corners[2] - corners[0], corners[3] - corners[1]) / 2;
  const auto is_near = [](Vec2 p) { return std::abs(p.x) < far_px && std::abs(p.y) < far_px; };
  if (!std::ranges::all_of(corners, is_near) || std::abs(area) < negligible) return;
  clockwise_ = area > 0;
  bounds_ = box_around(corners);

  double thickness = 1;
  edges_.fill({{}, far_px});
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec2 from = corners[i];
    const Vec2 to = corners[(i + 1) % corners.size()];
    hash_ = hash_of(hash_, bits_of(from.x), bits_of(from.y));
    if (length_squared(to - from) < negligible) continue;
    const HalfPlane edge = clockwise_ ? right_of(from, to) : right_of(to, from);
    const auto is_same = [&](const HalfPlane& other) {
      return length_squared(other.normal - edge.normal) < negligible;
    };
    if (std::ranges::any_of(edges_, is_same)) continue;
    edges_[i] = edge;
    thickness = std::min(
        thickness, std::max({0.0, edge.at(corners[(i + 2) % 4]), edge.at(corners[(i + 3) % 4])}));
  }
  for (std::size_t i = 0; i < edges_.size(); ++i) {
    // Treat a horizontal edge as slightly tilted, so that it keeps either the whole row or none.
    const double slope =
        std::abs(edges_[i].normal.x) < negligible ? negligible : edges_[i].normal.x;
    sides_[i] = {-1 / slope, slope > 0 ? -0.5 : -HUGE_VAL, slope > 0 ? HUGE_VAL : 0.5};
  }
  // Across a shape under a pixel thick, coverage adds up to ((thickness + 1) ÷ 2)². This factor
  // brings the sum down to the real thickness.
  thinness_ = 4 * thickness / ((thickness + 1) * (thickness + 1));
}

Rect Quad::narrowed(Rect area) const {
  double left = area.x;
  double right = area.right();
  // This loop has no branches, since a processor could not predict which way each edge faces.
  for (std::size_t i = 0; i < edges_.size(); ++i) {
    // Test pixel centres, in whichever of the top and bottom rows this edge cuts off less.
    const HalfPlane& edge = edges_[i];
    const double room =
        std::max(edge.normal.y * (area.bottom() - 0.5), edge.normal.y * (area.y + 0.5)) +
        edge.offset + half_fade;
    const double x = room * sides_[i].x_per_room;
    left = std::max(left, x + sides_[i].to_left);
    right = std::min(right, x + sides_[i].to_right);
  }
  if (left >= right) return {};
  return {ceil_to_int(left), area.y, floor_to_int(right) - ceil_to_int(left), area.height};
}

bool Quad::covers(Rect area) const {
  return std::ranges::all_of(edges_, [&](const HalfPlane& edge) {
    const Vec2 nearest{edge.normal.x > 0 ? area.x + 0.5 : area.right() - 0.5,
                       edge.normal.y > 0 ? area.y + 0.5 : area.bottom() - 0.5};
    return edge.at(nearest) >= half_fade - negligible;
  });
}

Vec2 Quad::thickness() const {
  const Vec2 across = corners_[1] - corners_[0] + twist() / 2;
  const Vec2 down = corners_[3] - corners_[0] + twist() / 2;
  const double area = std::abs(cross(across, down));
  return {area / std::sqrt(length_squared(down)), area / std::sqrt(length_squared(across))};
}

/// Solves p = first corner + across × u + down × v + twist × u × v, which is a quadratic in v.
Vec2 Quad::place_in_square(Vec2 p) const {
  const Vec2 across = corners_[1] - corners_[0];
  const Vec2 down = corners_[3] - corners_[0];
  const Vec2 way = p - corners_[0];
  const double a = cross(twist(), down);
  const double b = cross(across, down) + cross(way, twist());
  const double c = cross(way, across);
  const double root = std::sqrt(std::max(0.0, b * b - 4 * a * c)) * (clockwise_ ? 1 : -1);
  // These are two forms of the same root. Use the one that loses no precision to cancellation.
  const double v = b * root > 0 ? -2 * c / (b + root) : (root - b) / (2 * a);
  const Vec2 row = across + twist() * v;
  const Vec2 along = way - down * v;
  return {(along.x * row.x + along.y * row.y) / length_squared(row), v};
}

}  // namespace lull

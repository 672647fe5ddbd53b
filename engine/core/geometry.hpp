// Points, sizes and rectangles. Scenes lay things out in logical pixels (`Vec2`), which
// `View::scale` converts to the screen's real "device" pixels.
#pragma once

#include <algorithm>
#include <cmath>

namespace lull {

inline int round_to_int(double value) { return static_cast<int>(std::floor(value + 0.5)); }
inline int floor_to_int(double value) { return static_cast<int>(std::floor(value)); }
inline int ceil_to_int(double value) { return static_cast<int>(std::ceil(value)); }

struct Vec2 {
  double x = 0;
  double y = 0;
  bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator*(Vec2 v, double k) { return {v.x * k, v.y * k}; }
constexpr Vec2 operator/(Vec2 v, double k) { return {v.x / k, v.y / k}; }
/// These two work on each axis by itself.
constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
constexpr Vec2 operator/(Vec2 a, Vec2 b) { return {a.x / b.x, a.y / b.y}; }
/// The area of the parallelogram on two sides, positive if `b` is clockwise from `a`.
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr double length_squared(Vec2 v) { return v.x * v.x + v.y * v.y; }

struct Point {
  int x = 0;
  int y = 0;
  bool operator==(const Point&) const = default;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 to_vec2(Point p) { return {static_cast<double>(p.x), static_cast<double>(p.y)}; }
inline Point round_to_point(Vec2 v) { return {round_to_int(v.x), round_to_int(v.y)}; }

struct Size {
  int width = 0;
  int height = 0;
  bool operator==(const Size&) const = default;
};

constexpr Vec2 to_vec2(Size s) { return to_vec2(Point{s.width, s.height}); }

/// Rounds to a size of at least one pixel on each side.
inline Size round_to_size(Vec2 v) {
  return {std::max(1, round_to_int(v.x)), std::max(1, round_to_int(v.y))};
}

/// A rectangle of whole pixels. `right()` and `bottom()` are the first pixels outside it.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  constexpr int right() const { return x + width; }
  constexpr int bottom() const { return y + height; }
  constexpr Point corner() const { return {x, y}; }
  constexpr Size size() const { return {width, height}; }
  constexpr bool empty() const { return width <= 0 || height <= 0; }
  bool operator==(const Rect&) const = default;
};

constexpr Rect rect_at(Point corner, Size size) {
  return {corner.x, corner.y, size.width, size.height};
}

constexpr Rect intersection(Rect a, Rect b) {
  const int x = std::max(a.x, b.x);
  const int y = std::max(a.y, b.y);
  return {x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
}

constexpr bool contains(Rect outer, Rect inner) { return intersection(outer, inner) == inner; }
constexpr bool contains(Rect area, Point p) {
  return p.x >= area.x && p.x < area.right() && p.y >= area.y && p.y < area.bottom();
}

constexpr Point centre_of(Rect r) { return {r.x + r.width / 2, r.y + r.height / 2}; }

/// Returns the smallest rectangle that holds both. An empty rectangle is ignored.
constexpr Rect enclosing(Rect a, Rect b) {
  if (b.empty()) return a;
  if (a.empty()) return b;
  const int x = std::min(a.x, b.x);
  const int y = std::min(a.y, b.y);
  return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

/// A rectangle whose edges may lie between pixels.
struct Area {
  Vec2 corner;
  Vec2 size;
  bool operator==(const Area&) const = default;
};

constexpr Area to_area(Rect r) { return {to_vec2(r.corner()), to_vec2(r.size())}; }

/// The size and pixel density of the area that a scene is shown in.
struct View {
  Vec2 size{1920, 1080};  ///< in logical pixels
  double scale = 1;       ///< device pixels per logical pixel

  Size pixels() const { return round_to_size(size * scale); }
  bool operator==(const View&) const = default;
};

constexpr View view_of(Size pixels, double scale) { return {to_vec2(pixels) / scale, scale}; }

}  // namespace lull

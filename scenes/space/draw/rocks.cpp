// Draws an asteroid as a solid with flat faces, so that its light stays on one side as it tumbles.
#include "engine/core/math.hpp"
#include "scenes/space/draw/objects.hpp"

namespace lull::space {
namespace {

struct Vec3 {
  double x, y, z;
};

Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// Every asteroid starts as a ball with a corner at each pole and three rings of five corners. Each
/// ring is rotated from the last by half the angle between two corners.
constexpr int ring_size = 5;
constexpr int ring_count = 3;
constexpr int north = ring_size * ring_count;
constexpr int south = north + 1;
using Ball = std::array<Vec3, south + 1>;

const Ball& plain_ball() {
  static const Ball ball = [] {
    Ball corners{};
    for (int i = 0; i < north; ++i) {
      const int ring = i / ring_size;
      const Vec2 latitude = heading(42.0 * (1 - ring));
      const Vec2 around = heading(72.0 * i + 36 * ring) * latitude.x;
      corners[i] = {around.x, around.y, latitude.y};
    }
    corners[north] = {0, 0, 0.95};
    corners[south] = {0, 0, -0.95};
    return corners;
  }();
  return ball;
}

/// Calls `visit` with the three corners of each face, anticlockwise as seen from outside.
template <typename Visit>
void for_each_face(Visit visit) {
  const auto at = [](int ring, int step) { return ring * ring_size + step % ring_size; };
  for (int step = 0; step < ring_size; ++step) {
    visit(north, at(0, step), at(0, step + 1));
    visit(south, at(ring_count - 1, step + 1), at(ring_count - 1, step));
    for (int ring = 0; ring + 1 < ring_count; ++ring) {
      visit(at(ring, step), at(ring + 1, step), at(ring, step + 1));
      visit(at(ring, step + 1), at(ring + 1, step), at(ring + 1, step + 1));
    }
  }
}

}  // namespace

void draw_rock(DrawList& list, Seed shape, Vec2 centre, double radius, double seconds,
               Color color) {
  Random random(shape);
  const auto spin = [&] {
    const double start = random.between(0, 360);
    return heading(start + seconds * random.between(-55, 55));
  };
  const std::array spins{spin(), spin()};
  const double length = random.between(1, 1.25);
  Ball corners = plain_ball();
  for (Vec3& p : corners) {
    const double reach = radius * random.between(0.84, 1.1);
    p = {(p.x * length + random.between(-0.12, 0.12)) * reach, p.y * reach,
         (p.z + random.between(-0.12, 0.12)) * reach};
    p = {p.x, p.y * spins[0].x - p.z * spins[0].y, p.y * spins[0].y + p.z * spins[0].x};
    p = {p.x * spins[1].x - p.z * spins[1].y, p.y, p.x * spins[1].y + p.z * spins[1].x};
  }
  for_each_face([&](int a, int b, int c) {
    const double stain = random.between(0.86, 1);
    const Vec3 normal = cross(corners[b] - corners[a], corners[c] - corners[a]);
    if (normal.z <= 0) return;
    constexpr Vec3 sunward{-0.6, -0.55, 0.58};
    const double light = std::max(0.0, dot(normal, sunward) / std::sqrt(dot(normal, normal)));
    const Vec2 middle{(corners[a].x + corners[b].x + corners[c].x) / 3,
                      (corners[a].y + corners[b].y + corners[c].y) / 3};
    // Enlarge each face a little, or the sky would show between the smooth edges of neighbours.
    const auto place = [&](int corner) {
      const Vec2 out = Vec2{corners[corner].x, corners[corner].y} - middle;
      return centre + middle + out * (1 + 2.6 / radius);
    };
    list.fill_quad({place(a), place(b), place(c), place(c)},
                   mix(mix(black, color, 0.2), color, stain * light));
  });
}

}  // namespace lull::space

#include "scenes/matrix/texture.hpp"

namespace lull::matrix {
namespace {

int speckle_count(const View& view) {
  return ceil_to_int(std::min(20'000.0, view.size.x * view.size.y / 700));
}

}  // namespace

void draw_speckle(DrawList& list, Seed seed, const View& view, double periods, Color color) {
  constexpr int levels = 6;
  const Size pixels = view.pixels();
  const int side = std::max(1, round_to_int(1.5 * view.scale));
  Random random(hash_of(seed, bits_of(view.size.x), bits_of(view.size.y)), "speckle");
  for (int count = speckle_count(view); count > 0; --count) {
    const Point at{random.below(pixels.width), random.below(pixels.height)};
    const double phase = periods + random.unit();
    const int step = floor_to_int(2 * levels * (phase - std::floor(phase)));
    list.fill(rect_at(at, {side, side}), faded(color, 0.05 * std::abs(step - levels)), Blend::add);
  }
}

void draw_scanlines(DrawList& list, const View& view, double strength) {
  const Size pixels = view.pixels();
  const int thickness = std::max(1, round_to_int(view.scale));
  for (int y = 2 * thickness; y < pixels.height && strength > 0; y += 3 * thickness) {
    list.fill({0, y, pixels.width, thickness}, faded(black, 0.85 * strength));
  }
}

std::size_t most_texture_items(const View& view) {
  return speckle_count(view) + view.pixels().height / 3;
}

}  // namespace lull::matrix

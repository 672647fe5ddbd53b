#include "app/paint/quad_pixels.hpp"

#include "app/paint/blit.hpp"

namespace lull {
namespace {

/// The centre of the pixel at that index in a rectangle that is one pixel high.
Vec2 middle_of(Rect row, int index) { return {row.x + index + 0.5, row.y + 0.5}; }

void sample_row(const Quad& quad, const Sprite& sprite, Rect row, Pixel* pixels) {
  const auto at = [&](Vec2 place) {
    // The offset is one pixel for the sprite's border, less half a pixel from corner to centre.
    return sample(sprite.bordered(), texel_at(place, sprite.size()) + Vec2{0.5, 0.5});
  };
  constexpr double unseen_twist_px = 1e-3;
  if (length_squared(quad.twist()) > unseen_twist_px * unseen_twist_px) {
    for (int i = 0; i < row.width; ++i) pixels[i] = at(quad.place_in_square(middle_of(row, i)));
    return;
  }
  // On a parallelogram, the position in the sprite moves by equal steps. They are counted from the
  // quad's left edge, so that a pixel comes out the same whichever part is being repainted.
  const Rect whole_row{quad.bounds().x, row.y};
  const Vec2 start = quad.place_in_square(middle_of(whole_row, 0));
  const Vec2 step = quad.place_in_square(middle_of(whole_row, 1)) - start;
  for (int i = 0; i < row.width; ++i) pixels[i] = at(start + step * (row.x - whole_row.x + i));
}

/// Smooths the quad's edges. The quad is convex, so only pixels at the two ends of a row can be
/// partly covered.
void fade_ends(const Quad& quad, Rect row, Pixel* pixels) {
  const auto fade = [&](int index) {
    const auto share = static_cast<std::uint32_t>(256 * quad.coverage_at(middle_of(row, index)));
    pixels[index] = between({}, pixels[index], share);
    return share < 256;
  };
  int first = 0;
  while (first < row.width && fade(first)) ++first;
  for (int last = row.width - 1; last > first && fade(last);) --last;
}

/// Rasterizes a quad without a sprite. The area is small, so computing every pixel with vectors is
/// quicker than finding the ends of each row.
void rasterize_plain(const Quad& quad, Rect area, Pixel* pixels) {
  const Vec2 corner = to_vec2(area.corner());
  const auto is_covered = [&](int x, int y) {
    return quad.coverage_at(corner + to_vec2(Point{x, y})) == 1;
  };
  if (is_covered(-1, -1) && is_covered(area.width + 1, -1) && is_covered(-1, area.height + 1) &&
      is_covered(area.width + 1, area.height + 1)) {
    std::fill_n(pixels, area.width * area.height, white_pixel(1));
    return;
  }
  cover_vector(quad, area, pixels);
}

}  // namespace

void rasterize(const Quad& quad, const Sprite* sprite, Rect area, Pixel* pixels) {
  if (sprite == nullptr) return rasterize_plain(quad, area, pixels);
  std::fill_n(pixels, area.width * area.height, Pixel{});
  for (int y = 0; y < area.height; ++y) {
    const Rect row = quad.narrowed({area.x, area.y + y, area.width, 1});
    if (row.empty()) continue;
    Pixel* const start = pixels + y * area.width + (row.x - area.x);
    sample_row(quad, *sprite, row, start);
    fade_ends(quad, row, start);
  }
}

}  // namespace lull

#include "app/paint/quad_pixels.hpp"

#include "app/paint/blit.hpp"

namespace lull {
namespace {

/// The middle of the pixel `index` places along a span of one row.
Vec2 middle_of(Rect span, int index) { return {span.x + index + 0.5, span.y + 0.5}; }

void sample_span(const Quad& quad, const Sprite& sprite, Rect span, Pixel* pixels) {
  const auto at = [&](Vec2 place) {
    // Half a pixel from corners to middles, and a whole one into the border.
    return sample(sprite.bordered(), texel_at(place, sprite.size()) + Vec2{0.5, 0.5});
  };
  constexpr double unseen_twist_px = 1e-3;
  if (length_squared(quad.twist()) > unseen_twist_px * unseen_twist_px) {
    for (int i = 0; i < span.width; ++i) pixels[i] = at(quad.place_in_square(middle_of(span, i)));
    return;
  }
  // On a parallelogram the place moves evenly. It is measured from the quad's own left, so that a
  // pixel is the same whichever part is being repainted.
  const Rect row{quad.bounds().x, span.y};
  const Vec2 start = quad.place_in_square(middle_of(row, 0));
  const Vec2 step = quad.place_in_square(middle_of(row, 1)) - start;
  for (int i = 0; i < span.width; ++i) pixels[i] = at(start + step * (span.x - row.x + i));
}

/// Inside a convex shape, the pixels that are not wholly covered lie at the two ends of a span.
void fade_ends(const Quad& quad, Rect span, Pixel* pixels) {
  const auto fade = [&](int index) {
    const auto share = static_cast<std::uint32_t>(256 * quad.coverage_at(middle_of(span, index)));
    pixels[index] = between({}, pixels[index], share);
    return share < 256;
  };
  int first = 0;
  while (first < span.width && fade(first)) ++first;
  for (int last = span.width - 1; last > first && fade(last);) --last;
}

/// For a small shape, working out every pixel with vectors is quicker than finding each row's ends.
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
    const Rect span = quad.narrowed({area.x, area.y + y, area.width, 1});
    if (span.empty()) continue;
    Pixel* const start = pixels + y * area.width + (span.x - area.x);
    sample_span(quad, *sprite, span, start);
    fade_ends(quad, span, start);
  }
}

}  // namespace lull

// Blends a quad onto a few rows of pixels: a sprite that is scaled, turned or bent, or a plain
// shape. `blit_quad_plain` defines the result. `blit_quad_vector` works with less precision, and
// comes within a few levels of it.
#pragma once

#include "app/paint/blit.hpp"

namespace lull {

struct QuadBlit {
  static constexpr int most_rows = 16;
  /// This many pixels after the end of each row must exist. They keep their values.
  static constexpr int overrun = 7;

  Pixel* target = nullptr;           ///< the area's top left pixel
  std::ptrdiff_t target_stride = 0;  ///< in pixels
  Rect area;                         ///< on the canvas
  const Quad& quad;
  const Sprite* sprite = nullptr;  ///< null for a plain shape
  Pixel tint;
  /// A point near the area, from which positions are counted. With the same origin, a pixel comes
  /// out the same whichever area it is painted in.
  Point origin;
};

void blit_quad_plain(const QuadBlit& blit);
void blit_quad_vector(const QuadBlit& blit);

}  // namespace lull

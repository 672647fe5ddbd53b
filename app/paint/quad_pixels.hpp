// A quad as pixels, for the CPU painter.
#pragma once

#include "engine/draw/quad.hpp"
#include "engine/draw/sprite.hpp"

namespace lull {

/// Writes every pixel of the area, row after row: the sprite's, or white without one, as far as
/// the quad covers it. There must be room for `cover_overrun` more.
void rasterize(const Quad& quad, const Sprite* sprite, Rect area, Pixel* pixels);

}  // namespace lull

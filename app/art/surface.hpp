// Between SDL's surfaces and our bitmaps.
#pragma once

#include "app/base/sdl.hpp"
#include "engine/draw/bitmap.hpp"

namespace lull {

/// From any pixel format, with opacity not multiplied in.
Bitmap to_bitmap(SDL_Surface& surface);

/// Wraps cells of the right layout without copying them.
template <typename Cell>
sdl::Surface surface_over(Grid<Cell>& grid, Uint32 format) {
  return sdl::Surface(sdl::check(
      SDL_CreateRGBSurfaceWithFormatFrom(grid.cells().data(), grid.width(), grid.height(), 32,
                                         grid.width() * static_cast<int>(sizeof(Cell)), format),
      "hold a picture"));
}

}  // namespace lull

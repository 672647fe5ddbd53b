// Converts between SDL's surfaces and our bitmaps.
#pragma once

#include "app/base/sdl.hpp"
#include "engine/draw/bitmap.hpp"

namespace lull {

/// The surface may have any pixel format, but its alpha must not be premultiplied.
Bitmap to_bitmap(SDL_Surface& surface);

/// Makes a surface that shares the grid's memory. The cells must have the layout of `format`.
template <typename Cell>
sdl::Surface surface_over(Grid<Cell>& grid, Uint32 format) {
  return sdl::Surface(sdl::check(
      SDL_CreateRGBSurfaceWithFormatFrom(grid.cells().data(), grid.width(), grid.height(), 32,
                                         grid.width() * static_cast<int>(sizeof(Cell)), format),
      "hold a picture"));
}

}  // namespace lull

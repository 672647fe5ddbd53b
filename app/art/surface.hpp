// Converts between SDL's surfaces and our bitmaps.
#pragma once

#include "app/base/sdl.hpp"
#include "engine/draw/bitmap.hpp"

namespace lull {

/// Makes a surface that shares the grid's memory. The cells must have the layout of `format`.
template <typename Cell>
sdl::Surface surface_over(Grid<Cell>& grid, Uint32 format) {
  return sdl::Surface(sdl::check(
      SDL_CreateRGBSurfaceWithFormatFrom(grid.cells().data(), grid.width(), grid.height(), 32,
                                         grid.width() * static_cast<int>(sizeof(Cell)), format),
      "hold a picture"));
}

/// Copies the surface, which may have any pixel format but must not have premultiplied alpha.
inline Bitmap to_bitmap(SDL_Surface& surface) {
  if (surface.w == 0 || surface.h == 0) return {};
  // Copy without blending, to keep each pixel's alpha. Pixels of SDL's colour key stay transparent.
  Bitmap bitmap({surface.w, surface.h});
  SDL_SetSurfaceBlendMode(&surface, SDL_BLENDMODE_NONE);
  sdl::check(
      SDL_BlitSurface(&surface, nullptr, surface_over(bitmap, sdl::pixel_format).get(), nullptr),
      "convert a picture");
  for (Pixel& pixel : bitmap.cells()) pixel = premultiplied({pixel.r, pixel.g, pixel.b, pixel.a});
  return bitmap;
}

}  // namespace lull

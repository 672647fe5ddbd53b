#include "app/art/surface.hpp"

namespace lull {

Bitmap to_bitmap(SDL_Surface& surface) {
  if (surface.w == 0 || surface.h == 0) return {};
  // A plain copy keeps the opacity, and leaves pixels of a colour key transparent.
  Bitmap bitmap({surface.w, surface.h});
  SDL_SetSurfaceBlendMode(&surface, SDL_BLENDMODE_NONE);
  sdl::check(
      SDL_BlitSurface(&surface, nullptr, surface_over(bitmap, sdl::pixel_format).get(), nullptr),
      "convert a picture");
  for (Pixel& pixel : bitmap.cells()) pixel = premultiplied({pixel.r, pixel.g, pixel.b, pixel.a});
  return bitmap;
}

}  // namespace lull

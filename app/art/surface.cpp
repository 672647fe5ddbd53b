#include "app/art/surface.hpp"

#include <SDL_image.h>

namespace lull {
namespace {

/// Wraps cells of the right layout without copying them.
template <typename Cell>
sdl::Surface surface_over(Grid<Cell>& grid, Uint32 format) {
  return sdl::Surface(sdl::check(
      SDL_CreateRGBSurfaceWithFormatFrom(grid.cells().data(), grid.width(), grid.height(), 32,
                                         grid.width() * static_cast<int>(sizeof(Cell)), format),
      "hold a picture"));
}

std::size_t append_to_string(SDL_RWops* stream, const void* data, std::size_t size,
                             std::size_t count) {
  static_cast<std::string*>(stream->hidden.unknown.data1)
      ->append(static_cast<const char*>(data), size * count);
  return count;
}

}  // namespace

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

std::string encode_png(const Bitmap& bitmap) {
  auto colors =
      generate(bitmap.size(), [&](int x, int y) { return unpremultiplied(bitmap.at(x, y)); });
  const sdl::Surface surface = surface_over(colors, SDL_PIXELFORMAT_RGBA32);

  std::string png;
  const Handle<SDL_RWops, SDL_FreeRW> stream(sdl::check(SDL_AllocRW(), "encode a PNG"));
  stream->hidden.unknown.data1 = &png;
  stream->write = append_to_string;
  sdl::check(IMG_SavePNG_RW(surface.get(), stream.get(), 0), "encode a PNG");
  return png;
}

}  // namespace lull

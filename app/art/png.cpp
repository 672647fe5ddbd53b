#include "app/art/png.hpp"

#include <SDL_image.h>

#include "app/art/surface.hpp"

namespace lull {
namespace {

std::size_t append_to_string(SDL_RWops* stream, const void* data, std::size_t size,
                             std::size_t count) {
  static_cast<std::string*>(stream->hidden.unknown.data1)
      ->append(static_cast<const char*>(data), size * count);
  return count;
}

}  // namespace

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

#include "app/art/image/png_encoder.hpp"

#include <png.h>

#include <memory>
#include <stdexcept>

namespace lull {

std::string encode_png(const Bitmap& bitmap) {
  const auto colors =
      generate(bitmap.size(), [&](int x, int y) { return unpremultiplied(bitmap.at(x, y)); });
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = bitmap.width();
  image.height = bitmap.height();
  image.format = PNG_FORMAT_RGBA;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  // Most of this buffer is never written, so the system never has to provide memory for it.
  const auto png = std::make_unique_for_overwrite<char[]>(size);
  if (png_image_write_to_memory(&image, png.get(), &size, 0, colors.cells().data(), 0, nullptr) ==
      0)
    throw std::runtime_error(std::string("can't encode a PNG: ") + image.message);
  return {png.get(), size};
}

}  // namespace lull

#include "app/art/image/png_encoder.hpp"

#include <png.h>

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
  std::string png(size, '\0');
  if (png_image_write_to_memory(&image, png.data(), &size, 0, colors.cells().data(), 0, nullptr) ==
      0)
    throw std::runtime_error(std::string("can't encode a PNG: ") + image.message);
  png.resize(size);
  return png;
}

}  // namespace lull

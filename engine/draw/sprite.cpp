#include "engine/draw/sprite.hpp"

#include <bit>

#include "engine/core/hash.hpp"

namespace lull {

Sprite::Sprite(const Bitmap& bitmap)
    : size_(bitmap.size()),
      bordered_(cropped(bitmap, {-1, -1, bitmap.width() + 2, bitmap.height() + 2})),
      id_(hash_of(size_.width, size_.height)) {
  for (const Pixel pixel : bitmap.cells()) id_ = hash_of(id_, std::bit_cast<std::uint32_t>(pixel));
}

}  // namespace lull

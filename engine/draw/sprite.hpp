// A finished picture, ready for any painter.
#pragma once

#include <cstdint>

#include "engine/draw/bitmap.hpp"

namespace lull {

class Sprite {
 public:
  Sprite() = default;
  explicit Sprite(const Bitmap& bitmap);

  Size size() const { return size_; }
  bool empty() const { return size_.width == 0 || size_.height == 0; }

  /// A hash of the content. Painters know a sprite by it, so equal sprites are cached once and a
  /// new sprite at an old address is never mistaken for the old one.
  std::uint64_t id() const { return id_; }

  /// The picture within a transparent border of one pixel, which filtering may read.
  const Bitmap& bordered() const { return bordered_; }

 private:
  Size size_;
  Bitmap bordered_;
  std::uint64_t id_ = 0;
};

}  // namespace lull

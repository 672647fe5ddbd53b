// A sprite is a picture that is computed once, and can then be drawn in any number of frames.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>

#include "engine/draw/bitmap.hpp"

namespace lull {

/// Works out an opaque picture's pixels from another form of it, such as a frame of video.
class PixelSource {
 public:
  virtual ~PixelSource() = default;
  /// Several threads may call this at once. The target's rows are `stride` pixels apart.
  virtual void read(Rect part, Pixel* target, std::ptrdiff_t stride) const = 0;
};

/// A sprite's pixels never change and copies share them, so it is cheap to copy and thread-safe.
class Sprite {
 public:
  Sprite() = default;
  explicit Sprite(const Bitmap& bitmap);
  /// Makes a sprite that stands alone whatever its size, such as one frame of a moving picture.
  static Sprite alone(const Bitmap& bitmap) { return {bitmap, true}; }

  /// The same for an opaque picture that already has the border of `bordered`. It copies nothing.
  static Sprite from_bordered(Bitmap bordered);

  /// The same for a picture that a painter may read from its source, a part at a time. That spares
  /// it a trip through memory. If all its pixels are asked for, they go into `spare`, if that fits.
  static Sprite from_source(Size size, std::shared_ptr<const PixelSource> source, Bitmap spare);

  /// Returns a sprite like this one, with the same pixels in another order. They have the border.
  Sprite with_pixels(Bitmap bordered) const;

  /// Empties the sprite. If it had no other copy, this returns its `bordered` pixels for reuse.
  Bitmap release();

  Size size() const { return size_; }
  bool empty() const { return size_.width == 0 || size_.height == 0; }

  bool is_opaque() const { return is_opaque_; }

  /// True for a large or moving picture. On a GPU it gets a texture of its own.
  bool stands_alone() const { return stands_alone_; }

  /// The key in caches. It is a hash of the size and pixels, so that equal sprites are cached once.
  /// A sprite that stands alone would be slow to hash, and has a number of its own instead.
  std::uint64_t id() const { return id_; }

  /// Returns the picture with a transparent border of one pixel, so that interpolation can read
  /// past its edge. The sprite must not be empty.
  const Bitmap& bordered() const;
  /// Null unless the sprite was made from one.
  const PixelSource* source() const {
    return first_pixel_ == nullptr ? shared_->source.get() : nullptr;
  }

  /// Copies a whole row, without making a source work out the others.
  void read_row(int y, std::span<Pixel> row) const;

  /// Points to a pixel, a little faster than through `bordered`. Rows are `stride` pixels apart.
  const Pixel* pixel_at(Point p) const {
    return (first_pixel_ == nullptr ? &bordered().at(1, 1) : first_pixel_) + p.y * stride() + p.x;
  }
  std::ptrdiff_t stride() const { return size_.width + 2; }

  /// Expires when the last copy of this sprite has gone.
  std::weak_ptr<const void> lifetime() const { return shared_; }

 private:
  friend class DrawList;

  struct Shared {
    Bitmap bordered;
    std::shared_ptr<const PixelSource> source;
    std::once_flag source_is_read;
    std::atomic<std::uint64_t> last_entry = 0;  ///< see `DrawList::number_of`
  };

  Sprite(const Bitmap& bitmap, bool stands_alone);
  static Sprite large_and_opaque(Size size, Bitmap bordered);

  Size size_;
  bool is_opaque_ = false;
  bool stands_alone_ = false;
  std::uint64_t id_ = 0;
  std::shared_ptr<Shared> shared_;
  const Pixel* first_pixel_ = nullptr;  ///< inside the border; null if there is a source
};

}  // namespace lull

// Resizes pictures with a Catmull-Rom filter, widened when shrinking so that every pixel counts.
#pragma once

#include <deque>

#include "engine/draw/bitmap.hpp"

namespace lull {

Bitmap resized(const Bitmap& bitmap, Size size);
/// Near sharp edges, the result may be a little below 0 or above 1.
Mask resized(const Mask& mask, Size size);

/// Resizes the bitmap without its border of one pixel, with a filter that is wider than usual by
/// the factors in `softness`. Unlike `resized`, it keeps pixels that act as light.
Bitmap softened(const Bitmap& bordered, Size size, Vec2 softness);

/// How much each of a span of source pixels adds to one target pixel.
struct Taps {
  int first = 0;
  std::vector<float> weights;
};

/// Resizes a picture that comes a row at a time, without ever holding the whole of it.
class RowResizer {
 public:
  RowResizer(Size source, Size target);

  /// Takes the next row of the source, starting from the top.
  void add(std::span<const Pixel> row);
  /// The result is complete once every row has been added.
  Bitmap& result() { return result_; }

 private:
  /// A target row that is still being summed from source rows. It has the source's width.
  struct Sum {
    Taps rows;
    std::vector<float> channels;
  };

  Size source_;
  Bitmap result_;
  std::vector<Taps> columns_;
  int added_ = 0;
  int finished_ = 0;
  std::deque<Sum> sums_;
};

}  // namespace lull

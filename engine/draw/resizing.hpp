// Pictures at another size, by Catmull-Rom, widened when shrinking so that every pixel counts.
#pragma once

#include <deque>

#include "engine/draw/bitmap.hpp"

namespace lull {

Bitmap resized(const Bitmap& bitmap, Size size);
/// At edges it may go a little beyond 0 and 1.
Mask resized(const Mask& mask, Size size);

/// Resizes a picture that comes a row at a time, without ever holding the whole of it.
class RowResizer {
 public:
  RowResizer(Size source, Size target);

  /// From the top.
  void add(std::span<const Pixel> row);
  /// Whole once every row has come.
  Bitmap& result() { return result_; }

 private:
  /// A row at the target's height but the source's width, with the weights that it is summed by.
  struct Sum {
    int first = 0;
    std::vector<float> weights;
    std::vector<float> channels;
  };

  void finish_row();

  Size source_;
  Bitmap result_;
  int added_ = 0;
  int finished_ = 0;
  std::deque<Sum> sums_;
  Bitmap band_;  ///< finished rows, until there are enough to narrow together
};

}  // namespace lull

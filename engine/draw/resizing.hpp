// Resizes pictures with a filter that is widened when shrinking, so that every pixel counts.
#pragma once

#include <deque>
#include <functional>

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

/// A picture that is to move slowly needs this many pixels for each of the screen's, along each
/// side. With fewer, it would be sharper on whole pixels than between them, and so would pulse.
inline constexpr double pixels_for_motion = 1.26;

/// Along which sides a resized picture has `pixels_for_motion`. There the filter takes out the
/// detail that the screen can't show, which would shimmer, and little else.
struct Motion {
  bool x = false;
  bool y = false;

  /// How many pixels the picture has for each of the screen's.
  Vec2 density() const { return {x ? pixels_for_motion : 1, y ? pixels_for_motion : 1}; }
};

/// Resizes a picture that comes a row at a time, without ever holding the whole of it.
class RowResizer {
 public:
  using TakeRow = std::function<void(int y, std::span<const Pixel>)>;

  /// Shows that part of the source in `target`, which must outlive the resizer.
  RowResizer(Size source, Area part, Bitmap& target);
  /// Passes on each row of the result as soon as it is complete.
  RowResizer(Size source, Area part, Size target, Motion motion, TakeRow take);

  /// Whether the next row would make no difference to the result.
  bool ignores_next_row() const;

  /// Takes the next row of the source, starting from the top.
  void add(std::span<const Pixel> row);

 private:
  bool is_a_copy_;
  TakeRow take_;
  std::vector<Pixel> finished_row_;
  std::vector<Taps> columns_;
  std::vector<Taps> rows_;
  int added_ = 0;
  int finished_ = 0;
  /// The target's rows that are still being summed from the source's. They have its width.
  std::deque<std::vector<float>> sums_;
};

}  // namespace lull

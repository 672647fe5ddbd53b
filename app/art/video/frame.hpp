// One frame of a clip, as it waits for its time.
#pragma once

#include <array>

#include "app/art/image/yuv_matrix.hpp"
#include "engine/draw/bitmap.hpp"

namespace lull::video {

/// A sample of luma (brightness) for each pixel, then one of blue chroma (colour) for each square
/// of four pixels, and then the same of red chroma.
template <typename Sample>
class YuvPlanes {
 public:
  YuvPlanes() = default;
  explicit YuvPlanes(Size size)
      : size_(size), samples_(area_of(size) + 2 * area_of(chroma_size())) {}

  Size size() const { return size_; }
  Size chroma_size() const { return {(size_.width + 1) / 2, (size_.height + 1) / 2}; }
  std::span<char> bytes() {
    return {reinterpret_cast<char*>(samples_.data()), samples_.size() * sizeof(Sample)};
  }

  /// A row that lies outside the frame is the nearest one inside.
  Sample* luma(int y) { return row(0, size_, y); }
  Sample* blue(int y) { return row(area_of(size_), chroma_size(), y); }
  Sample* red(int y) { return row(area_of(size_) + area_of(chroma_size()), chroma_size(), y); }

 private:
  static std::size_t area_of(Size size) {
    return static_cast<std::size_t>(size.width) * size.height;
  }
  Sample* row(std::size_t start, Size plane, int y) {
    return &samples_[start + area_of({plane.width, std::clamp(y, 0, plane.height - 1)})];
  }

  Size size_;
  std::vector<Sample> samples_;
};

struct VideoFrame {
  double seconds = 0;  ///< when it is due
  YuvPlanes<std::uint8_t> planes;
  YuvMatrix matrix = bt709_matrix;
  bool has_full_range = false;
};

}  // namespace lull::video

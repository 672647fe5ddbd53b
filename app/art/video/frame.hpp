// One frame of a clip, as it waits for its time.
#pragma once

#include "app/paint/yuv_row.hpp"
#include "engine/draw/sprite.hpp"

namespace lull::video {

enum Plane { luma_plane, blue_plane, red_plane };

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
  Sample* row(Plane plane, int y) { return &samples_[start_of(plane, y)]; }
  const Sample* row(Plane plane, int y) const { return &samples_[start_of(plane, y)]; }

 private:
  static std::size_t area_of(Size size) {
    return static_cast<std::size_t>(size.width) * size.height;
  }
  std::size_t start_of(Plane plane, int y) const {
    const auto [width, height] = plane == luma_plane ? size_ : chroma_size();
    return (plane == luma_plane ? 0 : area_of(size_)) +
           (plane == red_plane ? area_of(chroma_size()) : 0) +
           area_of({width, std::clamp(y, 0, height - 1)});
  }

  Size size_;
  std::vector<Sample> samples_;
};

class VideoFrame final : public PixelSource {
 public:
  void read(Rect part, Pixel* target, std::ptrdiff_t stride) const override;

  double seconds = 0;  ///< when it is due
  YuvPlanes<std::uint8_t> planes;
  YuvFactors factors;
};

}  // namespace lull::video

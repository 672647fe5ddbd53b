// Holds a frame of video in the form that encoders take: a plane of brightness (Y), two of colour
// (U and V) and perhaps one of opacity (A), in the limited range.
//
// ffmpeg could convert the frames itself, but would take about as long as it does to encode them.
// Here only what has changed is converted. libyuv can't make BT.709.
#pragma once

#include <array>
#include <string_view>

#include "engine/draw/bitmap.hpp"

namespace lull {

enum class YuvFormat {
  bt601_444,  ///< a colour for each pixel
  bt709_420,  ///< a colour for each square of four pixels
  bt709_420_with_alpha,
};

class YuvFrame {
 public:
  YuvFrame(Size size, YuvFormat format);

  /// Converts the areas of the picture, whose top left corners must have even coordinates. If the
  /// frame is a pixel wider or higher than the picture, the picture's last pixels are repeated.
  void update(const Bitmap& picture, std::span<const Rect> changed);

  /// The planes, one after another.
  std::string_view bytes() const {
    return {reinterpret_cast<const char*>(bytes_.data()), bytes_.size()};
  }

 private:
  enum Plane { y_plane, u_plane, v_plane, a_plane };

  std::uint8_t* at(Plane plane, Point p);
  void update_two_rows(const Bitmap& picture, Point start, int width);

  Size size_;
  YuvFormat format_;
  Size color_size_;  ///< of the planes U and V
  std::vector<std::uint8_t> bytes_;
  std::array<std::vector<Pixel>, 3> rows_;  ///< room for two rows and their average
};

}  // namespace lull

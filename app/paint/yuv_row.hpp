// Turns a row of a video frame into pixels. The frame has a byte of luma (brightness) for each
// pixel, and a byte each of blue and red chroma (colour) for each square of four.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/draw/color.hpp"

namespace lull {

/// What luma and chroma add to red, green and blue, in fixed point.
struct YuvFactors {
  YuvFactors() = default;
  /// `red` and `blue` say how much of luma each is.
  YuvFactors(double red, double blue, bool has_full_range);

  int luma = 0;
  int offset = 0;
  int red_to_red = 0;
  int red_to_green = 0;
  int blue_to_green = 0;
  int blue_to_blue = 0;
};

/// Chroma lies between two rows of pixels, and on the even columns. So each pixel takes three
/// quarters from the nearest row of chroma, which comes first, and the rest from the next nearest.
struct YuvRow {
  int width;
  const std::uint8_t* luma;
  std::array<const std::uint8_t*, 2> blue;
  std::array<const std::uint8_t*, 2> red;
};

/// Converts the row from its pixel `first` on.
void convert_plain(const YuvRow& row, const YuvFactors& factors, int first,
                   std::span<Pixel> pixels);
/// Does the same, with the widest vector instructions that this processor has.
void convert_vector(const YuvRow& row, const YuvFactors& factors, int first,
                    std::span<Pixel> pixels);

}  // namespace lull

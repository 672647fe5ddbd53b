// Turns each of a row of pixels into one byte, a weighted sum of its red, green and blue.
#pragma once

#include <cstdint>
#include <span>

#include "engine/draw/color.hpp"

namespace lull {

/// Every sum must come to between 0 and 255.
struct Weights {
  double red = 0;
  double green = 0;
  double blue = 0;
  int offset = 0;
};

/// Rounds each sum to the nearest, with the widest vector instructions that this processor has.
void weigh_vector(std::span<const Pixel> pixels, const Weights& weights, std::uint8_t* sums);

}  // namespace lull

// Turns each of a row of pixels into one byte, a weighted sum of its red, green and blue.
#pragma once

#include <cstdint>
#include <span>

#include "engine/draw/color.hpp"

namespace lull {

/// All are in steps of 2^−15.
struct Weights {
  int red = 0;
  int green = 0;
  int blue = 0;
  int offset = 0;
};

/// Each weight must be between −1 and 1, and every sum between 0 and 255. Sums are rounded.
constexpr Weights weights_of(double red, double green, double blue, int offset) {
  const auto steps = [](double value) { return static_cast<int>(value * (1 << 15)); };
  return {steps(red), steps(green), steps(blue), steps(offset + 0.5)};
}

void weigh_plain(std::span<const Pixel> pixels, Weights weights, std::uint8_t* sums);
/// Does the same, with the widest vector instructions that this processor has.
void weigh_vector(std::span<const Pixel> pixels, Weights weights, std::uint8_t* sums);

}  // namespace lull

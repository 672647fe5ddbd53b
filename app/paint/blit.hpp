// The innermost step of the CPU painter: blends one item onto one rectangle of pixels. The plain
// version defines the arithmetic, and the vector version must match it bit for bit.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/draw/color.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull {

struct Blit {
  Pixel* target = nullptr;
  std::ptrdiff_t target_stride = 0;  ///< in pixels
  /// The source is null for a plain rectangle. If there is a shift by part of a pixel, the row
  /// above it and the column to its left are read too.
  const Pixel* source = nullptr;
  std::ptrdiff_t source_stride = 0;
  Size size;
  Pixel tint;
  int shift_x = 0;
  int shift_y = 0;
};

/// Converts a factor from 0 to 255 to a fraction of 2^15, which processors multiply fastest.
constexpr std::int16_t to_q15(std::uint8_t factor) {
  return static_cast<std::int16_t>(factor << 7 | factor >> 1);
}

void blit_plain(const Blit& blit);

/// Uses the widest instructions that this processor has.
void blit_vector(const Blit& blit);

/// Sets the target to the tint.
void fill_vector(const Blit& blit);
/// Copies the source to the target, bypassing the cache where it can. Fetching the target's pixels
/// into the cache only to overwrite them would cost as much as all the blending.
void copy_vector(const Blit& blit);

/// Fills `pixels`, row after row, with white whose opacity is how much the quad covers each pixel
/// of the area. It may write up to `cover_overrun` pixels past the end.
void cover_vector(const Quad& quad, Rect area, Pixel* pixels);
inline constexpr int cover_overrun = 8;

}  // namespace lull

// The innermost step of the CPU painter: one item onto one rectangle of pixels. The plain version
// defines the arithmetic; the vector version must match it bit for bit.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/draw/color.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull {

struct Blit {
  Pixel* target = nullptr;
  std::ptrdiff_t target_stride = 0;  ///< in pixels
  /// None for a plain rectangle. With a shift, the row above and the column to the left are read
  /// too.
  const Pixel* source = nullptr;
  std::ptrdiff_t source_stride = 0;
  Size size;
  Pixel tint;
  int shift_x = 0;
  int shift_y = 0;
};

/// A factor from 0 to 255 as a fraction of 2^15, the form that processors multiply fastest.
constexpr std::int16_t to_q15(std::uint8_t factor) {
  return static_cast<std::int16_t>(factor << 7 | factor >> 1);
}

void blit_plain(const Blit& blit);

/// Uses the widest instructions that this processor has.
void blit_vector(const Blit& blit);

/// Sets the target to the tint.
void fill_vector(const Blit& blit);
/// Sets the target to the source, past the cache where it can: fetching pixels only to replace them
/// costs as much as all the blending.
void copy_vector(const Blit& blit);

/// Sets the area's pixels, row after row, to white as opaque as the quad covers them. It may write
/// `cover_overrun` more.
void cover_vector(const Quad& quad, Rect area, Pixel* pixels);
inline constexpr int cover_overrun = 8;

}  // namespace lull

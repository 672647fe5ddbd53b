// The innermost step of the CPU painter: a "blit" blends a sprite or a colour onto a rectangle of
// pixels. `blit_plain` defines the arithmetic, and `blit_vector` must match it bit for bit.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/draw/color.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull {

struct Blit {
  Pixel* target = nullptr;
  std::ptrdiff_t target_stride = 0;  ///< in pixels
  /// The sprite's pixels, or null for a rectangle of one colour. If `shift_x` or `shift_y` is not
  /// 0, the row above these pixels and the column to their left are read too.
  const Pixel* source = nullptr;
  std::ptrdiff_t source_stride = 0;
  Size size;
  Pixel tint;
  int shift_x = 0;
  int shift_y = 0;
  bool is_opaque = false;  ///< a promise that every pixel comes out opaque, which saves work
};

/// What painting does to the pixels beneath. One formula gives all three, but the first and the
/// last need less of it.
enum class Effect { adds, dims, replaces };

constexpr Effect effect_of(Pixel tint, bool is_opaque) {
  return is_opaque ? Effect::replaces : tint.a == 0 ? Effect::adds : Effect::dims;
}

/// Converts a factor from 0 to 255 to a fraction of 2^15, which processors multiply fastest.
constexpr std::int16_t to_q15(std::uint8_t factor) {
  return static_cast<std::int16_t>(factor << 7 | factor >> 1);
}

void blit_plain(const Blit& blit);

/// Does the same as `blit_plain`, with the widest vector instructions that this processor has.
void blit_vector(const Blit& blit);

/// Sets every pixel of the target to `blit.tint`, without blending.
void fill_vector(const Blit& blit);
/// Copies the source to the target, bypassing the cache where it can. Fetching the target's pixels
/// into the cache only to overwrite them would cost as much as all the blending.
void copy_vector(const Blit& blit);

/// Mixes the source into the target, by a share that is the tint's opacity.
void mix_plain(const Blit& blit);
void mix_vector(const Blit& blit);

}  // namespace lull

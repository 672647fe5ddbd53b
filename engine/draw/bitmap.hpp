// Pictures in memory, and the slow, careful operations that bake sprites from them.
#pragma once

#include <bit>
#include <cstddef>
#include <span>

#include "engine/core/grid.hpp"
#include "engine/draw/color.hpp"

namespace lull {

using Bitmap = Grid<Pixel>;
/// Coverage or light, from 0 to 1.
using Mask = Grid<float>;

/// White, as opaque as `coverage`.
constexpr Pixel white_pixel(double coverage) {
  const std::uint8_t level = to_byte(255 * coverage);
  return {level, level, level, level};
}

/// From `a` to `b`, by `share` ÷ 256. It works on two channels at a time.
inline Pixel between(Pixel a, Pixel b, std::uint32_t share) {
  constexpr std::uint32_t pair = 0x00ff00ff;
  const auto mixed = [&](int shift) {
    return (std::bit_cast<std::uint32_t>(a) >> shift & pair) * (256 - share) +
           (std::bit_cast<std::uint32_t>(b) >> shift & pair) * share + 0x00800080;
  };
  return std::bit_cast<Pixel>((mixed(0) >> 8 & pair) | (mixed(8) & ~pair));
}

/// Between the four pixels around `p`, where whole numbers are pixels' middles. All four must
/// exist.
inline Pixel sample(const Bitmap& bitmap, Vec2 p) {
  const auto x = static_cast<int>(p.x * 256);
  const auto y = static_cast<int>(p.y * 256);
  const Pixel* above = &bitmap.at(x >> 8, y >> 8);
  const Pixel* below = above + bitmap.width();
  return between(between(above[0], above[1], x & 255), between(below[0], below[1], x & 255),
                 y & 255);
}

/// Adds a weighted row to the sums. Working a row at a time lets the compiler use vectors.
template <typename Value>
void add_row(std::span<float> sums, const Value* row, float weight) {
  for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += weight * static_cast<float>(row[i]);
}

/// Copies `source` into `target`, as far as it fits.
void paste(Bitmap& target, const Bitmap& source, Point at);

/// Lays `source` over `target` in the same way.
void paint_over(Bitmap& target, const Bitmap& source, Point at);

/// The part within `area`, which may reach outside: there it is transparent.
Bitmap cropped(const Bitmap& bitmap, Rect area);

/// Editors leave nearly transparent dust around a logo, which nobody sees touch a wall.
constexpr bool is_visible(std::uint8_t opacity) { return opacity >= 8; }

/// The box around all that can be seen; empty if nothing can.
Rect visible_box(const Bitmap& bitmap);
inline Bitmap trimmed(const Bitmap& bitmap) { return cropped(bitmap, visible_box(bitmap)); }

Bitmap mirrored(const Bitmap& bitmap);

/// Clockwise about its middle, on a canvas that is large enough. It is first narrowed to a `span`
/// of its width, which should be over a half.
Bitmap rotated(const Bitmap& bitmap, double degrees, double span = 1);

Mask coverage_of(const Bitmap& bitmap);
/// With an empty margin all round.
Mask padded(const Mask& mask, int margin);
Mask blurred(const Mask& mask, double sigma_px);

/// A white disc with a smooth edge.
Bitmap disc(double diameter_px);
/// A white rectangle with smooth corners, whose radius is at most half its shorter side.
Bitmap rounded_rectangle(Size size, double radius_px);
/// White light that is strongest in the middle and falls to exactly nothing at the edge.
/// Less `focus` spreads it more evenly.
Bitmap soft_light(Size size, double focus = 9);

}  // namespace lull

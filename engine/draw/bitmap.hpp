// Pictures in memory, and operations on them. These favour quality over speed: they are meant for
// preparing a picture once, not for every frame.
#pragma once

#include <bit>
#include <cstddef>
#include <span>
#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/draw/color.hpp"

namespace lull {

/// A rectangle of values, row after row.
template <typename T>
class Grid {
 public:
  Grid() = default;
  explicit Grid(Size size) : size_(size), cells_(index(0, size.height)) {}

  Size size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }
  bool empty() const { return cells_.empty(); }

  T& at(int x, int y) { return cells_[index(x, y)]; }
  const T& at(int x, int y) const { return cells_[index(x, y)]; }
  std::span<T> row(int y) { return cells().subspan(index(0, y), size_.width); }
  std::span<const T> row(int y) const { return cells().subspan(index(0, y), size_.width); }
  std::span<T> cells() { return cells_; }
  std::span<const T> cells() const { return cells_; }

  bool operator==(const Grid&) const = default;

 private:
  std::size_t index(int x, int y) const { return static_cast<std::size_t>(y) * size_.width + x; }

  Size size_;
  std::vector<T> cells_;
};

/// Returns a grid in which each cell is `value_at(x, y)`.
template <typename Function>
auto generate(Size size, Function value_at) {
  Grid<decltype(value_at(0, 0))> grid(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) grid.at(x, y) = value_at(x, y);
  }
  return grid;
}

template <typename T>
Grid<T> transposed(const Grid<T>& grid) {
  return generate({grid.height(), grid.width()}, [&](int x, int y) { return grid.at(y, x); });
}

using Bitmap = Grid<Pixel>;
/// A picture with one value from 0 to 1 per pixel, such as opacity or brightness.
using Mask = Grid<float>;

/// Returns a white pixel whose opacity is `coverage`.
constexpr Pixel white_pixel(double coverage) {
  const std::uint8_t level = to_byte(255 * coverage);
  return {level, level, level, level};
}

/// Mixes two pixels: a `share` of 0 gives `a`, and 256 gives `b`. It does two channels at a time.
inline Pixel between(Pixel a, Pixel b, std::uint32_t share) {
  constexpr std::uint32_t pair = 0x00ff00ff;
  const auto mixed = [&](int shift) {
    return (std::bit_cast<std::uint32_t>(a) >> shift & pair) * (256 - share) +
           (std::bit_cast<std::uint32_t>(b) >> shift & pair) * share + 0x00800080;
  };
  return std::bit_cast<Pixel>((mixed(0) >> 8 & pair) | (mixed(8) & ~pair));
}

/// Interpolates the four pixels around `p`, which must all exist. Whole numbers are pixel centres.
inline Pixel sample(const Bitmap& bitmap, Vec2 p) {
  const auto x = static_cast<int>(p.x * 256);
  const auto y = static_cast<int>(p.y * 256);
  const Pixel* above = &bitmap.at(x >> 8, y >> 8);
  const Pixel* below = above + bitmap.width();
  return between(between(above[0], above[1], x & 255), between(below[0], below[1], x & 255),
                 y & 255);
}

/// Adds `row` × `weight` to `sums`. Working on a whole row lets the compiler use SIMD.
template <typename Value>
void add_row(std::span<float> sums, const Value* row, float weight) {
  for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += weight * static_cast<float>(row[i]);
}

/// Copies `source` into `target`, as far as it fits.
void paste(Bitmap& target, const Bitmap& source, Point at);

/// Like `paste`, but blends `source` over `target` instead of replacing its pixels.
void paint_over(Bitmap& target, const Bitmap& source, Point at);

/// Returns the part within `area`. Whatever lies outside the bitmap comes out transparent.
Bitmap cropped(const Bitmap& bitmap, Rect area);

/// Image editors leave nearly transparent pixels around a logo, which must not count as its edge.
constexpr bool is_visible(std::uint8_t opacity) { return opacity >= 8; }

/// Returns the box around all visible pixels, which is empty if there are none.
Rect visible_box(const Bitmap& bitmap);
/// Returns the box around all pixels that have any colour or opacity at all.
Rect used_box(const Bitmap& bitmap);
inline Bitmap trimmed(const Bitmap& bitmap) { return cropped(bitmap, visible_box(bitmap)); }

bool is_opaque(const Bitmap& bitmap);

Bitmap mirrored(const Bitmap& bitmap);

/// Rotates the bitmap clockwise about its centre, onto a canvas large enough to hold it. Before
/// that, the bitmap's width is multiplied by `span`, which should be over 0.5.
Bitmap rotated(const Bitmap& bitmap, double degrees, double span = 1);

Mask coverage_of(const Bitmap& bitmap);
/// Returns the mask with an empty margin on every side.
Mask padded(const Mask& mask, int margin);
Mask blurred(const Mask& mask, double sigma_px);

/// A white shadow that is dense at the letters' edges, and fades out within `reach` pixels.
Bitmap shadow_of(const Bitmap& letters, int reach);

/// A white disc with a smooth edge.
Bitmap disc(double diameter_px);
/// A white rectangle with rounded corners. The radius is limited to half the shorter side.
Bitmap rounded_rectangle(Size size, double radius_px);
/// White light that is strongest in the middle and falls to exactly nothing at the edge.
/// Less `focus` spreads it more evenly.
Bitmap soft_light(Size size, double focus = 9);

}  // namespace lull

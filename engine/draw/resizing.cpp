#include "engine/draw/resizing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <type_traits>

#include "engine/core/math.hpp"

namespace lull {
namespace {

double catmull_rom(double distance) {
  const double d = std::abs(distance);
  if (d < 1) return (1.5 * d - 2.5) * d * d + 1;
  return d < 2 ? ((-0.5 * d + 2.5) * d - 4) * d + 2 : 0;
}

Taps taps_for(int target, int target_length, int source_length, double softness = 1) {
  const double ratio = static_cast<double>(source_length) / target_length;
  const double spread = std::max(1.0, ratio) * softness;
  const double centre = (target + 0.5) * ratio - 0.5;
  Taps taps{std::max(0, ceil_to_int(centre - 2 * spread)), {}};
  const int last = std::min(source_length - 1, floor_to_int(centre + 2 * spread));
  float sum = 0;
  for (int i = taps.first; i <= last; ++i) {
    sum += taps.weights.emplace_back(static_cast<float>(catmull_rom((i - centre) / spread)));
  }
  for (float& weight : taps.weights) weight /= sum;
  return taps;
}

std::vector<Taps> all_taps(int target_length, int source_length, double softness = 1) {
  std::vector<Taps> all;
  all.reserve(target_length);
  for (int target = 0; target < target_length; ++target)
    all.push_back(taps_for(target, target_length, source_length, softness));
  return all;
}

const std::uint8_t* channels_of(const Pixel* row) {
  return reinterpret_cast<const std::uint8_t*>(row);
}
const float* channels_of(const float* row) { return row; }

/// Resizes one row. `sums` has a value for each channel of each pixel of the source.
void resize_row(std::span<const float> sums, std::span<const Taps> columns, Pixel* row) {
  for (const Taps& taps : columns) {
    std::array<float, sizeof(Pixel)> levels{0.5F, 0.5F, 0.5F, 0.5F};  // so that truncating rounds
    const float* source = &sums[taps.first * levels.size()];
    for (const float weight : taps.weights) {
      add_row(levels, source, weight);
      source += levels.size();
    }
    std::array<std::uint8_t, sizeof(Pixel)> bytes{};
    for (std::size_t i = 0; i < bytes.size(); ++i)
      bytes[i] = static_cast<std::uint8_t>(std::clamp(static_cast<int>(levels[i]), 0, 255));
    *row++ = std::bit_cast<Pixel>(bytes);
  }
}

void resize_row(std::span<const float> sums, std::span<const Taps> columns, float* row) {
  for (const Taps& taps : columns)
    *row++ = std::inner_product(taps.weights.begin(), taps.weights.end(), &sums[taps.first], 0.0F);
}

/// The filter overshoots at edges. This limits each colour to the opacity, or the pixel would glow.
void remove_glow(std::span<Pixel> pixels) {
  for (Pixel& p : pixels) p = {std::min(p.b, p.a), std::min(p.g, p.a), std::min(p.r, p.a), p.a};
}

template <typename T>
Grid<T> resized_part(const Grid<T>& grid, Rect part, Size size, Vec2 softness) {
  Grid<T> result(size);
  if (part.empty() || result.empty()) return result;
  const std::vector<Taps> columns = all_taps(size.width, part.width, softness.x);
  std::vector<float> sums((std::is_same_v<T, Pixel> ? sizeof(Pixel) : 1) * part.width);
  for (int y = 0; y < size.height; ++y) {
    std::ranges::fill(sums, 0);
    Taps rows = taps_for(y, size.height, part.height, softness.y);
    for (const float weight : rows.weights)
      add_row(sums, channels_of(&grid.at(part.x, part.y + rows.first++)), weight);
    resize_row(sums, columns, &result.at(0, y));
  }
  return result;
}

}  // namespace

Bitmap resized(const Bitmap& bitmap, Size size) {
  if (bitmap.size() == size) return bitmap;
  Bitmap result = resized_part(bitmap, rect_at({}, bitmap.size()), size, {1, 1});
  remove_glow(result.cells());
  return result;
}

Mask resized(const Mask& mask, Size size) {
  return resized_part(mask, rect_at({}, mask.size()), size, {1, 1});
}

Bitmap softened(const Bitmap& bordered, Size size, Vec2 softness) {
  return resized_part(bordered, {1, 1, bordered.width() - 2, bordered.height() - 2}, size,
                      softness);
}

RowResizer::RowResizer(Size source, Size target)
    : source_(source), result_(target), columns_(all_taps(target.width, source.width)) {}

void RowResizer::add(std::span<const Pixel> row) {
  const int y = added_++;
  if (source_ == result_.size()) {
    std::ranges::copy(row, &result_.at(0, y));
    return;
  }
  for (int next = finished_ + static_cast<int>(sums_.size()); next < result_.height(); ++next) {
    Taps rows = taps_for(next, result_.height(), source_.height);
    if (rows.first > y) break;
    sums_.push_back({std::move(rows), std::vector<float>(row.size_bytes())});
  }
  for (Sum& sum : sums_)
    add_row(sum.channels, channels_of(row.data()), sum.rows.weights[y - sum.rows.first]);
  for (; !sums_.empty(); sums_.pop_front()) {
    const Sum& sum = sums_.front();
    if (sum.rows.first + std::ssize(sum.rows.weights) != added_) break;
    resize_row(sum.channels, columns_, &result_.at(0, finished_));
    remove_glow(result_.row(finished_++));
  }
}

}  // namespace lull

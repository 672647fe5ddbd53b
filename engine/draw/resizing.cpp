#include "engine/draw/resizing.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/math.hpp"

namespace lull {
namespace {

constexpr int band_rows = 64;

/// How much each of a span of source pixels adds to one target pixel.
struct Taps {
  int first = 0;
  std::vector<float> weights;
};

double catmull_rom(double distance) {
  const double d = std::abs(distance);
  if (d < 1) return (1.5 * d - 2.5) * d * d + 1;
  return d < 2 ? ((-0.5 * d + 2.5) * d - 4) * d + 2 : 0;
}

Taps taps_for(int target, int target_length, int source_length) {
  const double ratio = static_cast<double>(source_length) / target_length;
  const double spread = std::max(1.0, ratio);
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

/// Sums start at this value, so that truncating them to integers rounds to the nearest.
constexpr float half_level = 0.5F;

void store_row(std::span<const float> sums, Pixel* row) {
  for (std::size_t i = 0; i < sums.size(); i += sizeof(Pixel)) {
    // The filter overshoots at edges. Limit each colour to the opacity, or the pixel would glow.
    const auto channel = [&](std::size_t which, int most) {
      return static_cast<std::uint8_t>(
          std::min(std::max(static_cast<int>(sums[i + which]), 0), most));
    };
    const std::uint8_t a = channel(3, 255);
    *row++ = {channel(0, a), channel(1, a), channel(2, a), a};
  }
}

Bitmap columns_resized(const Bitmap& source, int height) {
  Bitmap result({source.width(), height});
  std::vector<float> sums(sizeof(Pixel) * source.width());
  for (int y = 0; y < height; ++y) {
    std::ranges::fill(sums, half_level);
    Taps taps = taps_for(y, height, source.height());
    for (const float weight : taps.weights) {
      add_row(sums, reinterpret_cast<const std::uint8_t*>(&source.at(0, taps.first++)), weight);
    }
    store_row(sums, &result.at(0, y));
  }
  return result;
}

Mask columns_resized(const Mask& source, int height) {
  Mask result({source.width(), height});
  for (int y = 0; y < height; ++y) {
    Taps taps = taps_for(y, height, source.height());
    for (const float weight : taps.weights)
      add_row(std::span(&result.at(0, y), source.width()), &source.at(0, taps.first++), weight);
  }
  return result;
}

template <typename T>
Grid<T> resized_both_ways(const Grid<T>& grid, Size size) {
  if (grid.empty()) return Grid<T>(size);
  if (grid.size() == size) return grid;
  return columns_resized(transposed(columns_resized(transposed(grid), size.width)), size.height);
}

}  // namespace

Bitmap resized(const Bitmap& bitmap, Size size) { return resized_both_ways(bitmap, size); }
Mask resized(const Mask& mask, Size size) { return resized_both_ways(mask, size); }

void RowResizer::add(std::span<const Pixel> row) {
  const int y = added_++;
  if (source_ == result_.size()) {
    std::ranges::copy(row, &result_.at(0, y));
    return;
  }
  for (int next = finished_ + static_cast<int>(sums_.size()); next < result_.height(); ++next) {
    Taps taps = taps_for(next, result_.height(), source_.height);
    if (taps.first > y) break;
    sums_.push_back(
        {taps.first, std::move(taps.weights), std::vector(row.size_bytes(), half_level)});
  }
  for (Sum& sum : sums_) {
    add_row(sum.channels, reinterpret_cast<const std::uint8_t*>(row.data()),
            sum.weights[y - sum.first]);
  }
  while (!sums_.empty() && sums_.front().first + std::ssize(sums_.front().weights) == added_)
    finish_row();
}

void RowResizer::finish_row() {
  const int y = finished_ % band_rows;
  if (y == 0) band_ = Bitmap({source_.width, std::min(band_rows, result_.height() - finished_)});
  store_row(sums_.front().channels, &band_.at(0, y));
  sums_.pop_front();
  ++finished_;
  if (y + 1 < band_.height()) return;
  paste(result_, transposed(columns_resized(transposed(band_), result_.width())),
        {0, finished_ - band_.height()});
}

}  // namespace lull

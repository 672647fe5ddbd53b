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

/// Cuts off more steeply than `catmull_rom`, and rings a little more.
double lanczos(double distance) {
  const double d = std::abs(distance);
  if (d < 1e-6) return 1;
  const double angle = std::numbers::pi * d;
  return d < 3 ? 3 * sin_degrees(180 * d) * sin_degrees(60 * d) / (angle * angle) : 0;
}

struct Kernel {
  double (*weight_at)(double distance) = catmull_rom;
  double reach = 2;
  double softness = 1;  ///< how wide it is in the target's pixels, unless the source's are wider
};

Kernel kernel_for(bool moves) {
  return moves ? Kernel{lanczos, 3, 1.12 * pixels_for_motion} : Kernel();
}

/// One direction of a source: its length, and the stretch of it that the target shows.
struct Stretch {
  explicit Stretch(int whole) : length(whole), first(0), shown(whole) {}
  Stretch(int whole, double from, double span) : length(whole), first(from), shown(span) {}

  int length;
  double first;
  double shown;
};

std::vector<Taps> all_taps(int target_length, Stretch source, Kernel kernel) {
  const double ratio = source.shown / target_length;
  const double spread = std::max(1.0, ratio * kernel.softness);
  std::vector<Taps> all(target_length);
  for (int target = 0; target < target_length; ++target) {
    const double centre =
        std::clamp(source.first + (target + 0.5) * ratio, 0.0, 1.0 * source.length) - 0.5;
    Taps& taps = all[target];
    taps.first = std::max(0, ceil_to_int(centre - kernel.reach * spread));
    const int last = std::min(source.length - 1, floor_to_int(centre + kernel.reach * spread));
    float sum = 0;
    for (int i = taps.first; i <= last; ++i)
      sum += taps.weights.emplace_back(static_cast<float>(kernel.weight_at((i - centre) / spread)));
    for (float& weight : taps.weights) weight /= sum;
  }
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
  const std::vector<Taps> columns =
      all_taps(size.width, Stretch(part.width), {.softness = softness.x});
  std::vector<Taps> all_rows =
      all_taps(size.height, Stretch(part.height), {.softness = softness.y});
  std::vector<float> sums((std::is_same_v<T, Pixel> ? sizeof(Pixel) : 1) * part.width);
  for (int y = 0; y < size.height; ++y) {
    std::ranges::fill(sums, 0);
    Taps& rows = all_rows[y];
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

RowResizer::RowResizer(Size source, Area part, Bitmap& target)
    : RowResizer(source, part, target.size(), {}, [&target](int y, std::span<const Pixel> row) {
        std::ranges::copy(row, target.row(y).begin());
      }) {}

RowResizer::RowResizer(Size source, Area part, Size target, Motion motion, TakeRow take)
    : is_a_copy_(source == target && part == to_area(rect_at({}, source)) && !motion.x &&
                 !motion.y),
      take_(std::move(take)),
      finished_row_(target.width),
      columns_(
          all_taps(target.width, {source.width, part.corner.x, part.size.x}, kernel_for(motion.x))),
      rows_(all_taps(target.height, {source.height, part.corner.y, part.size.y},
                     kernel_for(motion.y))) {}

bool RowResizer::ignores_next_row() const {
  return added_ < rows_.front().first || finished_ == std::ssize(rows_);
}

void RowResizer::add(std::span<const Pixel> row) {
  const int y = added_++;
  if (is_a_copy_) return take_(y, row);
  for (std::size_t next = finished_ + sums_.size(); next < rows_.size() && rows_[next].first <= y;
       ++next)
    sums_.emplace_back(row.size_bytes());
  for (std::size_t i = 0; i < sums_.size(); ++i) {
    const Taps& taps = rows_[finished_ + i];
    add_row(sums_[i], channels_of(row.data()), taps.weights[y - taps.first]);
  }
  for (; !sums_.empty(); sums_.pop_front()) {
    const Taps& taps = rows_[finished_];
    if (taps.first + std::ssize(taps.weights) != added_) break;
    resize_row(sums_.front(), columns_, finished_row_.data());
    remove_glow(finished_row_);
    take_(finished_++, finished_row_);
  }
}

}  // namespace lull

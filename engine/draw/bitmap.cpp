#include "engine/draw/bitmap.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/math.hpp"

namespace lull {
namespace {

/// How much each of a run of source pixels adds to one target pixel.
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

/// Resizes the rows, and returns them as columns, so that a second call does the other direction.
Bitmap rows_resized_and_transposed(const Bitmap& source, int width) {
  std::vector<Taps> columns;
  columns.reserve(width);
  for (int x = 0; x < width; ++x) columns.push_back(taps_for(x, width, source.width()));

  Bitmap result({source.height(), width});
  for (int y = 0; y < source.height(); ++y) {
    for (int x = 0; x < width; ++x) {
      std::array<float, 4> sum{};
      const Pixel* pixel = &source.at(columns[x].first, y);
      for (const float weight : columns[x].weights) {
        sum[0] += weight * static_cast<float>(pixel->b);
        sum[1] += weight * static_cast<float>(pixel->g);
        sum[2] += weight * static_cast<float>(pixel->r);
        sum[3] += weight * static_cast<float>(pixel->a);
        ++pixel;
      }
      // The filter overshoots at edges; colour beyond the opacity would glow.
      const std::uint8_t a = to_byte(sum[3]);
      result.at(y, x) = {std::min(to_byte(sum[0]), a), std::min(to_byte(sum[1]), a),
                         std::min(to_byte(sum[2]), a), a};
    }
  }
  return result;
}

Mask rows_blurred_and_transposed(const Mask& source, std::span<const float> kernel) {
  const int radius = static_cast<int>(kernel.size() / 2);
  return generate({source.height(), source.width()}, [&](int y, int x) {
    float sum = 0;
    const int last = std::min(source.width() - 1, x + radius);
    for (int i = std::max(0, x - radius); i <= last; ++i) {
      sum += source.at(i, y) * kernel[i - x + radius];
    }
    return sum;
  });
}

}  // namespace

void paste(Bitmap& target, const Bitmap& source, Point at) {
  const Rect area = intersection(rect_at(at, source.size()), rect_at({}, target.size()));
  if (area.empty()) return;
  for (int y = area.y; y < area.bottom(); ++y) {
    std::copy_n(&source.at(area.x - at.x, y - at.y), area.width, &target.at(area.x, y));
  }
}

Bitmap cropped(const Bitmap& bitmap, Rect area) {
  Bitmap result(area.size());
  paste(result, bitmap, {-area.x, -area.y});
  return result;
}

Rect visible_box(const Bitmap& bitmap) {
  // Editors leave nearly transparent dust around a logo, which nobody sees touch a wall.
  constexpr int faintest_visible = 8;
  Point low{bitmap.width(), bitmap.height()};
  Point high;
  for (int y = 0; y < bitmap.height(); ++y) {
    for (int x = 0; x < bitmap.width(); ++x) {
      if (bitmap.at(x, y).a < faintest_visible) continue;
      low = {std::min(low.x, x), std::min(low.y, y)};
      high = {std::max(high.x, x + 1), y + 1};
    }
  }
  return high == Point{} ? Rect{} : Rect{low.x, low.y, high.x - low.x, high.y - low.y};
}

Bitmap mirrored(const Bitmap& bitmap) {
  return generate(bitmap.size(),
                  [&](int x, int y) { return bitmap.at(bitmap.width() - 1 - x, y); });
}

Bitmap transposed(const Bitmap& bitmap) {
  return generate({bitmap.height(), bitmap.width()}, [&](int x, int y) { return bitmap.at(y, x); });
}

Bitmap rotated(const Bitmap& bitmap, double degrees) {
  const Vec2 turn = heading(degrees);
  const Vec2 old = to_vec2(bitmap.size());
  const Size size{ceil_to_int(old.x * std::abs(turn.x) + old.y * std::abs(turn.y)),
                  ceil_to_int(old.x * std::abs(turn.y) + old.y * std::abs(turn.x))};
  const Bitmap framed = cropped(bitmap, {-1, -1, bitmap.width() + 2, bitmap.height() + 2});
  return generate(size, [&](int x, int y) {
    const Vec2 p = Vec2{x + 0.5, y + 0.5} - to_vec2(size) / 2;
    const Vec2 from =
        Vec2{p.x * turn.x + p.y * turn.y + 0.5, p.y * turn.x - p.x * turn.y + 0.5} + old / 2;
    const Point at{floor_to_int(from.x), floor_to_int(from.y)};
    if (at.x < 0 || at.y < 0 || at.x > bitmap.width() || at.y > bitmap.height()) return Pixel{};
    const auto sample = [&](std::uint8_t Pixel::*channel) {
      const auto row = [&](int line) {
        return mix(framed.at(at.x, line).*channel, framed.at(at.x + 1, line).*channel,
                   from.x - at.x);
      };
      return to_byte(mix(row(at.y), row(at.y + 1), from.y - at.y));
    };
    return Pixel{sample(&Pixel::b), sample(&Pixel::g), sample(&Pixel::r), sample(&Pixel::a)};
  });
}

Bitmap resized(const Bitmap& bitmap, Size size) {
  if (bitmap.empty()) return Bitmap(size);
  if (bitmap.size() == size) return bitmap;
  return rows_resized_and_transposed(rows_resized_and_transposed(bitmap, size.width), size.height);
}

Mask coverage_of(const Bitmap& bitmap) {
  return generate(bitmap.size(),
                  [&](int x, int y) { return static_cast<float>(bitmap.at(x, y).a) / 255; });
}

Mask blurred(const Mask& mask, double sigma_px) {
  const int radius = ceil_to_int(3 * sigma_px);
  std::vector<float> kernel;
  float sum = 0;
  for (int i = -radius; i <= radius; ++i) {
    sum += kernel.emplace_back(static_cast<float>(std::exp(-i * i / (2 * sigma_px * sigma_px))));
  }
  for (float& weight : kernel) weight /= sum;
  return rows_blurred_and_transposed(rows_blurred_and_transposed(mask, kernel), kernel);
}

Bitmap disc(double diameter_px) {
  const int side = std::max(1, ceil_to_int(diameter_px));
  const double middle = (side - 1) / 2.0;
  return generate({side, side}, [&](int x, int y) {
    return white_pixel(clamp01(diameter_px / 2 + 0.5 - std::hypot(x - middle, y - middle)));
  });
}

Bitmap soft_light(Size size, double focus) {
  return generate(size, [&](int x, int y) {
    const double r2 =
        length_squared({(2.0 * x + 1) / size.width - 1, (2.0 * y + 1) / size.height - 1});
    const double window = std::max(0.0, 1 - r2);
    return white_pixel(window * window / (1 + focus * r2));
  });
}

}  // namespace lull

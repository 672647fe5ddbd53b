#include "engine/draw/bitmap.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/math.hpp"

namespace lull {
namespace {

Mask columns_blurred(const Mask& source, std::span<const float> kernel) {
  const int radius = static_cast<int>(kernel.size() / 2);
  Mask result(source.size());
  for (int y = 0; y < source.height() && !source.empty(); ++y) {
    const std::span sums(&result.at(0, y), source.width());
    const int last = std::min(source.height() - 1, y + radius);
    for (int i = std::max(0, y - radius); i <= last; ++i)
      add_row(sums, &source.at(0, i), kernel[i - y + radius]);
  }
  return result;
}

template <typename Test>
Rect box_of(const Bitmap& bitmap, Test counts) {
  Rect box;
  for (int y = 0; y < bitmap.height(); ++y) {
    const std::span<const Pixel> row = bitmap.row(y);
    const auto left = static_cast<int>(std::ranges::find_if(row, counts) - row.begin());
    const auto right =
        static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), counts));
    box = enclosing(box, {left, y, right - left, 1});
  }
  return box;
}

}  // namespace

void paste(Bitmap& target, const Bitmap& source, Point at) {
  const Rect area = intersection(rect_at(at, source.size()), rect_at({}, target.size()));
  if (area.empty()) return;
  for (int y = area.y; y < area.bottom(); ++y) {
    std::copy_n(&source.at(area.x - at.x, y - at.y), area.width, &target.at(area.x, y));
  }
}

void paint_over(Bitmap& target, const Bitmap& source, Point at) {
  const Rect area = intersection(rect_at(at, source.size()), rect_at({}, target.size()));
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x)
      target.at(x, y) = over(source.at(x - at.x, y - at.y), target.at(x, y));
  }
}

Bitmap cropped(const Bitmap& bitmap, Rect area) {
  Bitmap result(area.size());
  paste(result, bitmap, {-area.x, -area.y});
  return result;
}

Rect visible_box(const Bitmap& bitmap) {
  return box_of(bitmap, [](Pixel pixel) { return is_visible(pixel.a); });
}

Rect used_box(const Bitmap& bitmap) {
  return box_of(bitmap, [](Pixel pixel) { return pixel != Pixel{}; });
}

bool is_opaque(const Bitmap& bitmap) {
  for (int y = 0; y < bitmap.height(); ++y) {
    std::uint32_t common_bits = ~0U;  // with no early exit in a row, the compiler can use SIMD
    for (const Pixel pixel : bitmap.row(y)) common_bits &= std::bit_cast<std::uint32_t>(pixel);
    if (std::bit_cast<Pixel>(common_bits).a != 255) return false;
  }
  return true;
}

Bitmap mirrored(const Bitmap& bitmap) {
  return generate(bitmap.size(),
                  [&](int x, int y) { return bitmap.at(bitmap.width() - 1 - x, y); });
}

Bitmap rotated(const Bitmap& bitmap, double degrees, double span) {
  const Vec2 rotation = heading(degrees);
  const Vec2 old = to_vec2(bitmap.size());
  const Size size{ceil_to_int(span * old.x * std::abs(rotation.x) + old.y * std::abs(rotation.y)),
                  ceil_to_int(span * old.x * std::abs(rotation.y) + old.y * std::abs(rotation.x))};
  const double widening = 1 / span;
  const Bitmap framed = cropped(bitmap, {-1, -1, bitmap.width() + 2, bitmap.height() + 2});
  return generate(size, [&](int x, int y) {
    const Vec2 p = Vec2{x + 0.5, y + 0.5} - to_vec2(size) / 2;
    const Vec2 from = Vec2{(p.x * rotation.x + p.y * rotation.y) * widening + 0.5,
                           p.y * rotation.x - p.x * rotation.y + 0.5} +
                      old / 2;
    const bool inside = from.x >= 0 && from.y >= 0 && from.x < old.x + 1 && from.y < old.y + 1;
    return inside ? sample(framed, from) : Pixel{};
  });
}

Mask coverage_of(const Bitmap& bitmap) {
  return generate(bitmap.size(),
                  [&](int x, int y) { return static_cast<float>(bitmap.at(x, y).a) / 255; });
}

Mask padded(const Mask& mask, int margin) {
  Mask result({mask.width() + 2 * margin, mask.height() + 2 * margin});
  for (int y = 0; y < mask.height() && !mask.empty(); ++y)
    std::copy_n(&mask.at(0, y), mask.width(), &result.at(margin, margin + y));
  return result;
}

Mask blurred(const Mask& mask, double sigma_px) {
  const int radius = ceil_to_int(3 * sigma_px);
  std::vector<float> kernel;
  float sum = 0;
  for (int i = -radius; i <= radius; ++i) {
    sum += kernel.emplace_back(static_cast<float>(std::exp(-i * i / (2 * sigma_px * sigma_px))));
  }
  for (float& weight : kernel) weight /= sum;
  return columns_blurred(transposed(columns_blurred(transposed(mask), kernel)), kernel);
}

Bitmap shadow_of(const Bitmap& letters, int reach) {
  const Mask ink = padded(coverage_of(letters), reach);
  const Mask near = blurred(ink, reach / 9.0);
  const Mask far = blurred(ink, reach / 3.0);
  return generate(ink.size(), [&](int x, int y) {
    return white_pixel(1 - (1 - 0.9 * clamp01(3.5 * near.at(x, y))) *
                               (1 - 0.7 * clamp01(2.5 * far.at(x, y))));
  });
}

Bitmap disc(double diameter_px) {
  const int side = std::max(1, ceil_to_int(diameter_px));
  const double middle = (side - 1) / 2.0;
  return generate({side, side}, [&](int x, int y) {
    return white_pixel(clamp01(diameter_px / 2 + 0.5 - std::hypot(x - middle, y - middle)));
  });
}

Bitmap rounded_rectangle(Size size, double radius_px) {
  const double radius = std::min({radius_px, size.width / 2.0, size.height / 2.0});
  const auto beyond = [&](int at, int length) {
    return radius - 0.5 - std::min(at, length - 1 - at);
  };
  return generate(size, [&](int x, int y) {
    const Vec2 corner{beyond(x, size.width), beyond(y, size.height)};
    if (corner.x <= 0 || corner.y <= 0) return white_pixel(1);
    return white_pixel(clamp01(radius + 0.5 - std::sqrt(length_squared(corner))));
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

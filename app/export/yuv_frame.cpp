#include "app/export/yuv_frame.hpp"

#include <algorithm>

#include "app/art/image/yuv_matrix.hpp"
#include "app/paint/weighing.hpp"

namespace lull {
namespace {

/// Returns the weights for Y, U and V.
constexpr std::array<Weights, 3> yuv_weights(YuvMatrix matrix) {
  const double red = matrix.red;
  const double blue = matrix.blue;
  const double green = 1 - red - blue;
  const double y = 219.0 / 255;
  const double u = 112.0 / 255 / (1 - blue);
  const double v = 112.0 / 255 / (1 - red);
  return {weights_of(y * red, y * green, y * blue, 16),
          weights_of(-u * red, -u * green, u * (1 - blue), 128),
          weights_of(v * (1 - red), -v * green, -v * blue, 128)};
}

constexpr auto bt601 = yuv_weights(bt601_matrix);
constexpr auto bt709 = yuv_weights(bt709_matrix);

std::size_t area_of(Size size) { return static_cast<std::size_t>(size.width) * size.height; }

Pixel average(Pixel a, Pixel b, Pixel c, Pixel d) {
  constexpr std::uint32_t pair = 0x00ff00ff;  // two channels at a time
  const auto sum = [&](int shift) {
    const auto part = [&](Pixel p) { return std::bit_cast<std::uint32_t>(p) >> shift & pair; };
    return (part(a) + part(b) + part(c) + part(d) + 0x00020002) >> 2 & pair;
  };
  return std::bit_cast<Pixel>(sum(0) | sum(8) << 8);
}

/// Video keeps its colours apart from its opacity.
void unpremultiply(std::span<Pixel> pixels) {
  for (Pixel& pixel : pixels) {
    const Color color = unpremultiplied(pixel);
    pixel = {color.b, color.g, color.r, color.a};
  }
}

}  // namespace

YuvFrame::YuvFrame(Size size, YuvFormat format)
    : size_(size),
      format_(format),
      color_size_(format == YuvFormat::bt601_444
                      ? size
                      : Size{(size.width + 1) / 2, (size.height + 1) / 2}),
      bytes_((format == YuvFormat::bt709_420_with_alpha ? 2 : 1) * area_of(size) +
             2 * area_of(color_size_)) {
  rows_.fill(std::vector<Pixel>(size.width + 1));
}

void YuvFrame::update(const Bitmap& picture, std::span<const Rect> changed) {
  for (const Rect& area : changed) {
    if (format_ != YuvFormat::bt601_444) {
      for (int y = area.y; y < area.bottom(); y += 2)
        update_two_rows(picture, {area.x, y}, area.width);
      continue;
    }
    for (int y = area.y; y < area.bottom(); ++y) {
      for (const Plane plane : {y_plane, u_plane, v_plane})
        weigh_vector(picture.row(y).subspan(area.x, area.width), bt601[plane],
                     at(plane, {area.x, y}));
    }
  }
}

std::uint8_t* YuvFrame::at(Plane plane, Point p) {
  const std::size_t start =
      plane == y_plane ? 0 : area_of(size_) + (plane - u_plane) * area_of(color_size_);
  const int width = plane == u_plane || plane == v_plane ? color_size_.width : size_.width;
  return &bytes_[start + area_of({width, p.y}) + p.x];
}

void YuvFrame::update_two_rows(const Bitmap& picture, Point start, int width) {
  const bool has_alpha = format_ == YuvFormat::bt709_420_with_alpha;
  const int squares = (width + 1) / 2;
  for (const int row : {0, 1}) {
    const Pixel* pixels = &picture.at(start.x, std::min(start.y + row, picture.height() - 1));
    *std::copy_n(pixels, width, rows_[row].begin()) = pixels[width - 1];
  }

  const Pixel* const upper = rows_[0].data();
  const Pixel* const lower = rows_[1].data();
  const std::span colors = std::span(rows_[2]).first(squares);
  for (std::size_t i = 0; i < colors.size(); ++i)
    colors[i] = average(upper[2 * i], upper[2 * i + 1], lower[2 * i], lower[2 * i + 1]);
  if (has_alpha) unpremultiply(colors);
  for (const Plane plane : {u_plane, v_plane})
    weigh_vector(colors, bt709[plane], at(plane, {start.x / 2, start.y / 2}));

  for (int row = 0; row < std::min(2, size_.height - start.y); ++row) {
    const std::span pixels =
        std::span(rows_[row]).first(std::min(2 * squares, size_.width - start.x));
    const Point place = start + Point{0, row};
    if (has_alpha) {
      unpremultiply(pixels);
      std::ranges::transform(pixels, at(a_plane, place), &Pixel::a);
    }
    weigh_vector(pixels, bt709[y_plane], at(y_plane, place));
  }
}

}  // namespace lull

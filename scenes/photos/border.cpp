#include "scenes/photos/border.hpp"

#include <array>

#include "scenes/photos/layout.hpp"

namespace lull::photos {
namespace {

/// As a share of the longer side.
constexpr double blur = 1.0 / 32;
constexpr float brightness = 0.45F;

/// The middle of the photo, shrunk until it just covers that size.
Bitmap cover_of(const Sprite& photo, Size size) {
  const Vec2 whole = to_vec2(photo.size());
  const Vec2 part = to_vec2(size) * std::min(whole.x / size.width, whole.y / size.height);
  Bitmap cover(size);
  RowResizer resizer(photo.size(), {(whole - part) / 2, part}, cover);
  for (int y = 0; y < photo.size().height; ++y)
    resizer.add({photo.pixel_at({0, y}), static_cast<std::size_t>(photo.size().width)});
  return cover;
}

Bitmap border_of(std::span<const Sprite> photos, Size screen, double longest_side_px) {
  Bitmap small(
      round_to_size(to_vec2(screen) * longest_side_px / std::max(screen.width, screen.height)));
  const Vec2 share = photos.size() == 1 ? Vec2{1, 1} : stacks(screen) ? Vec2{1, 0.5} : Vec2{0.5, 1};
  const Size size = round_to_size(to_vec2(small.size()) * share);
  paste(small, cover_of(photos.front(), size), {});
  if (photos.size() > 1)
    paste(small, cover_of(photos.back(), size),
          {small.width() - size.width, small.height() - size.height});

  const auto blurred_channel = [&](std::uint8_t Pixel::*channel) {
    return blurred(
        generate(small.size(),
                 [&](int x, int y) { return static_cast<float>(small.at(x, y).*channel); }),
        blur * longest_side_px);
  };
  // The blur takes all beyond the edges for nothing. Dividing by the opacity makes up for that.
  const std::array masks{blurred_channel(&Pixel::b), blurred_channel(&Pixel::g),
                         blurred_channel(&Pixel::r), blurred_channel(&Pixel::a)};
  return generate(small.size(), [&](int x, int y) {
    const auto level = [&](std::size_t i) {
      return to_byte(255 * brightness * masks[i].at(x, y) / masks[3].at(x, y));
    };
    return Pixel{level(0), level(1), level(2), 255};
  });
}

}  // namespace

Bitmap blurred_border(std::span<const Sprite> photos, Size screen) {
  return border_of(photos, screen, 160);
}

Bitmap quick_blurred_border(const Sprite& frame, Size screen) {
  // The blur hides that most pixels are left out.
  const auto [width, height] = frame.size();
  const int step = std::max(1, std::min(width, height) / 100);
  Bitmap some({width / step, height / step});
  std::vector<Pixel> row(width);
  for (int y = 0; y < some.height(); ++y) {
    frame.read_row(y * step + step / 2, row);
    for (int x = 0; x < some.width(); ++x) some.at(x, y) = row[x * step + step / 2];
  }
  const Sprite sprite = Sprite::alone(some);
  return border_of({&sprite, 1}, screen, 64);
}

}  // namespace lull::photos

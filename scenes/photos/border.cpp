#include "scenes/photos/border.hpp"

#include <array>

#include "scenes/photos/layout.hpp"

namespace lull::photos {
namespace {

constexpr double longest_side_px = 160;
constexpr double blur_px = 5;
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

}  // namespace

Bitmap blurred_border(std::span<const Sprite> photos, Size screen) {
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
        blur_px);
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

}  // namespace lull::photos

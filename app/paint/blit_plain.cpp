#include <algorithm>

#include "app/paint/blit.hpp"

namespace lull {
namespace {

constexpr int scaled(int value, std::uint8_t factor) {
  return (value * to_q15(factor) + (1 << 14)) >> 15;
}

int sample(const Blit& blit, int x, int y, std::uint8_t Pixel::*channel) {
  if (blit.source == nullptr) return 255;
  const Pixel* here = blit.source + y * blit.source_stride + x;
  if (blit.shift_x == 0 && blit.shift_y == 0) return here->*channel;

  constexpr int steps = DrawItem::subpixel_steps;
  const auto across = [&](const Pixel* pixel) {
    return pixel[0].*channel * (steps - blit.shift_x) + pixel[-1].*channel * blit.shift_x;
  };
  const int sum =
      across(here) * (steps - blit.shift_y) + across(here - blit.source_stride) * blit.shift_y;
  return (sum + steps * steps / 2) / (steps * steps);
}

}  // namespace

void blit_plain(const Blit& blit) {
  for (int y = 0; y < blit.size.height; ++y) {
    for (int x = 0; x < blit.size.width; ++x) {
      Pixel& target = blit.target[y * blit.target_stride + x];
      const auto kept =
          static_cast<std::uint8_t>(255 - scaled(sample(blit, x, y, &Pixel::a), blit.tint.a));
      for (const auto channel : {&Pixel::b, &Pixel::g, &Pixel::r, &Pixel::a}) {
        const int sum =
            scaled(sample(blit, x, y, channel), blit.tint.*channel) + scaled(target.*channel, kept);
        target.*channel = static_cast<std::uint8_t>(std::min(sum, 255));
      }
    }
  }
}

}  // namespace lull

// Random pixels, which show a fault in any channel of any of them.
#pragma once

#include "engine/core/random.hpp"
#include "engine/draw/bitmap.hpp"

namespace lull::test {

inline Pixel any_pixel(Random& random) {
  return std::bit_cast<Pixel>(static_cast<std::uint32_t>(random.next()));
}

inline Bitmap any_pixels(Size size, Random& random, bool opaque = false) {
  return generate(size, [&](int, int) {
    Pixel pixel = any_pixel(random);
    if (opaque) pixel.a = 255;
    return pixel;
  });
}

}  // namespace lull::test

// Smooth random noise, from which clouds and the surfaces of planets are made.
#pragma once

#include <array>

#include "engine/core/math.hpp"
#include "engine/core/random.hpp"

namespace lull::space {

class Noise {
 public:
  explicit Noise(Seed seed) {
    Random random(seed, "noise");
    for (float& height : heights_) height = static_cast<float>(random.unit());
  }

  /// Returns a height from 0 to 1, with about one hill per unit of distance.
  double hills(Vec2 p) const {
    // Fixed-point coordinates wrap around, just as the table of heights does.
    const auto fixed = [](double at) {
      return static_cast<std::uint32_t>(static_cast<std::int64_t>(at * 0x1p16));
    };
    const auto eased = [](std::uint32_t at) {
      const float t = static_cast<float>(at & 0xffff) * 0x1p-16F;
      return t * t * (3 - 2 * t);
    };
    const std::uint32_t x = fixed(p.x);
    const std::uint32_t y = fixed(p.y);
    const float across = eased(x);
    const auto along = [&](std::uint32_t row) {
      const float* heights = &heights_[row % side * side];
      const float left = heights[(x >> 16) % side];
      return left + (heights[((x >> 16) + 1) % side] - left) * across;
    };
    const float above = along(y >> 16);
    return above + (along((y >> 16) + 1) - above) * eased(y);
  }

  /// Sums layers of hills, each about half the size of the last and `roughness` times as high. The
  /// result stays near 0.5.
  double terrain(Vec2 p, int octaves, double roughness = 0.5) const {
    double sum = 0;
    double height = 1 - roughness;
    for (int octave = 0; octave < octaves; ++octave) {
      sum += (hills(p) - 0.5) * height;
      height *= roughness;
      p = {1.68 * p.x - 1.26 * p.y + 7.3, 1.26 * p.x + 1.68 * p.y};
    }
    return 0.5 + sum;
  }

 private:
  static constexpr std::size_t side = 64;

  std::array<float, side * side> heights_{};
};

}  // namespace lull::space

// How video makes luma (brightness) and two kinds of chroma (colour) from red, green and blue.
#pragma once

#include <array>

namespace lull {

struct YuvMatrix {
  /// How much of luma is red, and how much is blue.
  float red;
  float blue;

  /// Luma is from 0 to 1, and chroma from −0.5 to 0.5, or any multiple of those.
  std::array<float, 3> to_rgb(float luma, float blue_chroma, float red_chroma) const {
    const float r = luma + 2 * (1 - red) * red_chroma;
    const float b = luma + 2 * (1 - blue) * blue_chroma;
    return {r, (luma - red * r - blue * b) * (1 / (1 - red - blue)), b};
  }
  std::array<float, 3> to_yuv(float r, float g, float b) const {
    const float luma = red * r + (1 - red - blue) * g + blue * b;
    return {luma, (b - luma) / (2 * (1 - blue)), (r - luma) / (2 * (1 - red))};
  }
  bool operator==(const YuvMatrix&) const = default;
};

inline constexpr YuvMatrix bt601_matrix{0.299F, 0.114F};
inline constexpr YuvMatrix bt709_matrix{0.2126F, 0.0722F};
inline constexpr YuvMatrix bt2020_matrix{0.2627F, 0.0593F};

}  // namespace lull

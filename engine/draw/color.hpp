// Two colour types: `Color` for choosing a colour, and `Pixel` for storing and blending pictures.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace lull {

/// An sRGB colour. Unlike in a `Pixel`, its channels are not multiplied by its opacity.
struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;
  bool operator==(const Color&) const = default;
};

/// A colour that is premultiplied by its opacity, in the byte order of a screen. A pixel with
/// colour but no opacity acts as light: blending adds its colour to the pixel behind.
struct Pixel {
  std::uint8_t b = 0;
  std::uint8_t g = 0;
  std::uint8_t r = 0;
  std::uint8_t a = 0;
  bool operator==(const Pixel&) const = default;
};

constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex)};
}

inline constexpr Color black = rgb(0x000000);
inline constexpr Color white = rgb(0xffffff);

/// Rounds, and clamps to 0 … 255.
constexpr std::uint8_t to_byte(double value) {
  const double rounded_up = value + 0.5;
  return static_cast<std::uint8_t>(value <= 0 ? 0 : value >= 255 ? 255 : rounded_up);
}

/// Returns a × b ÷ 255, rounded.
constexpr std::uint8_t multiply(std::uint8_t a, std::uint8_t b) {
  return static_cast<std::uint8_t>(((a * b + 128) * 257) >> 16);
}

constexpr Color faded(Color color, double opacity) {
  return {color.r, color.g, color.b, to_byte(color.a * opacity)};
}

constexpr Pixel premultiplied(Color c) {
  return {multiply(c.b, c.a), multiply(c.g, c.a), multiply(c.r, c.a), c.a};
}

constexpr Pixel over(Pixel front, Pixel back) {
  const auto level = [&](std::uint8_t Pixel::*channel) {
    return static_cast<std::uint8_t>(
        std::min(255, front.*channel + multiply(back.*channel, 255 - front.a)));
  };
  return {level(&Pixel::b), level(&Pixel::g), level(&Pixel::r), level(&Pixel::a)};
}

/// Converts to a `Color`. If a channel exceeds the pixel's opacity, the opacity is raised to match.
constexpr Color unpremultiplied(Pixel pixel) {
  if (pixel.a == 255) return {pixel.r, pixel.g, pixel.b};
  const std::uint8_t opacity = std::max({pixel.r, pixel.g, pixel.b, pixel.a});
  const double gain = opacity == 0 ? 0 : 255.0 / opacity;
  return {to_byte(pixel.r * gain), to_byte(pixel.g * gain), to_byte(pixel.b * gain), opacity};
}

Color mix(Color from, Color to, double share);

/// The relative luminance of WCAG: 0 for black, 1 for white.
double luminance(Color color);

/// Returns "#rrggbb".
std::string to_hex(Color color);

}  // namespace lull

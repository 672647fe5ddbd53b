#include "engine/draw/color.hpp"

#include <cmath>

#include "engine/core/formatted.hpp"
#include "engine/core/math.hpp"

namespace lull {

Color mix(Color from, Color to, double share) {
  return {to_byte(mix(from.r, to.r, share)), to_byte(mix(from.g, to.g, share)),
          to_byte(mix(from.b, to.b, share)), to_byte(mix(from.a, to.a, share))};
}

double luminance(Color color) {
  const auto linear = [](std::uint8_t channel) {
    const double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b);
}

std::string to_hex(Color color) {
  return formatted("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
}

}  // namespace lull

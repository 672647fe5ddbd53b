#include "scenes/matrix/ramp.hpp"

#include "engine/core/math.hpp"

namespace lull::matrix {

Palette palette_of(const Options& options) {
  if (const auto& color = options.color) {
    // Squaring deepens the hue, as a dying phosphor does.
    const Color deep{multiply(color->r, color->r), multiply(color->g, color->g),
                     multiply(color->b, color->b)};
    return {mix(*color, white, 0.86), mix(*color, white, 0.42), mix(black, *color, 0.86),
            mix(black, mix(*color, deep, 0.5), 0.34)};
  }
  constexpr std::array<Palette, 4> themes{{
      {rgb(0xfff8c8), rgb(0xa6ff96), rgb(0x3ce04e), rgb(0x065e1e)},
      {rgb(0xf2ffff), rgb(0x8af6ff), rgb(0x14b8ea), rgb(0x033c6e)},
      {rgb(0xfffbe6), rgb(0xffd77a), rgb(0xf28f14), rgb(0x6a2303)},
      {rgb(0xfff0fc), rgb(0xe8a6ff), rgb(0xa14cf7), rgb(0x32137c)},
  }};
  return themes[static_cast<std::size_t>(options.theme)];
}

Color background_of(const Options& options) {
  return mix(black, palette_of(options).dark, 0.3 * clamp01(1 - options.dim / 40.0));
}

Ramp::Ramp(const Palette& palette) {
  constexpr double dark_at = 0.26;
  constexpr double saturated_at = 0.58;
  for (int step = 0; step < steps; ++step) {
    const double life = step / (steps - 1.0);
    if (life < dark_at) {
      // Leaves black slowly, so that a tail has no visible end.
      colors_[step] = mix(black, palette.dark, life / dark_at * mix(0.3, 1, life / dark_at));
    } else if (life < saturated_at) {
      colors_[step] =
          mix(palette.dark, palette.saturated, (life - dark_at) / (saturated_at - dark_at));
    } else {
      colors_[step] =
          mix(palette.saturated, palette.pale, (life - saturated_at) / (1 - saturated_at));
    }
  }
}

}  // namespace lull::matrix

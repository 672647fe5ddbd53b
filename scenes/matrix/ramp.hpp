// The colours of the rain. A glyph does not just dim as it ages: it goes from bright through
// saturated to dark, and ends at exactly black.
#pragma once

#include <array>

#include "engine/core/math.hpp"
#include "scenes/matrix/options.hpp"

namespace lull::matrix {

struct Palette {
  Color head;
  Color bright;
  Color saturated;
  Color dark;
  Color glow;  ///< the halo around a glyph, before its age tints it
  bool operator==(const Palette&) const = default;
};

inline Palette palette_of(const Options& options) {
  if (const auto& color = options.color) {
    // Squaring deepens the hue, as a dying phosphor does.
    const Color deep{multiply(color->r, color->r), multiply(color->g, color->g),
                     multiply(color->b, color->b)};
    return {mix(*color, white, 0.86), mix(*color, white, 0.38), mix(black, *color, 0.86),
            mix(black, mix(*color, deep, 0.5), 0.34), mix(*color, white, 0.1)};
  }
  constexpr std::array<Palette, 4> themes{{
      {rgb(0xfff0c4), rgb(0xb8ffa0), rgb(0x6ce054), rgb(0x226420), rgb(0x64ff3c)},
      {rgb(0xf2ffff), rgb(0x88f0ff), rgb(0x20b4e8), rgb(0x04406c), rgb(0x20b0ff)},
      {rgb(0xfffbe6), rgb(0xffcc68), rgb(0xe88c1c), rgb(0x682804), rgb(0xff9820)},
      {rgb(0xfff0fc), rgb(0xdca0ff), rgb(0xa050f4), rgb(0x34167c), rgb(0xa050ff)},
  }};
  return themes[static_cast<std::size_t>(options.theme)];
}

inline Color background_of(const Options& options) {
  return mix(black, palette_of(options).dark, 0.3 * clamp01(1 - options.dim / 40.0));
}

class Ramp {
 public:
  static constexpr int steps = 256;
  /// Below this step a glyph is too dark to be told from black.
  static constexpr int first_lit = 10;
  /// How long a tail lasts, as a multiple of the time in which it fades by half.
  static constexpr double half_lives = 2.65;

  explicit Ramp(const Palette& palette) {
    constexpr double dark_at = 0.24;
    constexpr double saturated_at = 0.6;
    for (int step = 0; step < steps; ++step) {
      const double life = step / (steps - 1.0);
      if (life < dark_at) {
        // Rise slowly from black, so that a tail has no visible end.
        colors_[step] = mix(black, palette.dark, life / dark_at * mix(0.6, 1, life / dark_at));
      } else if (life < saturated_at) {
        colors_[step] =
            mix(palette.dark, palette.saturated, (life - dark_at) / (saturated_at - dark_at));
      } else {
        colors_[step] =
            mix(palette.saturated, palette.bright, (life - saturated_at) / (1 - saturated_at));
      }
    }
  }

  /// `life` goes from 0 at the end of a tail to `steps` − 1 just behind its head.
  Color at(int life) const { return colors_[life]; }

 private:
  std::array<Color, steps> colors_;
};

}  // namespace lull::matrix

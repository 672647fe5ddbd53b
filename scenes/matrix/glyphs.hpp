// The rain's glyphs, baked once with their glow, so that a lit cell costs one additive sprite.
#pragma once

#include <algorithm>
#include <array>

#include "engine/draw/sprite.hpp"
#include "engine/scene/toolbox.hpp"
#include "scenes/matrix/options.hpp"

namespace lull::matrix {

/// A sprite, and where its corner lies from the middle of a cell.
struct Stamp {
  Sprite sprite;
  Point offset;
};

struct GlyphStyle {
  double cell_px = 0;  ///< in device pixels
  double glow = 0;     ///< from 0 to 1
  Color halo;
  double softness = 0;  ///< how far out of focus, in cells
  bool operator==(const GlyphStyle&) const = default;
};

struct RainGlyph {
  /// White in a coloured halo, to be tinted by its age. A brighter glyph has more of a halo.
  std::array<Stamp, 4> bodies;
  Stamp hot;             ///< all white, for a head
  double ink = 1;        ///< the share of its cell that it covers
  bool colored = false;  ///< an emoji, which `tint_for` keeps in its own colours

  Color tint_for(Color color) const {
    const std::uint8_t light = std::max({color.r, color.g, color.b});
    return colored ? Color{light, light, light, color.a} : color;
  }
};

/// The characters to draw from, or none for our own signs. One that stands twice comes twice as
/// often.
std::string alphabet_of(const Options& options, const Toolbox& tools);

/// Each in the middle of its cell; never none. Katakana are mirrored.
std::vector<RainGlyph> bake_rain_glyphs(std::string_view alphabet, const GlyphStyle& style,
                                        const Toolbox& tools);

/// Of a glyph whose corner lies there.
RainGlyph with_glow(const Mask& ink, Point corner, const GlyphStyle& style);

/// An emoji has no glow, which would wash it out.
RainGlyph in_own_colors(const Bitmap& emoji, Point corner, const GlyphStyle& style);

/// The round light of a head.
Stamp bake_bloom(double cell_px);

}  // namespace lull::matrix

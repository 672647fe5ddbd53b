// Bakes the code rain's glyphs: renders each ahead of time, together with its glow, so that drawing
// a lit cell costs one additive sprite.
#pragma once

#include <algorithm>
#include <array>

#include "engine/draw/sprite.hpp"
#include "engine/scene/toolbox.hpp"
#include "scenes/matrix/options.hpp"

namespace lull::matrix {

/// A sprite, and the offset of its corner from the centre of a cell.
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
  /// The glyph in white, with a coloured halo that grows with the index. Bright cells use the last.
  std::array<Stamp, 4> bodies;
  Stamp hot;             ///< all white, for the leading cell of a drop
  double ink = 1;        ///< the share of its cell that the glyph covers
  bool colored = false;  ///< an emoji, which `tint_for` keeps in its own colours

  Color tint_for(Color color) const {
    const std::uint8_t light = std::max({color.r, color.g, color.b});
    return colored ? Color{light, light, light, color.a} : color;
  }
};

/// Returns the rain's characters, or "" for the signs drawn for Lull. A character that is listed
/// twice appears twice as often.
std::string alphabet_of(const Options& options, const Toolbox& tools);

/// Bakes each character, centred in its cell, with katakana mirrored. If the alphabet has no
/// visible character, the result is Lull's own signs, so it is never empty.
std::vector<RainGlyph> bake_rain_glyphs(std::string_view alphabet, const GlyphStyle& style,
                                        const Toolbox& tools);

/// Bakes a glyph with its halo. `corner` is the offset of `ink` from the centre of the cell.
RainGlyph with_glow(const Mask& ink, Point corner, const GlyphStyle& style);

/// Bakes an emoji. It gets no glow, which would wash out its colours.
RainGlyph in_own_colors(const Bitmap& emoji, Point corner, const GlyphStyle& style);

/// Bakes the round light around a drop's head.
Stamp bake_bloom(double cell_px);

}  // namespace lull::matrix

// The rain's glyphs, baked once with their glow, so that a lit cell costs one additive sprite.
#pragma once

#include "engine/draw/art.hpp"
#include "engine/draw/sprite.hpp"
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
  Stamp body;  ///< white in a coloured halo, to be tinted by its age
  Stamp hot;   ///< added to the body while it is a head
};

/// The characters to draw from; never none. One that stands twice comes twice as often.
std::u32string alphabet_of(const Options& options, Art& art);

/// In the middle of its cell, and mirrored if it is katakana.
RainGlyph bake_rain_glyph(char32_t character, const GlyphStyle& style, Art& art);
/// On a common baseline and the right way round, to be read.
RainGlyph bake_letter(char32_t character, const GlyphStyle& style, Art& art);

}  // namespace lull::matrix

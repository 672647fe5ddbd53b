// Sets runs side by side, and draws them.
#pragma once

#include "app/art/text/runs.hpp"

namespace lull {

/// Centred lines, cropped to their ink. Very large text comes back smaller than asked.
TextLayers set_lines(std::string_view text, int px, const FontChain& fonts);

/// How far one line moves the pen, in ems, whatever the size at which it is drawn.
double advance_in_ems(std::string_view line, const FontChain& fonts);
/// One line as one glyph.
Glyph set_line(std::string_view line, int px, const FontChain& fonts);

/// `plain_glyph` draws a code point of the built-in font, as labels do.
std::vector<Piece> set_pieces(std::string_view text, int px, const FontChain& fonts,
                              const std::function<Glyph(char32_t)>& plain_glyph);

}  // namespace lull

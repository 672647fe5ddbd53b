// Sets runs side by side, and draws them.
#pragma once

#include "app/art/text/runs.hpp"

namespace lull {

/// Centred lines, cropped to their ink. Very large text comes back smaller than asked.
TextLayers set_lines(std::string_view text, int px, const Fonts& fonts);

/// `plain_glyph` draws a code point of the built-in font, as labels do.
std::vector<Piece> set_pieces(std::string_view text, int px, const Fonts& fonts,
                              const std::function<Glyph(char32_t)>& plain_glyph);

}  // namespace lull

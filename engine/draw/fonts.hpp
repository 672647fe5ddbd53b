// The interface that renders text to pixels. If a user's font can't be read, the implementation
// warns the user and uses the built-in font.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "engine/draw/bitmap.hpp"

namespace lull {

enum class Weight { regular, bold };

struct Glyph {
  Bitmap bitmap;  ///< cropped to its visible pixels
  Point offset;   ///< from the pen, on the baseline, to the bitmap's corner
  int advance = 0;
  bool colored = false;  ///< true for an emoji; any other glyph is white
};

/// A part of a line that can be drawn by itself: a character, or a word whose letters join. A
/// character is what a reader sees as one, such as a letter with its accents.
struct Piece {
  Glyph glyph;
  std::size_t first = 0;    ///< the index of its first character in the line
  std::vector<int> widths;  ///< the width of each of its characters, in pixels
  bool right_to_left = false;
};

/// Returns the width of each character of a line, in the order of the text.
inline std::vector<int> widths_of(std::span<const Piece> pieces) {
  std::vector<int> widths;
  for (const Piece& piece : pieces) {
    widths.resize(std::max(widths.size(), piece.first + piece.widths.size()));
    std::ranges::copy(piece.widths, &widths[piece.first]);
  }
  return widths;
}

/// Rendered text, as two bitmaps of the same size that are cropped to the visible pixels.
struct TextLayers {
  Bitmap letters;    ///< white
  Bitmap emoji;      ///< empty if there are none
  int baseline = 0;  ///< of the first line, in pixels from the top
};

/// Implementations must be thread-safe, since scenes on several threads use them at once.
class Fonts {
 public:
  virtual ~Fonts() = default;

  /// Renders one code point in the built-in font.
  virtual Glyph glyph(char32_t character, int px, Weight weight) = 0;

  /// Renders a line in any language, as pieces from left to right. It prefers the built-in font.
  virtual std::vector<Piece> pieces(std::string_view line, int px, Weight weight) = 0;

  /// Returns `text` without the characters that no font can draw, and lists those in a warning that
  /// ends with `advice`. Line breaks are kept. A `font_file` is tried before the built-in font.
  virtual std::string drawable(std::string_view text, const std::string& font_file,
                               std::string_view advice) = 0;

  /// Renders text of one or more lines, each centred.
  virtual TextLayers text(std::string_view text, int px, Weight weight,
                          const std::string& font_file) = 0;
};

}  // namespace lull

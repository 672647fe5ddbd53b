// Text as pixels. If a user's font can't be read, the implementation warns the user and takes the
// built-in font.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "engine/draw/bitmap.hpp"

namespace lull {

enum class Weight { regular, bold };

struct Glyph {
  Bitmap bitmap;  ///< cropped to its ink
  Point offset;   ///< from the pen, on the baseline, to the bitmap's corner
  int advance = 0;
  bool colored = false;  ///< an emoji; otherwise it is white
};

/// A part of a line that can be moved by itself: a character, or a word whose letters join.
/// Here as everywhere, a character is what a reader sees as one.
struct Piece {
  Glyph glyph;
  std::size_t first = 0;    ///< which of the line's characters it begins with
  std::vector<int> widths;  ///< of that one and the others in it
  bool right_to_left = false;
};

/// Of each of a line's characters, in the order of the text.
inline std::vector<int> widths_of(std::span<const Piece> pieces) {
  std::vector<int> widths;
  for (const Piece& piece : pieces) {
    widths.resize(std::max(widths.size(), piece.first + piece.widths.size()));
    std::ranges::copy(piece.widths, &widths[piece.first]);
  }
  return widths;
}

/// Two layers of one size, cropped to their ink.
struct TextLayers {
  Bitmap letters;    ///< white
  Bitmap emoji;      ///< empty if there are none
  int baseline = 0;  ///< of the first line, from the top
};

/// Scenes on several threads may use it at once.
class Fonts {
 public:
  virtual ~Fonts() = default;

  /// One code point of the built-in font.
  virtual Glyph glyph(char32_t character, int px, Weight weight) = 0;

  /// A line in any language, from left to right. The built-in font comes before the system's.
  virtual std::vector<Piece> pieces(std::string_view line, int px, Weight weight) = 0;

  /// The characters of `text` that some font can draw, and its line breaks. The user is warned of
  /// the others, with the `advice`. A `font_file` comes before the built-in font.
  virtual std::string drawable(std::string_view text, const std::string& font_file,
                               std::string_view advice) = 0;

  /// Centred lines.
  virtual TextLayers text(std::string_view text, int px, Weight weight,
                          const std::string& font_file) = 0;
};

}  // namespace lull

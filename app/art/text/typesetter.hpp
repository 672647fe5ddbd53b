// Draws text in any language, with the user's font, the built-in font and the system's fonts.
// Several threads may use one Typesetter at once, and none waits for another's text to be finished.
#pragma once

#include <memory>

#include "app/os/path.hpp"
#include "engine/draw/fonts.hpp"

namespace lull {

class Face;

/// A `font` argument is a user's font, which is tried before the built-in one. It may be null.
class Typesetter {
 public:
  Typesetter();
  ~Typesetter();

  /// Opens a font file, or throws a BadInput that names it. `style` picks a variable font's weight.
  static std::shared_ptr<Face> read_font(const fs::path& file, std::string_view style = "Regular");

  /// These three are described in engine/draw/fonts.hpp. `text` reduces `px` if the bitmap would
  /// take too much memory.
  Glyph glyph(char32_t character, int px, Weight weight);
  std::vector<Piece> pieces(std::string_view line, int px, Weight weight);
  TextLayers text(std::string_view text, int px, Weight weight, Face* font);

  bool can_draw(std::string_view character, Face* font);
  /// How far the line moves the pen, as a multiple of the font size.
  double advance_in_ems(std::string_view line, Weight weight, Face* font);
  /// Draws a whole line into one glyph.
  Glyph line(std::string_view line, int px, Weight weight, Face* font);

 private:
  class OpenFonts;
  std::unique_ptr<OpenFonts> fonts_;
};

}  // namespace lull

// Text in any language, from the user's font, the built-in one and the system's. Any thread may use
// it.
#pragma once

#include <memory>

#include "app/os/path.hpp"
#include "engine/draw/art.hpp"

namespace lull {

class Face;

class Typesetter {
 public:
  Typesetter();
  ~Typesetter();

  /// Throws BadInput, which names the file. The style picks the weight of a variable font.
  static std::shared_ptr<Face> read_font(const fs::path& file, std::string_view style = "Regular");

  /// As `Art` has them. Without a `font` of the user's, the built-in one comes first.
  Glyph glyph(char32_t character, int px, Weight weight);
  std::vector<Piece> pieces(std::string_view line, int px, Weight weight);
  TextLayers text(std::string_view text, int px, Weight weight, Face* font);
  bool can_draw(std::string_view character, Face* font);

  /// As the layout has them.
  double advance_in_ems(std::string_view line, Weight weight, Face* font);
  Glyph line(std::string_view line, int px, Weight weight, Face* font);

 private:
  struct OpenFonts;
  std::unique_ptr<OpenFonts> open_;
};

}  // namespace lull

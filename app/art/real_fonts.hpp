// Draws text with the built-in font, the system's fonts and the user's font file.
#pragma once

#include "app/art/last_file.hpp"
#include "app/art/text/typesetter.hpp"
#include "app/base/warnings.hpp"

namespace lull {

class RealFonts final : public Fonts {
 public:
  explicit RealFonts(Warnings& warnings) : warnings_(warnings) {}

  /// Rereads the file, and caches it for the scene that will ask for it. Throws BadInput.
  std::shared_ptr<Face> load(const std::string& file) {
    return font_.keep(file, Typesetter::read_font(to_path(file)));
  }

  Glyph glyph(char32_t character, int px, Weight weight) override {
    return typesetter_.glyph(character, px, weight);
  }
  std::vector<Piece> pieces(std::string_view line, int px, Weight weight) override {
    return typesetter_.pieces(line, px, weight);
  }
  std::string drawable(std::string_view text, const std::string& font_file,
                       std::string_view advice) override;
  TextLayers text(std::string_view text, int px, Weight weight,
                  const std::string& font_file) override;

 private:
  /// Returns null, which means the built-in font, if no file is named or it can't be read.
  std::shared_ptr<Face> font(const std::string& file);

  Warnings& warnings_;
  Typesetter typesetter_;
  LastFile<Face> font_;
};

}  // namespace lull

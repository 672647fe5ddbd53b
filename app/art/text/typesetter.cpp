#include "app/art/text/typesetter.hpp"

#include <mutex>
#include <optional>

#include "app/art/text/label_font.hpp"
#include "app/art/text/layout.hpp"
#include "app/base/embedded.hpp"
#include "app/base/files.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/unicode.hpp"

namespace lull {
namespace {

constexpr int largest_font_mb = 64;

/// The system's list of fonts is one for the process.
std::unique_lock<std::mutex> lock_faces() {
  static std::mutex mutex;
  return std::unique_lock(mutex);
}

}  // namespace

/// The fonts that have been needed so far.
struct Typesetter::OpenFonts {
  struct BuiltInFont {
    explicit BuiltInFont(bool bold)
        : face(Face::open({"", embedded_file(bold ? "font/bold" : "font/regular")},
                          bold ? "Bold" : "Medium")),
          labels(face ? face->file() : throw std::runtime_error("can't open the built-in font")) {}

    std::unique_ptr<Face> face;
    LabelFont labels;
  };

  BuiltInFont& built_in(Weight weight) {
    const std::lock_guard lock(opening);
    std::optional<BuiltInFont>& font = weight == Weight::bold ? bold : regular;
    return font ? *font : font.emplace(weight == Weight::bold);
  }
  FontChain fonts(Weight weight, Face* chosen) {
    // A user's font opens at its regular weight, and what it lacks should match.
    if (chosen != nullptr) weight = Weight::regular;
    return {chosen, *built_in(weight).face, system,
            weight == Weight::bold ? os::FontKind::bold : os::FontKind::regular};
  }

  std::mutex opening;
  std::optional<BuiltInFont> regular;
  std::optional<BuiltInFont> bold;
  SystemFaces system;
};

Typesetter::Typesetter() : open_(std::make_unique<OpenFonts>()) {}
Typesetter::~Typesetter() = default;

std::shared_ptr<Face> Typesetter::read_font(const fs::path& file, std::string_view style) {
  const auto bytes = std::make_shared<const std::string>(read_file(file, largest_font_mb));
  std::shared_ptr<Face> face = Face::open({"", *bytes, 0, bytes}, style);
  if (!face) throw BadInput("{} is not a font; use a TrueType or OpenType file", shown(file));
  return face;
}

Glyph Typesetter::glyph(char32_t character, int px, Weight weight) {
  return open_->built_in(weight).labels.glyph(character, px);
}

std::vector<Piece> Typesetter::pieces(std::string_view line, int px, Weight weight) {
  const auto lock = lock_faces();
  return set_pieces(line, px, open_->fonts(weight, nullptr),
                    [&](char32_t character) { return glyph(character, px, weight); });
}

TextLayers Typesetter::text(std::string_view text, int px, Weight weight, Face* font) {
  const auto lock = lock_faces();
  return set_lines(text, px, open_->fonts(weight, font));
}

double Typesetter::advance_in_ems(std::string_view line, Weight weight, Face* font) {
  const auto lock = lock_faces();
  return lull::advance_in_ems(line, open_->fonts(weight, font));
}

Glyph Typesetter::line(std::string_view line, int px, Weight weight, Face* font) {
  const auto lock = lock_faces();
  return set_line(line, px, open_->fonts(weight, font));
}

bool Typesetter::can_draw(std::string_view character, Face* font) {
  const auto lock = lock_faces();
  return open_->fonts(Weight::bold, font).face_for(to_utf32(character)) != nullptr;
}

}  // namespace lull

#include "app/art/real_fonts.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wording.hpp"

namespace lull {

std::string RealFonts::drawable(std::string_view text, const std::string& font_file,
                                std::string_view advice) {
  std::string kept;
  std::vector<std::string> missing;
  for (const std::string_view character : characters_of(text)) {
    if (character == "\n" || typesetter_.can_draw(character, font(font_file).get())) {
      kept += character;
      continue;
    }
    std::vector<std::string> numbers;
    for (const char32_t c : to_utf32(character))
      numbers.push_back(formatted("U+{:04X}", static_cast<unsigned>(c)));
    const auto name = formatted("{} ({})", character, join(numbers, " "));
    if (std::ranges::find(missing, name) == missing.end()) missing.push_back(name);
  }
  if (!missing.empty())
    warnings_.add(formatted("no font here has {}; {}", either_of(missing), advice));
  return kept;
}

TextLayers RealFonts::text(std::string_view text, int px, Weight weight,
                           const std::string& font_file) {
  return text.empty() ? TextLayers() : typesetter_.text(text, px, weight, font(font_file).get());
}

std::shared_ptr<Face> RealFonts::font(const std::string& file) {
  if (file.empty()) return nullptr;
  try {
    const auto kept = font_.find(file);
    return kept ? kept : load(file);
  } catch (const BadInput& error) {
    warnings_.add(formatted("{}; using the built-in font", error.what()));
    return nullptr;
  }
}

}  // namespace lull

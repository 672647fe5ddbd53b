#include "app/script/text_sprites.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/unicode.hpp"

namespace lull::script {
namespace {

// These are in ems, and are chosen to centre a capital or a digit in the line.
constexpr double line_height = 1.2;
constexpr double baseline = 0.965;

constexpr std::size_t most_fonts = 8;
constexpr std::size_t bytes_per_generation = 2 << 20;

std::string key_of(const TextRequest& request) {
  return formatted("{} {} {} {}{}", request.size, static_cast<int>(request.weight),
                   request.font.size(), request.font, request.words);
}

}  // namespace

std::shared_ptr<ScriptSprite> TextSprites::find(const TextRequest& request) {
  const std::string key = key_of(request);
  if (const auto young = young_.find(key); young != young_.end()) return young->second;
  auto old = old_.extract(key);
  return old ? young_.insert(std::move(old)).position->second : nullptr;
}

void TextSprites::keep(const TextRequest& request, std::shared_ptr<ScriptSprite> sprite) {
  young_[key_of(request)] = std::move(sprite);
}

Recipe TextSprites::recipe(const TextRequest& request, const Folder& folder, double scale) {
  std::u32string points = to_utf32(request.words);
  std::ranges::replace_if(points, is_control, U' ');
  std::string line = to_utf8(points);
  Face* const face = font(request, folder);
  const double ems = std::max(0.0, typesetter_.advance_in_ems(line, request.weight, face));

  const auto bake = [this, line, face, ems, size = request.size, weight = request.weight](
                        double display_scale, int halvings) {
    const double exact_px = std::ldexp(size * display_scale, -halvings);
    const int px = std::max(1, round_to_int(exact_px));
    const Glyph glyph = typesetter_.line(line, px, weight, face);
    // Fonts are drawn at whole pixel sizes, so the text is centred in the box of the exact size.
    const Vec2 pen{ems * (exact_px - px) / 2, line_height / 2 * (exact_px - px) + baseline * px};
    return Baked(glyph.bitmap, glyph.offset + round_to_point(pen),
                 Vec2{ems, line_height} * exact_px);
  };
  Recipe recipe{Vec2{ems, line_height} * request.size, bake};
  // Combining marks add no width but are still drawn, so each code point counts as half an em.
  recipe.reach.x = std::max(ems, static_cast<double>(points.size()) / 2) * request.size;
  recipe.own_bytes = 2 * line.size() + request.font.size();
  added_bytes_ += recipe.bytes(scale);
  return recipe;
}

void TextSprites::age() {
  if (added_bytes_ < bytes_per_generation) return;
  old_ = std::exchange(young_, {});
  added_bytes_ = 0;
}

void TextSprites::clear() {
  young_.clear();
  old_.clear();
}

Face* TextSprites::font(const TextRequest& request, const Folder& folder) {
  if (request.font.empty()) return nullptr;
  const std::pair key(fs::canonical(folder.file(request.font)), request.weight);
  if (const auto known = fonts_.find(key); known != fonts_.end()) return known->second.get();
  if (fonts_.size() == most_fonts) throw BadInput("over the limit of {} fonts", most_fonts);
  const char* const style = request.weight == Weight::bold ? "Bold" : "Regular";
  return fonts_.emplace(key, Typesetter::read_font(key.first, style)).first->second.get();
}

}  // namespace lull::script

#include "engine/draw/lettering.hpp"

#include "engine/core/text.hpp"

namespace lull {

Lettering::Lettering(Art& art, double px, Weight weight)
    : art_(&art), px_(std::max(1, round_to_int(px))), weight_(weight) {}

int Lettering::width(std::string_view text) const {
  int sum = 0;
  while (!text.empty()) sum += letter_for(take_character(text)).advance;
  return sum;
}

int Lettering::draw(DrawList& list, std::string_view text, Point pen, Color color,
                    Align align) const {
  const int total = width(text);
  if (align != Align::left) pen.x -= align == Align::centre ? total / 2 : total;
  while (!text.empty()) {
    const Letter& letter = letter_for(take_character(text));
    list.draw(letter.sprite, pen + letter.offset, color);
    pen.x += letter.advance;
  }
  return total;
}

const Lettering::Letter& Lettering::letter_for(char32_t character) const {
  const auto [entry, is_new] = letters_.try_emplace(character);
  if (is_new) {
    const Glyph glyph = art_->glyph(character, px_, weight_);
    entry->second = {Sprite(glyph.bitmap), glyph.offset, glyph.advance};
  }
  return entry->second;
}

}  // namespace lull

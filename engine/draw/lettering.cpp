#include "engine/draw/lettering.hpp"

#include "engine/core/unicode.hpp"

namespace lull {
namespace {

/// Whether each code point is a whole character of the built-in font, so no shaping is needed.
bool is_western(std::string_view text) {
  constexpr char32_t soft_hyphen = 0xad;
  while (!text.empty()) {
    const char32_t c = take_code_point(text);
    if (c > 0xff ? c != U'–' && c != U'…' : c == soft_hyphen || c == U'\r') return false;
  }
  return true;
}

}  // namespace

Lettering::Lettering(Fonts& fonts, double px, Weight weight)
    : fonts_(&fonts), px_(std::max(1, round_to_int(px))), weight_(weight) {}

template <typename Visit>
void Lettering::for_each_letter(std::string_view text, Visit visit) const {
  if (is_western(text)) {
    while (!text.empty()) visit(letter_for(take_code_point(text)));
  } else {
    for (const Letter& letter : line_for(text).letters) visit(letter);
  }
}

int Lettering::width(std::string_view text) const {
  int sum = 0;
  for_each_letter(text, [&](const Letter& letter) { sum += letter.advance; });
  return sum;
}

std::vector<Extent> Lettering::extents(std::string_view text) const {
  if (!is_western(text)) return line_for(text).extents;
  std::vector<Extent> extents;
  int x = 0;
  for_each_letter(text, [&](const Letter& letter) {
    extents.push_back({x, x + letter.advance});
    x += letter.advance;
  });
  return extents;
}

int Lettering::draw(DrawList& list, std::string_view text, Point pen, Color color,
                    Align align) const {
  const int total = width(text);
  if (align != Align::left) pen.x -= align == Align::centre ? total / 2 : total;
  for_each_letter(text, [&](const Letter& letter) {
    list.draw(letter.sprite, pen + letter.offset,
              letter.colored ? Color{255, 255, 255, color.a} : color);
    pen.x += letter.advance;
  });
  return total;
}

const Lettering::Letter& Lettering::letter_for(char32_t character) const {
  const auto [entry, is_new] = letters_.try_emplace(character);
  if (is_new) {
    const Glyph glyph = fonts_->glyph(character, px_, weight_);
    entry->second = {Sprite(glyph.bitmap), glyph.offset, glyph.advance};
  }
  return entry->second;
}

const Lettering::Line& Lettering::line_for(std::string_view text) const {
  if (const auto kept = lines_.find(text); kept != lines_.end()) return kept->second;
  constexpr std::size_t most_kept = 10'000;
  if (kept_in_lines_ >= most_kept) {
    lines_.clear();
    kept_in_lines_ = 0;
  }
  Line line{{}, std::vector<Extent>(characters_of(text).size())};
  int left = 0;
  for (const Piece& piece : fonts_->pieces(text, px_, weight_)) {
    const Glyph& glyph = piece.glyph;
    line.letters.push_back({Sprite(glyph.bitmap), glyph.offset, glyph.advance, glyph.colored});
    int x = piece.right_to_left ? left + glyph.advance : left;
    for (std::size_t i = 0; i < piece.widths.size(); ++i) {
      const int end = x + (piece.right_to_left ? -piece.widths[i] : piece.widths[i]);
      line.extents[piece.first + i] = {x, end};
      x = end;
    }
    left += glyph.advance;
  }
  kept_in_lines_ += line.extents.size();
  return lines_.emplace(text, std::move(line)).first->second;
}

}  // namespace lull

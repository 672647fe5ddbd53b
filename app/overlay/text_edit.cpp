#include "app/overlay/text_edit.hpp"

#include "engine/core/text.hpp"

namespace lull {

TextEdit::TextEdit(std::string_view text)
    : characters_(to_utf32(text)), cursor_(characters_.size()) {}

std::string TextEdit::text() const { return to_utf8(characters_); }

std::string TextEdit::selection() const {
  return to_utf8(characters_.substr(selection_begin(), selection_end() - selection_begin()));
}

void TextEdit::move_to(std::size_t position, bool selecting) {
  cursor_ = std::min(position, characters_.size());
  if (!selecting) anchor_ = cursor_;
}

void TextEdit::insert(std::string_view text) {
  // Longer than any setting allows, so that a refusal follows, but short enough to draw.
  constexpr std::size_t longest = 4096;
  const std::size_t begin = selection_begin();
  characters_.erase(begin, selection_end() - begin);
  const std::u32string added =
      to_utf32(text).substr(0, longest - std::min(longest, characters_.size()));
  characters_.insert(begin, added);
  move_to(begin + added.size(), false);
}

bool TextEdit::press(const Input& key) {
  const bool selected = cursor_ != anchor_;
  if (key.key == Key::left || key.key == Key::right) {
    const bool forwards = key.key == Key::right;
    const std::size_t edge = forwards ? selection_end() : selection_begin();
    move_to(selected && !key.shift ? edge : neighbour(forwards, key.control), key.shift);
  } else if (key.key == Key::home || key.key == Key::end) {
    move_to(key.key == Key::home ? 0 : characters_.size(), key.shift);
  } else if (key.key == Key::backspace || key.key == Key::erase) {
    if (!selected) move_to(neighbour(key.key == Key::erase, key.control), true);
    insert("");
  } else if (key.key == letter('a') && key.control) {
    anchor_ = 0;
    cursor_ = characters_.size();
  } else {
    return false;
  }
  return true;
}

std::size_t TextEdit::neighbour(bool forwards, bool by_word) const {
  const std::size_t end = forwards ? characters_.size() : 0;
  const auto within_word = [&](std::size_t at) {
    return std::u32string_view(U" ,/\\\n").find(characters_[at - 1]) == std::u32string_view::npos;
  };
  std::size_t at = cursor_;
  while (at != end) {
    at = forwards ? at + 1 : at - 1;
    if (!by_word || at == end || !within_word(at)) break;
  }
  return at;
}

}  // namespace lull

// The text of a field, with its cursor and selection. Positions count what a reader sees as one
// character.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "engine/core/unicode.hpp"
#include "engine/scene/input.hpp"

namespace lull {

class TextEdit {
 public:
  TextEdit() = default;

  /// Starts with all the text selected.
  explicit TextEdit(std::string_view text) {
    insert(text);
    anchor_ = 0;
  }

  const std::string& text() const { return text_; }
  std::size_t length() const { return starts_.size() - 1; }

  std::string selection() const {
    const std::size_t begin = starts_[selection_begin()];
    return text_.substr(begin, starts_[selection_end()] - begin);
  }

  std::size_t cursor() const { return cursor_; }
  std::size_t selection_begin() const { return std::min(cursor_, anchor_); }
  std::size_t selection_end() const { return std::max(cursor_, anchor_); }

  void move_to(std::size_t position, bool selecting) {
    cursor_ = std::min(position, length());
    if (!selecting) anchor_ = cursor_;
  }

  /// Replaces the selection.
  void insert(std::string_view text) {
    // This limit, in code points, is above every setting's own. So text that is too long for a
    // setting gets an error, and is not silently cut.
    constexpr std::size_t longest = 4096;
    const std::size_t begin = starts_[selection_begin()];
    text_.erase(begin, selection().size());
    const std::string added = to_utf8(to_utf32(text).substr(0, longest - to_utf32(text_).size()));
    text_.insert(begin, added);

    // What is added may join a neighbour, as an accent or a skin tone does.
    starts_ = {0};
    for (const std::string_view character : characters_of(text_))
      starts_.push_back(starts_.back() + character.size());
    move_to(std::ranges::lower_bound(starts_, begin + added.size()) - starts_.begin(), false);
  }

  /// Handles an editing key. Returns false for any other key.
  bool press(const Input& key) {
    const bool selected = cursor_ != anchor_;
    if (key.key == Key::left || key.key == Key::right) {
      const bool forwards = key.key == Key::right;
      const std::size_t edge = forwards ? selection_end() : selection_begin();
      move_to(selected && !key.shift ? edge : neighbour(forwards, key.control), key.shift);
    } else if (key.key == Key::home || key.key == Key::end) {
      move_to(key.key == Key::home ? 0 : length(), key.shift);
    } else if (key.key == Key::backspace || key.key == Key::erase) {
      if (!selected) move_to(neighbour(key.key == Key::erase, key.control), true);
      insert("");
    } else if (key.key == letter('a') && key.control) {
      anchor_ = 0;
      cursor_ = length();
    } else {
      return false;
    }
    return true;
  }

 private:
  /// The position to which an arrow key moves the cursor.
  std::size_t neighbour(bool forwards, bool by_word) const {
    const std::size_t end = forwards ? length() : 0;
    const auto within_word = [&](std::size_t at) {
      return std::string_view(" ,/\\\n").find(text_[starts_[at - 1]]) == std::string_view::npos;
    };
    std::size_t at = cursor_;
    while (at != end) {
      at = forwards ? at + 1 : at - 1;
      if (!by_word || at == end || !within_word(at)) break;
    }
    return at;
  }

  std::string text_;
  std::vector<std::size_t> starts_{0};  ///< the first byte of each character, and then the end
  std::size_t cursor_ = 0;
  std::size_t anchor_ = 0;
};

}  // namespace lull

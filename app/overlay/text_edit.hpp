// The text of a field, with its cursor and selection. Positions count what a reader sees as one
// character.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "engine/scene/input.hpp"

namespace lull {

class TextEdit {
 public:
  TextEdit() = default;
  /// All selected.
  explicit TextEdit(std::string_view text);

  const std::string& text() const { return text_; }
  std::size_t length() const { return starts_.size() - 1; }
  std::string selection() const;
  std::size_t cursor() const { return cursor_; }
  std::size_t selection_begin() const { return std::min(cursor_, anchor_); }
  std::size_t selection_end() const { return std::max(cursor_, anchor_); }

  void move_to(std::size_t position, bool selecting);
  /// Replaces the selection.
  void insert(std::string_view text);
  /// False for a key that has nothing to do with editing.
  bool press(const Input& key);

 private:
  /// Where an arrow key leads.
  std::size_t neighbour(bool forwards, bool by_word) const;

  std::string text_;
  std::vector<std::size_t> starts_{0};  ///< the first byte of each character, and then the end
  std::size_t cursor_ = 0;
  std::size_t anchor_ = 0;
};

}  // namespace lull

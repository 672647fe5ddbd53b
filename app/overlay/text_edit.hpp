// The text of a field, with its cursor and selection. Positions count characters, not bytes.
#pragma once

#include <algorithm>
#include <string>

#include "engine/scene/input.hpp"

namespace lull {

class TextEdit {
 public:
  TextEdit() = default;
  /// All selected.
  explicit TextEdit(std::string_view text);

  const std::u32string& characters() const { return characters_; }
  std::string text() const;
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

  std::u32string characters_;
  std::size_t cursor_ = 0;
  std::size_t anchor_ = 0;
};

}  // namespace lull

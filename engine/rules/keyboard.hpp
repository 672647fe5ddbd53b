// What a key means on any keyboard layout. Every backend follows these rules.
#pragma once

#include "engine/scene/input.hpp"

namespace lull {

/// What a layout has on a key, without any modifier. Each is 0 where there is none.
struct KeyCap {
  char32_t character = 0;
  char32_t qwerty_letter = 0;   ///< what a US keyboard has in this place
  char32_t character_on_f = 0;  ///< what this layout has in the place of QWERTY's F
};

/// A layout without Latin letters still needs Q and Ctrl+S, so its letter keys count by their
/// places. The key's own character can't tell: Greek and Hebrew have a punctuation mark on Q, as
/// Dvorak has. The place of F has a letter in every layout.
constexpr Key key_of(const KeyCap& cap) {
  constexpr char32_t last_ascii = 0x7f;
  if (cap.character_on_f > last_ascii && cap.qwerty_letter != 0) return letter(cap.qwerty_letter);
  return cap.character <= last_ascii ? letter(cap.character) : Key::none;
}

}  // namespace lull

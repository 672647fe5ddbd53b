// Decides which `Key` a physical key stands for, on any keyboard layout and window system.
#pragma once

#include "engine/scene/input.hpp"

namespace lull {

/// The characters of one physical key, without any modifier. A field is 0 if there is none.
struct KeyCap {
  char32_t character = 0;
  char32_t qwerty_letter = 0;   ///< what a US keyboard has in this place
  char32_t character_on_f = 0;  ///< what this layout has in the place of QWERTY's F
};

/// Shortcuts such as Q must work on a layout without Latin letters, so there a key means its QWERTY
/// letter. Such a layout is recognised by its F key, which is always a letter. Testing the pressed
/// key would fail: Greek and Hebrew have punctuation on Q, but so has Dvorak, a Latin layout.
constexpr Key key_of(const KeyCap& cap) {
  constexpr char32_t last_ascii = 0x7f;
  if (cap.character_on_f > last_ascii && cap.qwerty_letter != 0) return letter(cap.qwerty_letter);
  return cap.character <= last_ascii ? letter(cap.character) : Key::none;
}

}  // namespace lull

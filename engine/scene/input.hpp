// The user's input, in a form that does not depend on any window system.
#pragma once

#include <bitset>
#include <string>

#include "engine/core/geometry.hpp"

namespace lull {

/// A key that types a character has that character's value, in lower case. The rest are named here.
enum class Key : char32_t {
  none = 0,
  backspace = U'\b',
  tab = U'\t',
  enter = U'\r',
  escape = 0x1b,
  space = U' ',
  erase = 0x7f,
  left = 0x110000,
  right,
  up,
  down,
  home,
  end,
  page_up,
  page_down,
  f11,
  f12,
};

constexpr Key letter(char32_t character) { return static_cast<Key>(character); }

struct Input {
  enum class Type {
    pointer_moved,
    pointer_pressed,  ///< a mouse button or a finger
    pointer_released,
    wheel_turned,
    key_pressed,
    key_released,
    text_typed,
    button_pressed,  ///< on a controller
    file_dropped,
    activity,  ///< the desktop saw some input, and does not say what it was or which window got it
  };

  Type type = Type::pointer_moved;
  Vec2 position{};   ///< of the pointer, in logical pixels
  double wheel = 0;  ///< notches, positive away from the user
  Key key = Key::none;
  bool repeat = false;  ///< the key was already down
  bool steers = false;  ///< the key lies where W, A, S or D does, whatever its letter
  bool shift = false;
  bool control = false;  ///< Command on a Mac
  bool alt = false;
  std::string text{};  ///< what was typed, or the dropped path

  /// Whether this is pointer input, and so has a `position`.
  bool is_of_pointer() const {
    return type == Type::pointer_moved || type == Type::pointer_pressed ||
           type == Type::pointer_released;
  }
};

/// What a player, or an autopilot, can do to a playable scene.
struct Controls {
  Vec2 move{};  ///< −1 … 1 on each axis
  bool fire = false;
  bool operator==(const Controls&) const = default;
};

/// A bit for each key or pointer button that is down, in the window system's own numbering.
using HeldKeys = std::bitset<768>;

}  // namespace lull

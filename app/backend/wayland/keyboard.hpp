// Translates the events of a seat's keyboard into `Input`.
#pragma once

#include <xkbcommon/xkbcommon.h>

#include <functional>

#include "app/backend/wayland/focus.hpp"
#include "engine/core/handle.hpp"
#include "engine/scene/input.hpp"

namespace lull::wayland {

/// Receives input. Pointer input comes with its surface, and has a position in the surface's units.
using InputSink = std::function<void(wl_surface*, Input)>;

/// Wayland leaves key repeat to the client, and this class does none, as nobody types in a saver or
/// a kiosk. So a key that was held before our window opened never counts as pressed.
class Keyboard {
 public:
  Keyboard(wl_seat& seat, InputSink sink, FocusKeeper& focus);
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;

  const HeldKeys& held() const { return held_; }

 private:
  void read_keymap(int file, std::size_t size);
  void on_enter(const wl_array& keys);
  void on_key(xkb_keycode_t code, bool pressed);
  /// The character that the key gives without any modifier, or 0.
  char32_t character_on(xkb_keycode_t code) const;
  bool is_held(const char* modifier) const;

  InputSink sink_;
  FocusKeeper* focus_;
  HeldKeys held_;
  HeldKeys held_on_entry_;
  Owned<wl_keyboard> keyboard_;
  Handle<xkb_state, xkb_state_unref> state_;
};

}  // namespace lull::wayland

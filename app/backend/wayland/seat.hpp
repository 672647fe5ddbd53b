// Reports input from a seat: one user's pointer, touchscreen and keyboard, which may come and go.
#pragma once

#include <optional>

#include "app/backend/wayland/keyboard.hpp"
#include "app/desktop/wayland/registry.hpp"

namespace lull::wayland {

/// Always hides the cursor over our surfaces: only the saver and the kiosk get pointer input, and
/// neither shows a cursor. A touch is reported as pointer input.
class Seat {
 public:
  /// `entry_is_exact` says that the position in a pointer's enter event can be trusted.
  Seat(const Registry& registry, const Global& global, InputSink sink, FocusKeeper* focus,
       bool entry_is_exact);
  Seat(const Seat&) = delete;
  Seat& operator=(const Seat&) = delete;

  std::uint32_t name() const { return name_; }
  bool has_keyboard() const { return keyboard_.has_value(); }
  HeldKeys held() const { return keyboard_ ? buttons_ | keyboard_->held() : buttons_; }

 private:
  /// Where the pointer or a finger is.
  struct Place {
    wl_surface* surface = nullptr;
    Vec2 position;
  };

  void follow_devices(std::uint32_t capabilities);
  void take_pointer();
  void take_touch();
  void report(Input::Type type, const Place& place) const;

  std::uint32_t name_;
  InputSink sink_;
  FocusKeeper* focus_;
  bool entry_is_exact_;
  Owned<wl_seat> seat_;
  Owned<wl_pointer> pointer_;
  Owned<wl_touch> touch_;
  std::optional<Keyboard> keyboard_;
  Place pointer_place_;
  HeldKeys buttons_;
};

}  // namespace lull::wayland

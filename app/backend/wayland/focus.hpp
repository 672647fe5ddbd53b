// Keeps the keyboard focus on the covers (the saver's or kiosk's window over each monitor), and
// detects when they never received it.
#pragma once

#include <optional>
#include <span>

#include "app/desktop/wayland/protocols.hpp"
#include "engine/core/time.hpp"

namespace lull::wayland {

class MonitorWindow;

class FocusKeeper {
 public:
  explicit FocusKeeper(bool lockers_are_layers) : lockers_are_layers_(lockers_are_layers) {}

  void cover_opened() {
    has_entered_ = false;
    waiting_since_.reset();
  }
  void keyboard_entered() {
    has_entered_ = true;
    has_just_entered_ = true;
    surface_left_ = nullptr;
  }
  void keyboard_left(const wl_surface* surface) {
    surface_left_ = surface;
    has_left_ = true;
  }

  /// Makes the next `keep` leave the keyboard where it has gone.
  void let_go() { surface_left_ = nullptr; }
  void keep(std::span<MonitorWindow* const> windows, bool has_keyboard, Nanos now);

  /// Whether the covers have waited in vain for the keyboard focus, as when an application's open
  /// menu keeps it. Only the user opens menus, so one can only have opened before the covers. A
  /// later loss of focus does not count: whatever won't give the focus back then belongs to the
  /// compositor, and shows above the covers.
  bool keyboard_never_came(Nanos now) const;

 private:
  bool lockers_are_layers_;
  bool has_entered_ = false;       ///< since the last cover opened
  bool has_just_entered_ = false;  ///< since the last call of `keep`
  /// When the covers showed and began to wait for the keyboard.
  std::optional<Nanos> waiting_since_;
  const wl_surface* surface_left_ = nullptr;  ///< null once the keyboard has come back
  /// Whether the focus has left a cover since the last call of `keep`, even if it has come back.
  bool has_left_ = false;
  Nanos claimed_at_{};
  Nanos restacked_at_{};
  std::optional<Nanos> restack_at_;
};

}  // namespace lull::wayland

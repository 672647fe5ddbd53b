// What to do when a compositor takes the keyboard from a cover.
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

  void keyboard_entered() { surface_left_ = nullptr; }
  void keyboard_left(const wl_surface* surface) {
    surface_left_ = surface;
    has_left_ = true;
  }

  void keep(std::span<MonitorWindow* const> windows, Nanos now);

 private:
  bool lockers_are_layers_;
  const wl_surface* surface_left_ = nullptr;  ///< unless the keyboard has come back
  bool has_left_ = false;                     ///< since the last look, even if it has
  Nanos claimed_at_{};
  Nanos restacked_at_{};
  std::optional<Nanos> restack_at_;
};

}  // namespace lull::wayland

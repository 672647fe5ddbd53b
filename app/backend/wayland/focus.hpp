// What to do when a compositor takes the pointer or the keyboard from a cover.
#pragma once

#include <optional>
#include <span>

#include "app/backend/wayland/protocols.hpp"
#include "engine/core/time.hpp"

namespace lull::wayland {

class MonitorWindow;

/// The surface that each device has left, unless it has entered one of ours since.
struct LostFocus {
  const wl_surface* pointer = nullptr;
  const wl_surface* keyboard = nullptr;
};

class FocusKeeper {
 public:
  /// For the seats to fill in.
  LostFocus& lost() { return lost_; }
  void keep(std::span<MonitorWindow* const> windows, Nanos now);

 private:
  LostFocus lost_;
  std::optional<Nanos> pointer_lost_at_;
  Nanos keyboard_claimed_at_{};
};

}  // namespace lull::wayland

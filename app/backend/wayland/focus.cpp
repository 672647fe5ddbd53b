#include "app/backend/wayland/focus.hpp"

#include "app/backend/wayland/window.hpp"

namespace lull::wayland {

void FocusKeeper::keep(std::span<MonitorWindow* const> windows, Nanos now) {
  constexpr std::chrono::milliseconds patience(500);
  const auto window_of = [&](const wl_surface* surface) {
    const auto found = std::ranges::find(windows, surface, &MonitorWindow::surface);
    return found == windows.end() || (*found)->is_closed() ? nullptr : *found;
  };

  // Before Sway 1.8 a screen locker is a layer too, and lies beneath a cover that came first. Only
  // the pointer's going tells of it. A new monitor may take the pointer too, but just for a moment.
  MonitorWindow* const without_pointer = window_of(lost_.pointer);
  if (without_pointer == nullptr) {
    pointer_lost_at_.reset();
  } else if (!pointer_lost_at_) {
    pointer_lost_at_ = now;
  } else if (now - *pointer_lost_at_ > patience) {
    lost_.pointer = nullptr;
    without_pointer->ask_to_close();
  }

  // KWin hands the keyboard to a window that opens beneath a cover. Another cover may want it too.
  MonitorWindow* const without_keyboard = window_of(lost_.keyboard);
  if (without_keyboard != nullptr && now - keyboard_claimed_at_ > patience) {
    lost_.keyboard = nullptr;
    keyboard_claimed_at_ = now;
    without_keyboard->claim_keyboard();
  }
}

}  // namespace lull::wayland

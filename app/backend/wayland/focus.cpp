#include "app/backend/wayland/focus.hpp"

#include "app/backend/wayland/window.hpp"

namespace lull::wayland {

void FocusKeeper::keep(std::span<MonitorWindow* const> windows, Nanos now) {
  constexpr std::chrono::milliseconds moment(500);

  // KWin hands the keyboard to a window that opens beneath a cover. Another cover may want it too.
  const auto left = std::ranges::find(windows, surface_left_, &MonitorWindow::surface);
  if (left != windows.end() && now - claimed_at_ > moment) {
    surface_left_ = nullptr;
    claimed_at_ = now;
    (*left)->place().claim_keyboard();
  }

  // Before Sway 1.8 a screen locker is a layer too, and a later layer lies beneath an earlier one.
  // The keyboard stirs as a locker starts, so then the covers become the later ones. That may stir
  // it again.
  if (std::exchange(has_left_, false) && lockers_are_layers_ && !restack_at_ &&
      now - restacked_at_ > moment)
    restack_at_ = now + moment;
  if (restack_at_ && now >= *restack_at_) {
    restack_at_.reset();
    restacked_at_ = now;
    for (const MonitorWindow* window : windows) window->place().restack();
  }
}

}  // namespace lull::wayland

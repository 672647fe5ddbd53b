#include "app/backend/wayland/focus.hpp"

#include "app/backend/wayland/window.hpp"

namespace lull::wayland {
namespace {

/// How long a compositor is given to move the keyboard focus.
constexpr std::chrono::milliseconds focus_delay(500);

}  // namespace

bool FocusKeeper::keyboard_never_came(Nanos now) const {
  return !has_entered_ && waiting_since_ && now - *waiting_since_ > focus_delay;
}

void FocusKeeper::keep(std::span<MonitorWindow* const> windows, bool has_keyboard, Nanos now) {
  if (!has_keyboard || windows.empty()) {
    waiting_since_.reset();
  } else if (!waiting_since_ && std::ranges::all_of(windows, &MonitorWindow::has_been_painted)) {
    waiting_since_ = now;
  }

  if (has_just_entered_) {
    has_just_entered_ = false;
    for (const MonitorWindow* window : windows) window->place().end_claim();
  }
  // Take the focus back, since KWin and Mutter give it to any window that opens. Claims are spaced
  // out, because another window that covers the screen may be claiming it too.
  if (surface_left_ != nullptr && !windows.empty() && now - claimed_at_ > focus_delay) {
    const auto left = std::ranges::find(windows, surface_left_, &MonitorWindow::surface);
    surface_left_ = nullptr;
    claimed_at_ = now;
    (left == windows.end() ? windows.front() : *left)->claim_keyboard();
  }

  // Before Sway 1.8 a screen locker is a layer too, and a newer layer lies beneath an older one, so
  // our windows would hide it. They lose the focus as a locker starts, and are then restacked as
  // the newest. Restacking may move the focus again, which must not cause another restack.
  if (has_left_ && lockers_are_layers_ && !restack_at_ && now - restacked_at_ > focus_delay)
    restack_at_ = now + focus_delay;
  has_left_ = false;
  if (restack_at_ && now >= *restack_at_) {
    restack_at_.reset();
    restacked_at_ = now;
    for (const MonitorWindow* window : windows) window->place().restack();
  }
}

}  // namespace lull::wayland

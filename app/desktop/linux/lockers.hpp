// Finds the system's own screen lockers.
#pragma once

#include <string>
#include <vector>

#include "app/desktop/linux/services.hpp"
#include "app/desktop/linux/x11.hpp"

namespace lull::desktop {

/// A locker is a D-Bus service, or a program if `bus` is null.
struct Locker {
  Bus* bus = nullptr;
  BusObject service{};
  std::vector<std::string> command{};

  /// Asks for the lock, and does not wait for it.
  void request_lock() const;
};

/// Returns the ways to lock this session, the best first, or throws if there is none. The lockers
/// must not outlive the buses. `x11` is null on Wayland.
std::vector<Locker> find_lockers(Bus& session, Bus& system, const X11* x11);

/// Whether a locker with no D-Bus service, such as i3lock or swaylock, hides the screen.
bool locker_program_is_up(const X11* x11);

/// Whether a program is running that would take X11's idle time, or a display that is powered off,
/// as the sign to start its saver or to lock, whatever Lull has asked of the desktop.
bool saver_follows_x11();

}  // namespace lull::desktop

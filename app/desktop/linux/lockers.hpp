// Finds the system's own screen lockers.
#pragma once

#include <string>
#include <vector>

#include "app/desktop/linux/services.hpp"
#include "app/desktop/linux/x11.hpp"

namespace lull::desktop {

/// A service on a bus, or else a program.
struct Locker {
  Bus* bus = nullptr;
  BusObject service{};
  std::vector<std::string> command{};

  /// It does not wait for the lock.
  void ask() const;
};

/// The ways to lock this session, the best first. They must not outlive the buses. Throws with the
/// reason if there is none. `x11` is null on Wayland.
std::vector<Locker> find_lockers(Bus& session, Bus& system, const X11* x11);

/// Whether a locker that is on no bus, such as i3lock or swaylock, hides the screen.
bool locker_program_is_up(const X11* x11);

}  // namespace lull::desktop

// Finds the system's own screen lockers.
#pragma once

#include <functional>
#include <vector>

#include "app/desktop/linux/services.hpp"
#include "app/desktop/linux/x11.hpp"

namespace lull::desktop {

/// It does not wait for the lock.
using AskForLock = std::function<void()>;

/// The ways to lock this session, the best first. They must not outlive the buses. Throws with the
/// reason if there is none. `x11` is null on Wayland.
std::vector<AskForLock> find_lockers(Bus& session, Bus& system, const X11* x11);

/// Whether a locker that is on no bus, such as i3lock or swaylock, hides the screen.
bool locker_program_is_up(const X11* x11);

}  // namespace lull::desktop

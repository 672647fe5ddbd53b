// Keeps `lock-after` for a saver that has ended while the user is still away: by `exit-after`,
// behind the desktop's own saver, or to uncover a window that keeps the keyboard.
#pragma once

#include "app/base/warnings.hpp"
#include "engine/rules/lock_timer.hpp"

namespace lull {

/// Waits, with no window, until the timer rings, and then locks the session. The user's return or a
/// signal ends the wait.
void lock_unless_user_returns(const LockTimer& timer, Warnings& warnings);

/// A failure is a warning.
void lock_now(Warnings& warnings);

}  // namespace lull

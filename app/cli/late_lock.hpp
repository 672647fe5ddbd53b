// Keeps the lock's time for a saver that has ended while the user is still away: by `exit-after`,
// by an error, behind the desktop's own saver, or to uncover a window that keeps the keyboard.
#pragma once

#include "app/run/saver_mode.hpp"

namespace lull {

/// Waits, with no window, until `lock-after` is over, and locks the session. Meanwhile it starts
/// the desktop's own saver on time, if the cover has delayed that. It returns at once where neither
/// is needed, and early at the user's return or a signal.
void finish_duty(const SaverDuty& duty, Warnings& warnings);

/// A failure is a warning.
void lock_now(Warnings& warnings);

}  // namespace lull

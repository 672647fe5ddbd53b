// Lets a process wait for signals and for file descriptors at the same time.
#pragma once

#include <chrono>
#include <csignal>
#include <optional>
#include <span>

namespace lull::os {

/// A "nudge" tells another Lull process that something it depends on, such as a setting, has
/// changed. A process that has not called `catch_nudges` ignores this signal.
inline constexpr int nudge_signal = SIGURG;

/// From now on, a nudge and a child's end cut `wait_to_read` short, as an interrupt does.
void catch_nudges();
/// Whether a nudge has come since the last call.
bool take_nudge();

/// Waits until a file is readable, a signal is caught, or the timeout passes. A signal that was
/// caught since the last call counts too. Negative descriptors are ignored.
void wait_to_read(std::span<const int> files, std::optional<std::chrono::milliseconds> timeout);

}  // namespace lull::os

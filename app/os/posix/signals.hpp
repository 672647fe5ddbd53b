// Signals as something to wait for, beside files.
#pragma once

#include <chrono>
#include <csignal>
#include <optional>
#include <span>

namespace lull::os {

/// Tells a process that something it follows has changed. One that does not listen ignores it.
inline constexpr int nudge_signal = SIGURG;

/// From now on, a nudge and a child's end cut `wait_to_read` short, as an interrupt does.
void catch_nudges();
/// Whether one has come since the last call.
bool take_nudge();

/// Until one of the files has something to read, a signal is caught, or that time is over. A signal
/// that was caught since the last call counts too. A negative file is none.
void wait_to_read(std::span<const int> files, std::optional<std::chrono::milliseconds> longest);

}  // namespace lull::os

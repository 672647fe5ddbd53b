// Detects when the user is away, for `lull watch`, the command that then starts the screensaver.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "engine/rules/watch_policy.hpp"

namespace lull::desktop {

class IdleMonitor {
 public:
  virtual ~IdleMonitor() = default;

  /// Sets how long the user must give no input to count as absent.
  virtual void set_idle_time(std::chrono::milliseconds time) = 0;
  virtual Absence absence() = 0;
  /// From now on, `wait` also ends when the user has done nothing for this shorter time.
  virtual void watch_for_pauses(std::chrono::milliseconds time) = 0;
  /// Like `absence`, but for the time that was given to `watch_for_pauses`.
  virtual Absence pause() = 0;
  /// Whether something, such as a video, has asked that no screensaver start.
  virtual bool is_inhibited() = 0;

  /// Returns when the user leaves or returns, a child process ends or a signal is caught. It may
  /// return sooner.
  virtual void wait(std::optional<std::chrono::milliseconds> timeout) = 0;

  /// Whether the user has turned Lull's screensaver on, or changed its time, since the last call.
  virtual bool switch_was_set() { return false; }
  /// Publishes a warning for `lull status` to show. An empty one clears it.
  virtual void publish_warning(const std::string& /*warning*/) {}
};

/// The new monitor replaces any `lull watch` that is running on this display. Throws on a desktop
/// that does not report when the user is idle.
std::unique_ptr<IdleMonitor> open_idle_monitor();

}  // namespace lull::desktop

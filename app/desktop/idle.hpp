// What `lull watch` needs of the desktop.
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

  /// How long without input makes the user absent.
  virtual void set_idle_time(std::chrono::milliseconds time) = 0;
  virtual Absence absence() = 0;
  /// From now on, `wait` also ends when the user has done nothing for this shorter time.
  virtual void watch_for_pauses(std::chrono::milliseconds time) = 0;
  /// Counted as absences are.
  virtual Absence pause() = 0;
  /// Whether something, such as a video, has asked that no screensaver start.
  virtual bool is_inhibited() = 0;

  /// Ends when the user goes or comes, a child process ends or a signal is caught, and maybe
  /// sooner.
  virtual void wait(std::optional<std::chrono::milliseconds> longest) = 0;

  /// Whether the screensaver's switch has been set since the last call.
  virtual bool switch_was_set() { return false; }
  /// For the switch's status to tell of. Empty for none.
  virtual void report_trouble(const std::string& /*trouble*/) {}
};

/// It takes the place of a watcher that is running on this display. Throws on a desktop that does
/// not tell when the user is idle.
std::unique_ptr<IdleMonitor> open_idle_monitor();

}  // namespace lull::desktop

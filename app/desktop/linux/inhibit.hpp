// Wakes the display, and keeps it awake, by way of D-Bus.
#pragma once

#include <chrono>
#include <memory>

namespace lull::desktop {

/// Inhibits idling until it is destroyed. It never blocks the caller, and never ends a lock.
class WakingInhibit {
 public:
  WakingInhibit();

  /// Other inhibits should wait for this. KWin ignores activity while it is inhibited, so it would
  /// count the user as idle for good, and the display would never sleep again.
  bool has_woken() const;

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace lull::desktop

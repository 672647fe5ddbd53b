// Wakes the display, and keeps it awake, by way of D-Bus.
#pragma once

#include "app/desktop/linux/bus.hpp"
#include "engine/core/background.hpp"
#include "engine/core/time.hpp"

namespace lull::desktop {

/// Inhibits idling until it is destroyed. It never blocks the caller, and never ends a lock.
class WakingInhibit {
 public:
  explicit WakingInhibit(Background& background);

  /// Other inhibits should wait for this. KWin ignores activity while it is inhibited, so it would
  /// count the user as idle for good, and the display would never sleep again.
  bool has_woken() const;

 private:
  /// The job's result keeps the connection open, since the desktop ends the inhibit when it closes.
  Job<std::unique_ptr<Bus>> job_;
  Nanos deadline_;
};

}  // namespace lull::desktop

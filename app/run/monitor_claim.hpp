// Keeps a kiosk off the monitor that Lull's window is on, so that its settings can be changed.
#pragma once

#include "app/run/run.hpp"

namespace lull {

class MonitorClaim {
 public:
  /// From now on the window claims its monitor while it is in use.
  void begin(Nanos now) {
    last_use_ = now;
    next_poll_ = {};
  }
  void note_use(Nanos now) {
    if (last_use_) last_use_ = now;
  }

  void update(const Run& run, Nanos now) {
    using namespace std::chrono_literals;
    if (!last_use_ || now < next_poll_) return;
    next_poll_ = now + 500ms;
    // A window that someone has left open must not stay on a public screen.
    const bool is_forgotten = now - *last_use_ > 5min;
    const std::string monitor = run.windows().monitor_name(0);
    if (is_forgotten || monitor != monitor_) lock_.reset();
    monitor_ = monitor;
    if (!is_forgotten && !lock_) lock_ = run.services().claim(desktop::job_of_window_on(monitor));
  }

 private:
  std::optional<Nanos> last_use_;
  Nanos next_poll_{};
  std::string monitor_;
  std::unique_ptr<os::Lock> lock_;
};

}  // namespace lull

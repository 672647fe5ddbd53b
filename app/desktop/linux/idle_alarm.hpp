// An alarm by which the window system reports that the user has left or returned.
#pragma once

#include <chrono>
#include <memory>

#include "app/desktop/linux/bus.hpp"
#include "engine/rules/watch_policy.hpp"

namespace lull::desktop {

class IdleAlarm {
 public:
  virtual ~IdleAlarm() = default;

  /// Sets the idle time. The user counts as present again until the system reports otherwise.
  virtual void set(std::chrono::milliseconds idle_time) = 0;
  /// Processes what the window system has sent. Throws once the window system has gone.
  virtual void read() = 0;
  /// The socket to wait on after `read`.
  virtual int descriptor() const = 0;
  /// Must be given each message from the session bus.
  virtual void take(const BusMessage& /*message*/) {}

  Absence absence() const { return counter_.absence(); }

 protected:
  AbsenceCounter counter_;
};

/// Opens the kind of alarm that this session supports, or throws. It must not outlive the bus.
std::unique_ptr<IdleAlarm> open_idle_alarm(Bus& session);

// The three kinds of alarm. The last two are for Wayland, and return null where unsupported.
std::unique_ptr<IdleAlarm> open_x11_idle_alarm();
std::unique_ptr<IdleAlarm> open_protocol_idle_alarm();
std::unique_ptr<IdleAlarm> open_mutter_idle_alarm(Bus& session);

}  // namespace lull::desktop

// The window system's word that the user has gone, or come back.
#pragma once

#include <chrono>
#include <memory>

#include "app/desktop/linux/bus.hpp"
#include "engine/rules/watch_policy.hpp"

namespace lull::desktop {

class IdleAlarm {
 public:
  virtual ~IdleAlarm() = default;

  /// The user counts as here again, until the system says otherwise.
  virtual void set(std::chrono::milliseconds idle_time) = 0;
  /// Takes in what the window system has sent. Throws once that has gone.
  virtual void read() = 0;
  /// To wait on after `read`.
  virtual int descriptor() const = 0;
  /// Each message from the session bus.
  virtual void take(const BusMessage& /*message*/) {}

  Absence absence() const { return counter_.absence(); }

 protected:
  AbsenceCounter counter_;
};

/// Throws, with the reason, if this session has none. It must not outlive the bus.
std::unique_ptr<IdleAlarm> open_idle_alarm(Bus& session);

// Its three kinds. The last two are for Wayland, and null where they are not on offer.
std::unique_ptr<IdleAlarm> open_x11_idle_alarm();
std::unique_ptr<IdleAlarm> open_protocol_idle_alarm();
std::unique_ptr<IdleAlarm> open_mutter_idle_alarm(Bus& session);

}  // namespace lull::desktop

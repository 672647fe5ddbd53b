// Monitors requests to keep the screen on that are addressed to others: to the desktop portal,
// which is all that Firefox asks, and to an idle daemon such as Hyprland's or COSMIC's. None of
// those can be asked which requests it has received.
#pragma once

#include <set>
#include <string>

#include "app/desktop/linux/bus.hpp"

namespace lull::desktop {

/// It does not know of requests that were made before it was constructed.
class InhibitMonitor {
 public:
  /// A monitor's own connection may not send, so it makes its calls on `session`.
  explicit InhibitMonitor(Bus& session);

  /// Processes the messages that have arrived.
  void read();
  /// The socket to wait on after `read`. It is negative if the bus refused monitoring.
  int descriptor() const { return is_monitor_ ? monitor_.descriptor() : -1; }
  bool is_inhibited() const { return !portal_requests_.empty() || !callers_.empty(); }

 private:
  void take(const BusMessage& message);

  Bus* session_;
  Bus monitor_;
  bool is_monitor_;
  std::set<std::string> portal_requests_;  ///< the object paths of the open requests
  std::multiset<std::string> callers_;     ///< the idle daemon's callers, once for each request
};

}  // namespace lull::desktop

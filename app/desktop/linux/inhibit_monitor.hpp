// Hears requests to keep the screen on that are addressed to others: to the desktop portal, which
// is all that Firefox asks, and to an idle daemon such as Hyprland's or COSMIC's. None of those can
// be asked what it has been told.
#pragma once

#include <set>
#include <string>

#include "app/desktop/linux/bus.hpp"

namespace lull::desktop {

/// It sees only those requests and their ends, and only from its own start on.
class InhibitMonitor {
 public:
  /// The bus is for its own questions.
  explicit InhibitMonitor(Bus& session);

  /// Takes in what has come.
  void read();
  /// To wait on after `read`; negative if there is nothing to hear.
  int descriptor() const { return is_monitor_ ? monitor_.descriptor() : -1; }
  bool is_inhibited() const { return !portal_requests_.empty() || !callers_.empty(); }

 private:
  void take(const BusMessage& message);
  void forget(std::string_view name);

  Bus* session_;
  Bus monitor_;
  bool is_monitor_;
  std::set<std::string> portal_requests_;  ///< by their paths
  std::multiset<std::string> callers_;     ///< of the daemon, once for each request
};

}  // namespace lull::desktop

// org.freedesktop.ScreenSaver, for X11 desktops where nobody else answers it. Browsers and players
// call it to keep the screen on.
#pragma once

#include <map>
#include <string>

#include "app/desktop/linux/bus.hpp"
#include "app/desktop/linux/x11.hpp"

namespace lull::desktop {

class ScreenSaverService {
 public:
  /// It takes the service's name only if no other program is expected to, and yields it on request.
  ScreenSaverService(Bus& bus, X11& x11);
  ~ScreenSaverService();
  ScreenSaverService(const ScreenSaverService&) = delete;
  ScreenSaverService& operator=(const ScreenSaverService&) = delete;

  void take(const BusMessage& message);
  bool is_inhibited() const { return !callers_.empty(); }

 private:
  void answer(const BusMessage& call);

  Bus* bus_;
  X11* x11_;
  /// The bus name of the caller that holds each cookie.
  std::map<std::uint64_t, std::string> callers_;
  std::uint32_t last_cookie_ = 0;
};

}  // namespace lull::desktop

#include "app/desktop/linux/inhibit.hpp"

#include <thread>

#include "app/desktop/linux/bus.hpp"

namespace lull::desktop {

/// The desktop drops a caller's requests when its connection closes.
std::shared_ptr<void> inhibit_screensaver() {
  auto bus = std::make_shared<std::optional<Bus>>();
  std::thread([=] {
    bus->emplace().ask(screensaver_service, "Inhibit", {"Lull", "Running as a kiosk"});
  }).detach();
  return bus;
}

}  // namespace lull::desktop

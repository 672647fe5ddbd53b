// Wakes the display, and keeps it awake, by way of D-Bus.
#pragma once

#include "app/base/clock.hpp"
#include "app/desktop/linux/bus.hpp"
#include "app/desktop/linux/services.hpp"
#include "engine/core/background.hpp"
#include "engine/core/time.hpp"

namespace lull::desktop {

/// Does nothing on another desktop. GNOME's saver is left alone, since stopping it would unlock.
inline void set_gnomes_display_power(Bus& session, bool is_on) {
  const std::int32_t mode = is_on ? 0 : 3;
  session.call(mutter_displays, "Set",
               {mutter_displays.service, "PowerSaveMode", BusValue::variant(mode)});
}

/// Keeps the display awake while it exists. It never blocks the caller or unlocks the screen.
class WakingInhibit {
 public:
  explicit WakingInhibit(Background& background)
      : job_(background.run(wake_and_inhibit)), deadline_(steady_now() + waking_timeout) {}

  /// On Wayland, wait for this to be true before making an idle inhibitor. Otherwise KWin
  /// ignores the wake-up, counts the user as idle for good, and never lets the display sleep again.
  bool has_woken() const { return job_.is_done() || steady_now() > deadline_; }

 private:
  static constexpr std::chrono::seconds waking_timeout{2};

  static std::unique_ptr<Bus> wake_and_inhibit() {
    auto bus = std::make_unique<Bus>();
    bus->call(screensaver_service, "SimulateUserActivity");
    set_gnomes_display_power(*bus, true);  // GNOME ignores that call
    bus->call(screensaver_service, "Inhibit", {"Lull", "Running as a kiosk"});
    return bus;
  }

  /// Holds the bus connection open, because the desktop drops the request if the connection closes.
  Job<std::unique_ptr<Bus>> job_;
  Nanos deadline_;
};

}  // namespace lull::desktop

// Wakes the display, and keeps it awake, by way of D-Bus.
#pragma once

#include "app/base/clock.hpp"
#include "app/desktop/linux/bus.hpp"
#include "app/desktop/linux/services.hpp"
#include "engine/core/background.hpp"
#include "engine/core/time.hpp"

namespace lull::desktop {

/// Keeps the display awake while it exists. It never blocks the caller or unlocks the screen.
class WakingInhibit {
 public:
  explicit WakingInhibit(Background& background)
      : job_(background.run(wake_and_inhibit)), deadline_(steady_now() + waking_timeout) {}

  /// On Wayland, wait for this to be true before making an idle inhibitor. Otherwise KWin
  /// ignores the wake-up, counts the user as idle for good, and never lets the display sleep again.
  bool has_woken() const { return job_.is_done() || steady_now() > deadline_; }

 private:
  static constexpr BusObject mutter_displays{"org.gnome.Mutter.DisplayConfig",
                                             "/org/gnome/Mutter/DisplayConfig",
                                             "org.freedesktop.DBus.Properties"};

  static constexpr std::chrono::seconds waking_timeout{2};

  static std::unique_ptr<Bus> wake_and_inhibit() {
    auto bus = std::make_unique<Bus>();
    bus->call(screensaver_service, "SimulateUserActivity");
    // GNOME ignores that call, and stopping GNOME's saver would unlock the screen. So on GNOME only
    // the display's power is turned on.
    constexpr std::int32_t on = 0;
    bus->call(mutter_displays, "Set",
              {mutter_displays.service, "PowerSaveMode", BusValue::variant(on)});
    bus->call(screensaver_service, "Inhibit", {"Lull", "Running as a kiosk"});
    return bus;
  }

  /// Holds the bus connection open, because the desktop drops the request if the connection closes.
  Job<std::unique_ptr<Bus>> job_;
  Nanos deadline_;
};

}  // namespace lull::desktop

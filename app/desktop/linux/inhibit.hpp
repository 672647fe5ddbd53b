// Wakes the display, and keeps it awake, by way of D-Bus.
#pragma once

#include "app/base/clock.hpp"
#include "app/desktop/linux/bus.hpp"
#include "app/desktop/linux/services.hpp"
#include "engine/core/background.hpp"
#include "engine/core/time.hpp"

namespace lull::desktop {

/// Inhibits idling until it is destroyed. It never blocks the caller, and never ends a lock.
class WakingInhibit {
 public:
  explicit WakingInhibit(Background& background)
      : job_(background.run(wake_and_inhibit)), deadline_(steady_now() + waking_timeout) {}

  /// Other inhibits should wait for this. KWin ignores activity while it is inhibited, so it would
  /// count the user as idle for good, and the display would never sleep again.
  bool has_woken() const { return job_.is_done() || steady_now() > deadline_; }

 private:
  static constexpr BusObject mutter_displays{"org.gnome.Mutter.DisplayConfig",
                                             "/org/gnome/Mutter/DisplayConfig",
                                             "org.freedesktop.DBus.Properties"};

  static constexpr std::chrono::seconds waking_timeout{2};

  static std::unique_ptr<Bus> wake_and_inhibit() {
    auto bus = std::make_unique<Bus>();
    bus->call(screensaver_service, "SimulateUserActivity");
    // GNOME ignores that call, and deactivating its saver would unlock it, so this only powers on.
    constexpr std::int32_t on = 0;
    bus->call(mutter_displays, "Set",
              {mutter_displays.service, "PowerSaveMode", BusValue::variant(on)});
    bus->call(screensaver_service, "Inhibit", {"Lull", "Running as a kiosk"});
    return bus;
  }

  /// The job's result keeps the connection open, since the desktop ends the inhibit when it closes.
  Job<std::unique_ptr<Bus>> job_;
  Nanos deadline_;
};

}  // namespace lull::desktop

#include "app/desktop/linux/inhibit.hpp"

#include "app/base/clock.hpp"
#include "app/desktop/linux/services.hpp"

namespace lull::desktop {
namespace {

constexpr BusObject mutter_displays{"org.gnome.Mutter.DisplayConfig",
                                    "/org/gnome/Mutter/DisplayConfig",
                                    "org.freedesktop.DBus.Properties"};
constexpr std::chrono::seconds waking_timeout(2);

std::unique_ptr<Bus> wake_and_inhibit() {
  auto bus = std::make_unique<Bus>();
  bus->call(screensaver_service, "SimulateUserActivity");
  // GNOME ignores that call, and deactivating its saver would unlock it, so this only powers on.
  constexpr std::int32_t on = 0;
  bus->call(mutter_displays, "Set",
            {mutter_displays.service, "PowerSaveMode", BusValue::variant(on)});
  bus->call(screensaver_service, "Inhibit", {"Lull", "Running as a kiosk"});
  return bus;
}

}  // namespace

WakingInhibit::WakingInhibit(Background& background)
    : job_(background.run(wake_and_inhibit)), deadline_(steady_now() + waking_timeout) {}

bool WakingInhibit::has_woken() const { return job_.is_done() || steady_now() > deadline_; }

}  // namespace lull::desktop

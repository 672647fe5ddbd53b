#include "app/desktop/linux/inhibit.hpp"

#include <atomic>
#include <thread>

#include "app/desktop/linux/services.hpp"

namespace lull::desktop {
namespace {

constexpr BusObject mutter_displays{"org.gnome.Mutter.DisplayConfig",
                                    "/org/gnome/Mutter/DisplayConfig",
                                    "org.freedesktop.DBus.Properties"};
constexpr std::chrono::seconds longest_waking(2);

void wake(Bus& bus) {
  bus.call(screensaver_service, "SimulateUserActivity");
  // GNOME ignores that call, and deactivating its saver would unlock it, so this only powers on.
  constexpr std::int32_t on = 0;
  bus.call(mutter_displays, "Set",
           {mutter_displays.service, "PowerSaveMode", BusValue::variant(on)});
}

}  // namespace

struct WakingInhibit::Shared {
  std::optional<Bus> bus;  ///< the desktop drops a caller's requests when its connection closes
  std::atomic<bool> has_woken = false;
};

WakingInhibit::WakingInhibit() : shared_(std::make_shared<Shared>()) {
  std::thread([shared = shared_] {
    Bus& bus = shared->bus.emplace();
    wake(bus);
    shared->has_woken = true;
    bus.call(screensaver_service, "Inhibit", {"Lull", "Running as a kiosk"});
  }).detach();
}

bool WakingInhibit::has_woken() const {
  return shared_->has_woken || std::chrono::steady_clock::now() - start_ > longest_waking;
}

}  // namespace lull::desktop

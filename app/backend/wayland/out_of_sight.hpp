// Finds out when a wallpaper can't be seen although its compositor keeps asking for frames. GNOME
// does that with the display off, and a plug-in does it whenever its own window is drawn.
#pragma once

#include <set>

#include "app/desktop/desktop.hpp"
#include "app/desktop/linux/services.hpp"
#include "app/desktop/linux/x11.hpp"
#include "app/desktop/monitor_info.hpp"
#include "engine/core/time.hpp"

namespace lull::wayland {

class OutOfSight {
 public:
  explicit OutOfSight(bool is_on_lock_screen) : is_on_lock_screen_(is_on_lock_screen) {
    bus_.subscribe(desktop::mutter_displays.interface, "PropertiesChanged",
                   std::string(",arg0='") + desktop::mutter_displays.service + "'");
    bus_.subscribe(desktop::screensaver_service.interface, "ActiveChanged");
    ask_services();
  }

  /// It is readable when `update` should be called at once.
  int descriptor() const { return bus_.descriptor(); }

  void update(Nanos now, const std::function<std::vector<MonitorInfo>()>& monitors) {
    while (bus_.discard_messages()) ask_services();
    if (now < next_poll_) return;
    next_poll_ = now + std::chrono::seconds(1);
    x11_is_off_ = x11_ && x11_->display_is_off();
    covered_.clear();
    if (is_on_lock_screen_) return;
    for (const MonitorInfo& monitor : monitors()) {
      if (!desktop::claim(desktop::job_of_cover_on(monitor.name))) covered_.insert(monitor.name);
    }
  }

  bool hides(const std::string& monitor) const {
    return gnome_is_off_ || x11_is_off_ || is_behind_lock_ || covered_.contains(monitor);
  }

 private:
  void ask_services() {
    const desktop::BusObject& displays = desktop::mutter_displays;
    gnome_is_off_ = bus_.call_for_number(displays, "Get", {displays.service, "PowerSaveMode"}) > 0;
    is_behind_lock_ =
        !is_on_lock_screen_ && bus_.call_for_number(desktop::screensaver_service, "GetActive") == 1;
  }

  bool is_on_lock_screen_;
  desktop::Bus bus_;
  std::unique_ptr<desktop::X11> x11_ = desktop::X11::of_session();  ///< under Plasma on X11
  Nanos next_poll_{};
  bool gnome_is_off_ = false;
  bool x11_is_off_ = false;
  bool is_behind_lock_ = false;
  std::set<std::string> covered_;  ///< the monitors that Lull's own saver or kiosk covers
};

}  // namespace lull::wayland

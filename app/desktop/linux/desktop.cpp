// desktop.hpp for X11 and Wayland.
#include "app/desktop/desktop.hpp"

#include <unistd.h>

#include "app/desktop/linux/bus.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/gio.hpp"
#include "app/desktop/linux/processes.hpp"
#include "app/os/posix/lock.hpp"

namespace lull::desktop {
namespace {

constexpr BusObject portal{"org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                           "org.freedesktop.portal.Settings"};

/// Reads the portal once, and again when it starts or says that a setting has changed.
class MotionPreference {
 public:
  bool is_reduced() {
    const bool first = !bus_;
    if (first) {
      bus_.emplace().subscribe(portal.interface, "SettingChanged");
      bus_->subscribe(bus_itself.interface, "NameOwnerChanged",
                      std::string(",arg0='") + portal.service + "'");
    }
    if (first || bus_->signalled()) {
      reduced_ = bus_->ask(portal, "Read", {"org.freedesktop.appearance", "reduced-motion"}) == 1;
      unanimated_ =
          bus_->ask(portal, "Read", {"org.gnome.desktop.interface", "enable-animations"}) == 0;
    }
    // Older portals lack the standard key, but pass on GNOME's. GNOME turns that off by itself
    // where there is no GPU, so it counts only as the user's own choice.
    return reduced_ ||
           (unanimated_ &&
            gsettings_user_value("org.gnome.desktop.interface enable-animations") == "false");
  }

 private:
  std::optional<Bus> bus_;  ///< even connecting can take long
  bool reduced_ = false;
  bool unanimated_ = false;
};

}  // namespace

std::string display_name() {
  const std::string_view wayland = variable("WAYLAND_DISPLAY");
  const std::string_view x11 = variable("DISPLAY");
  // ":0" and ":0.0" are the same display.
  return std::string(wayland.empty() ? x11.substr(0, x11.find('.', x11.rfind(':'))) : wayland);
}

std::unique_ptr<os::Lock> replace_wallpaper() { return os::take_over_lock(lock_name("wallpaper")); }

std::optional<std::string> host_from_environment() {
  const std::string_view id = variable("XSCREENSAVER_WINDOW");
  return id.empty() ? std::nullopt : std::optional<std::string>(id);
}

void restore_hosts_environment() {
  constexpr const char* name = "XDG_CONFIG_HOME";
  if (const auto folder = variable_of(getppid(), name)) setenv(name, folder->c_str(), 0);
}

Question reduced_motion_question() {
  forbid_starting_a_bus();
  return [preference = std::make_shared<MotionPreference>()] { return preference->is_reduced(); };
}

}  // namespace lull::desktop

// desktop.hpp for X11 and Wayland.
#include "app/desktop/desktop.hpp"

#include <stdexcept>

#include "app/desktop/linux/bus.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/os/posix/lock.hpp"
#include "engine/core/hash.hpp"

namespace lull::desktop {
namespace {

constexpr BusObject portal{"org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                           "org.freedesktop.portal.Settings"};

/// Reads the preference once, and again when the portal says that a setting has changed.
class MotionPreference {
 public:
  bool is_reduced() {
    const bool first = !bus_;
    if (first) bus_.emplace().subscribe(portal, "SettingChanged");
    if (!first && !bus_->signalled()) return reduced_;
    // Older portals lack the standard key, but pass on GNOME's.
    return reduced_ =
               bus_->ask(portal, "Read", {"org.freedesktop.appearance", "reduced-motion"}) == 1 ||
               bus_->ask(portal, "Read", {"org.gnome.desktop.interface", "enable-animations"}) == 0;
  }

 private:
  std::optional<SessionBus> bus_;  ///< even connecting can take long
  bool reduced_ = false;
};

}  // namespace

std::string display_name() {
  const std::string_view wayland = variable("WAYLAND_DISPLAY");
  const std::string_view x11 = variable("DISPLAY");
  // ":0" and ":0.0" are the same display.
  return std::string(wayland.empty() ? x11.substr(0, x11.find('.', x11.rfind(':'))) : wayland);
}

std::unique_ptr<os::Lock> replace_wallpaper() {
  return os::take_over_lock("wallpaper-" + std::to_string(hash_text(display_name())));
}

std::optional<std::string> host_from_environment() {
  const std::string_view id = variable("XSCREENSAVER_WINDOW");
  return id.empty() ? std::nullopt : std::optional<std::string>(id);
}

Question reduced_motion_question() {
  forbid_starting_a_bus();
  return [preference = std::make_shared<MotionPreference>()] { return preference->is_reduced(); };
}

bool can_install_screensaver() { return false; }

void install_screensaver() {
  throw std::runtime_error("each Linux desktop has its own way to choose a screensaver");
}

}  // namespace lull::desktop

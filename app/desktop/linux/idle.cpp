// How long the user has been away, from GNOME's compositor or from the X server.
#include <cstdlib>
#include <stdexcept>

#include "app/desktop/desktop.hpp"
#include "app/desktop/linux/bus.hpp"
#include "app/desktop/linux/x11.hpp"

namespace lull::desktop {
namespace {

using std::chrono::milliseconds;

constexpr BusObject mutter{"org.gnome.Mutter.IdleMonitor", "/org/gnome/Mutter/IdleMonitor/Core",
                           "org.gnome.Mutter.IdleMonitor"};
constexpr BusObject gnome_session{"org.gnome.SessionManager", "/org/gnome/SessionManager",
                                  "org.gnome.SessionManager"};
constexpr BusObject power_manager{"org.freedesktop.PowerManagement",
                                  "/org/freedesktop/PowerManagement/Inhibit",
                                  "org.freedesktop.PowerManagement.Inhibit"};
constexpr std::uint32_t gnome_idle_flag = 8;

class LinuxIdleMonitor final : public IdleMonitor {
 public:
  LinuxIdleMonitor() {
    if (std::getenv("WAYLAND_DISPLAY") == nullptr) x11_ = X11::connect();
    if (!ask_idle_time()) {
      throw std::runtime_error(
          "this desktop does not say when you are idle (X11 and GNOME do); on Sway and its kin use "
          "swayidle timeout 300 'lull --saver', and on KDE have Power Management run lull --saver");
    }
  }

  /// A compositor that is restarting counts as activity.
  milliseconds idle_time() override { return ask_idle_time().value_or(milliseconds(0)); }

  bool inhibited() override {
    return bus_.ask(gnome_session, "IsInhibited", {gnome_idle_flag}) == 1 ||
           bus_.ask(power_manager, "HasInhibit") == 1 || (x11_ && x11_->saver_is_suspended());
  }

 private:
  std::optional<milliseconds> ask_idle_time() {
    if (x11_) return x11_->idle_time();
    const auto answer = bus_.ask(mutter, "GetIdletime");
    return answer ? std::optional(milliseconds(*answer)) : std::nullopt;
  }

  SessionBus bus_;
  std::unique_ptr<X11> x11_;
};

}  // namespace

std::unique_ptr<IdleMonitor> open_idle_monitor() {
  forbid_starting_a_bus();
  exit_when_x11_goes(1);
  return std::make_unique<LinuxIdleMonitor>();
}

}  // namespace lull::desktop

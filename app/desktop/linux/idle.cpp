// idle.hpp for X11 and Wayland.
#include "app/desktop/idle.hpp"

#include <array>

#include "app/desktop/desktop.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/idle_alarm.hpp"
#include "app/desktop/linux/screensaver_service.hpp"
#include "app/os/posix/lock.hpp"
#include "app/os/posix/signals.hpp"

namespace lull::desktop {
namespace {

/// MATE's and Cinnamon's have this name too.
constexpr BusObject gnome_session{"org.gnome.SessionManager", "/org/gnome/SessionManager",
                                  "org.gnome.SessionManager"};
constexpr std::uint32_t gnome_idle_flag = 8;
constexpr BusObject kde_policy{"org.kde.Solid.PowerManagement",
                               "/org/kde/Solid/PowerManagement/PolicyAgent",
                               "org.kde.Solid.PowerManagement.PolicyAgent"};
/// A download holds off only suspending, which is another flag.
constexpr std::uint32_t kde_screen_flag = 4;

class LinuxIdleMonitor final : public IdleMonitor {
 public:
  LinuxIdleMonitor() {
    if (!is_wayland_session()) x11_ = X11::connect();
    if (x11_) service_.emplace(bus_, *x11_);
    place_ = os::take_over_lock(lock_name("watch"));
  }

  void set_idle_time(std::chrono::milliseconds time) override { alarm_->set(time); }
  Absence absence() override { return alarm_->absence(); }

  bool is_inhibited() override {
    return (service_ && service_->is_inhibited()) || (x11_ && x11_->saver_is_suspended()) ||
           bus_.ask(gnome_session, "IsInhibited", {gnome_idle_flag}) == 1 ||
           bus_.ask(kde_policy, "HasInhibition", {kde_screen_flag}) == 1;
  }

  void wait(std::optional<std::chrono::milliseconds> longest) override {
    const Absence before = absence();
    read();  // what came while we waited for an answer is no longer in the files
    if (absence() != before) return;
    os::wait_to_read(std::array{bus_.descriptor(), alarm_->descriptor()}, longest);
    read();
  }

  bool switch_was_set() override { return os::take_nudge(); }
  void report_trouble(const std::string& trouble) override { place_->post(trouble); }

 private:
  void read() {
    while (const std::optional<BusMessage> message = bus_.take()) {
      alarm_->take(*message);
      if (service_) service_->take(*message);
    }
    alarm_->read();
  }

  Bus bus_;
  std::unique_ptr<IdleAlarm> alarm_ = open_idle_alarm(bus_);
  std::unique_ptr<X11> x11_;
  std::optional<ScreenSaverService> service_;
  std::unique_ptr<os::PublicLock> place_;
};

}  // namespace

std::unique_ptr<IdleAlarm> open_idle_alarm(Bus& session) {
  return is_wayland_session() ? open_wayland_idle_alarm(session) : open_x11_idle_alarm();
}

std::unique_ptr<IdleMonitor> open_idle_monitor() {
  forbid_starting_a_bus();
  exit_when_x11_goes(1);
  os::catch_nudges();
  return std::make_unique<LinuxIdleMonitor>();
}

}  // namespace lull::desktop

// idle.hpp for X11 and Wayland.
#include "app/desktop/idle.hpp"

#include <array>
#include <utility>

#include "app/desktop/desktop.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/idle_alarm.hpp"
#include "app/desktop/linux/inhibit_monitor.hpp"
#include "app/desktop/linux/screensaver_service.hpp"
#include "app/desktop/linux/services.hpp"
#include "app/os/posix/lock.hpp"
#include "app/os/posix/signals.hpp"

namespace lull::desktop {
namespace {

using std::chrono::milliseconds;

constexpr BusObject kde_policy{"org.kde.Solid.PowerManagement",
                               "/org/kde/Solid/PowerManagement/PolicyAgent",
                               "org.kde.Solid.PowerManagement.PolicyAgent"};
/// KDE's flag for inhibits that keep the screen on. A download sets only the flag against suspend.
constexpr std::uint32_t kde_screen_flag = 4;
constexpr milliseconds reconnect_interval(2000);

class LinuxIdleMonitor final : public IdleMonitor {
 public:
  LinuxIdleMonitor() {
    join_bus();
    watch_lock_ = os::take_over_lock(lock_name("watch"));
  }

  void set_idle_time(milliseconds time) override { alarm_->set(time); }
  Absence absence() override { return alarm_->absence(); }

  void watch_for_pauses(milliseconds time) override {
    if (!pause_alarm_) pause_alarm_ = open_idle_alarm(bus_);
    pause_alarm_->set(time);
  }
  Absence pause() override { return pause_alarm_ ? pause_alarm_->absence() : std::nullopt; }

  bool is_inhibited() override {
    return (service_ && service_->is_inhibited()) ||
           (inhibit_monitor_ && inhibit_monitor_->is_inhibited()) ||
           (x11_ && x11_->saver_is_suspended()) || gnome_is_inhibited(bus_) ||
           bus_.ask(kde_policy, "HasInhibition", {kde_screen_flag}) == 1;
  }

  void wait(std::optional<milliseconds> timeout) override {
    const std::pair before(absence(), pause());
    read();  // messages that arrived during a call are queued, and would not end the wait
    if (std::pair(absence(), pause()) != before) return;
    if (has_lost_bus())
      timeout = std::min(timeout.value_or(reconnect_interval), reconnect_interval);
    os::wait_to_read(std::array{bus_.descriptor(), alarm_->descriptor(),
                                inhibit_monitor_ ? inhibit_monitor_->descriptor() : -1,
                                pause_alarm_ ? pause_alarm_->descriptor() : -1},
                     timeout);
    if (has_lost_bus() && bus_.reconnect()) join_bus();
    read();
  }

  bool switch_was_set() override { return os::take_nudge(); }
  void publish_warning(const std::string& warning) override { watch_lock_->post(warning); }

 private:
  bool has_lost_bus() const { return had_bus_ && !bus_.is_connected(); }

  void join_bus() {
    if (x11_) service_.emplace(bus_, *x11_);
    // GNOME and KDE can be asked directly, and also know of requests from before our start.
    if (!desktop_is_one_of({"gnome", "kde"})) inhibit_monitor_.emplace(bus_);
  }

  void read() {
    if (inhibit_monitor_) inhibit_monitor_->read();
    while (const std::optional<BusMessage> message = bus_.take()) {
      alarm_->take(*message);
      if (pause_alarm_) pause_alarm_->take(*message);
      if (service_) service_->take(*message);
    }
    // Inhibit requests end with the bus on which they were made.
    if (has_lost_bus()) {
      service_.reset();
      inhibit_monitor_.reset();
    }
    alarm_->read();
    if (pause_alarm_) pause_alarm_->read();
  }

  Bus bus_;
  bool had_bus_ = bus_.is_connected();
  std::unique_ptr<IdleAlarm> alarm_ = open_idle_alarm(bus_);
  std::unique_ptr<IdleAlarm> pause_alarm_;
  std::unique_ptr<X11> x11_ = is_wayland_session() ? nullptr : X11::connect();
  std::optional<ScreenSaverService> service_;
  std::optional<InhibitMonitor> inhibit_monitor_;
  std::unique_ptr<os::PublicLock> watch_lock_;
};

}  // namespace

std::unique_ptr<IdleAlarm> open_idle_alarm(Bus& session) {
  if (!is_wayland_session()) return open_x11_idle_alarm();
  if (auto alarm = open_protocol_idle_alarm()) return alarm;
  if (auto alarm = open_mutter_idle_alarm(session)) return alarm;
  throw std::runtime_error("this Wayland desktop does not say when you are idle");
}

std::unique_ptr<IdleMonitor> open_idle_monitor() {
  forbid_starting_a_bus();
  exit_when_x11_goes(1);
  os::catch_nudges();
  return std::make_unique<LinuxIdleMonitor>();
}

}  // namespace lull::desktop

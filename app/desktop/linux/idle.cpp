// Detects on X11 and Wayland when the user is away, and whether any program "inhibits" the
// screensaver, that is, has asked for the screen to stay on.
#include "app/desktop/idle.hpp"

#include <array>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "app/desktop/desktop.hpp"
#include "app/desktop/linux/bus.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/idle_alarm.hpp"
#include "app/desktop/linux/ini.hpp"
#include "app/desktop/linux/services.hpp"
#include "app/desktop/linux/x11.hpp"
#include "app/os/posix/lock.hpp"
#include "app/os/posix/signals.hpp"
#include "engine/core/formatted.hpp"

namespace lull::desktop {
namespace {

using std::chrono::milliseconds;

// The desktop portal passes each request to its backend, with the request's path as the first
// argument. The portal calls Close on that path when the requester cancels or exits.
constexpr const char* portal_inhibit = "org.freedesktop.impl.portal.Inhibit";
constexpr const char* portal_request = "org.freedesktop.impl.portal.Request";
constexpr int portal_flags_argument = 3;

std::string rule(const char* interface, const char* member) {
  return formatted("interface='{}',member='{}'", interface, member);
}

/// Monitors requests to keep the screen on that are addressed to others: to the desktop portal,
/// which is all that Firefox asks, and to an idle daemon such as Hyprland's or COSMIC's. Neither
/// can be asked which requests it has received. This class misses any request that was made before
/// its construction.
class InhibitMonitor {
 public:
  /// D-Bus forbids a monitoring connection to send, so this class makes its calls on `session`.
  explicit InhibitMonitor(Bus& session)
      : session_(&session),
        is_monitor_(monitor_.become_monitor(
            {rule(portal_inhibit, "Inhibit"), rule(portal_request, "Close"),
             rule(screensaver_service.interface, "Inhibit"),
             rule(screensaver_service.interface, "UnInhibit"),
             rule(bus_itself.interface, "NameOwnerChanged") + ",arg2=''"})) {}

  /// Processes the messages that have arrived.
  void read() {
    while (const std::optional<BusMessage> message = monitor_.take()) take(*message);
  }

  /// The socket to wait on after `read`. It is negative if the bus refused monitoring.
  int descriptor() const { return is_monitor_ ? monitor_.descriptor() : -1; }
  bool is_inhibited() const { return !portal_requests_.empty() || !callers_.empty(); }

 private:
  void take(const BusMessage& message) {
    const std::vector<std::string_view> texts = message.texts();
    const std::string first_text(texts.empty() ? "" : texts[0]);
    const std::string sender(message.sender());
    if (message.is(portal_inhibit, "Inhibit")) {
      if ((message.number_at(portal_flags_argument).value_or(0) & inhibit_idle_flag) != 0)
        portal_requests_.insert(first_text);
    } else if (message.is(portal_request, "Close")) {
      portal_requests_.erase(std::string(message.path()));
    } else if (message.is(screensaver_service.interface, "Inhibit")) {
      // If the service is absent, the caller never withdraws its request, so it is not counted.
      if (session_->owner_of(screensaver_service.service)) callers_.insert(sender);
    } else if (message.is(screensaver_service.interface, "UnInhibit")) {
      callers_.extract(sender);
    } else if (message.is(bus_itself.interface, "NameOwnerChanged")) {
      // A client or service that has left the bus takes its requests with it.
      if (first_text == portal_with(portal_inhibit).service) portal_requests_.clear();
      if (first_text == screensaver_service.service) callers_.clear();
      callers_.erase(first_text);
    }
  }

  Bus* session_;
  Bus monitor_;
  bool is_monitor_;
  std::set<std::string> portal_requests_;  ///< the object paths of the open requests
  std::multiset<std::string> callers_;     ///< the idle daemon's callers, once for each request
};

constexpr const char* description = R"(<node>
  <interface name="org.freedesktop.ScreenSaver">
    <method name="Inhibit">
      <arg name="application_name" type="s" direction="in"/>
      <arg name="reason_for_inhibit" type="s" direction="in"/>
      <arg name="cookie" type="u" direction="out"/>
    </method>
    <method name="UnInhibit"><arg name="cookie" type="u" direction="in"/></method>
    <method name="SimulateUserActivity"/>
  </interface>
</node>)";

/// light-locker exits if org.freedesktop.ScreenSaver is taken, leaving the session with no locker.
bool light_locker_starts_at_login() {
  constexpr const char* entry = "autostart/light-locker.desktop";
  const std::string own = config_text(entry);
  return autostart_entry_is_on(own.empty() ? config_text(entry, "/etc/xdg") : own);
}

/// Whether the desktop provides org.freedesktop.ScreenSaver, even if that has not started yet.
bool desktop_has_the_service(Bus& bus) {
  const auto startable = bus.call(bus_itself, "ListActivatableNames");
  return desktop_is_one_of({"gnome", "kde", "x-cinnamon"}) || light_locker_starts_at_login() ||
         (startable && std::ranges::count(startable->texts(), screensaver_service.service) > 0);
}

/// Provides the org.freedesktop.ScreenSaver service on X11 desktops that lack it. Browsers and
/// video players call this service to keep the screen on.
class ScreenSaverService {
 public:
  /// Takes the service's name unless another program is expected to, and allows a later takeover.
  ScreenSaverService(Bus& bus, X11& x11) : bus_(&bus), x11_(&x11) {
    if (desktop_has_the_service(bus)) return;
    bus.subscribe(bus_itself.interface, "NameOwnerChanged", ",arg2=''");
    constexpr std::uint32_t allow_replacement = 1;
    bus.call(bus_itself, "RequestName", {screensaver_service.service, allow_replacement});
  }

  ~ScreenSaverService() {
    if (is_inhibited()) x11_->suspend_saver(false);
  }

  ScreenSaverService(const ScreenSaverService&) = delete;
  ScreenSaverService& operator=(const ScreenSaverService&) = delete;

  void take(const BusMessage& message) {
    const bool was_inhibited = is_inhibited();
    if (message.is_call()) {
      answer(message);
    } else if (message.sender() == bus_itself.service) {
      // Another program now owns the name, so the UnInhibit calls will go there.
      if (message.is(bus_itself.interface, "NameLost")) callers_.clear();
      if (message.is(bus_itself.interface, "NameOwnerChanged")) {
        std::erase_if(callers_,
                      [&](const auto& entry) { return entry.second == message.texts().at(0); });
      }
    }
    // A caller relies on our answer, so Lull must also suspend the X server's own blanking.
    if (is_inhibited() != was_inhibited) x11_->suspend_saver(is_inhibited());
  }

  bool is_inhibited() const { return !callers_.empty(); }

 private:
  void answer(const BusMessage& call) {
    const char* const interface = screensaver_service.interface;
    if (call.path() != screensaver_service.path && call.path() != "/ScreenSaver") {
      bus_->refuse(call);
    } else if (call.is(interface, "Inhibit")) {
      callers_[++last_cookie_] = call.sender();
      bus_->answer(call, {last_cookie_});
    } else if (call.is(interface, "UnInhibit")) {
      callers_.erase(call.number().value_or(0));
      bus_->answer(call);
    } else if (call.is(interface, "SimulateUserActivity")) {
      x11_->restart_idle_time();
      bus_->answer(call);
    } else {
      call.is("org.freedesktop.DBus.Introspectable", "Introspect")
          ? bus_->answer(call, {description})
          : bus_->refuse(call);
    }
  }

  Bus* bus_;
  X11* x11_;
  /// The bus name of the caller that holds each cookie.
  std::map<std::uint64_t, std::string> callers_;
  std::uint32_t last_cookie_ = 0;
};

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
           bus_.call_for_number(kde_policy, "HasInhibition", {kde_screen_flag}) == 1;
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
  std::unique_ptr<X11> x11_ = X11::of_session();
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

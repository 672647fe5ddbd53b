// The idle alarms of Wayland desktops: the standard protocol, KDE's older one, and GNOME's service.
// Each compositor holds its alarm back while a window asks for the screen to stay on.
#include <ext-idle-notify-v1.h>
#include <idle.h>

#include "app/desktop/linux/idle_alarm.hpp"
#include "app/desktop/linux/services.hpp"
#include "app/desktop/wayland/connection.hpp"
#include "app/desktop/wayland/registry.hpp"

namespace lull::desktop {
namespace {

using std::chrono::milliseconds;
using wayland::Owned;

/// Connects to the compositor even for an alarm that comes by D-Bus, to notice the session's end.
class WaylandIdleAlarm : public IdleAlarm {
 public:
  WaylandIdleAlarm() {
    if (!connection_) throw std::runtime_error("can't connect to the Wayland compositor");
  }

  void read() override { connection_->dispatch({}); }
  int descriptor() const override { return wl_display_get_fd(&connection_->display()); }

 protected:
  std::unique_ptr<wayland::Connection> connection_ = wayland::Connection::open();
};

class ProtocolAlarm final : public WaylandIdleAlarm {
 public:
  bool is_offered() const { return seat_ && (standard_ || older_); }

  void set(milliseconds idle_time) override {
    static constexpr auto gone = [](void* data, auto*) {
      static_cast<AbsenceCounter*>(data)->set_away(true);
    };
    static constexpr auto back = [](void* data, auto*) {
      static_cast<AbsenceCounter*>(data)->set_away(false);
    };
    static constexpr ext_idle_notification_v1_listener standard_listener{gone, back};
    static constexpr org_kde_kwin_idle_timeout_listener older_listener{gone, back};
    const auto time = static_cast<std::uint32_t>(idle_time.count());
    counter_.set_away(false);
    if (standard_) {
      notification_ = {
          ext_idle_notifier_v1_get_idle_notification(standard_.get(), time, seat_.get()),
          ext_idle_notification_v1_destroy};
      ext_idle_notification_v1_add_listener(notification_.get(), &standard_listener, &counter_);
    } else {
      timeout_ = {org_kde_kwin_idle_get_idle_timeout(older_.get(), seat_.get(), time),
                  org_kde_kwin_idle_timeout_release};
      org_kde_kwin_idle_timeout_add_listener(timeout_.get(), &older_listener, &counter_);
    }
  }

 private:
  wayland::Registry registry_{connection_->display()};
  Owned<wl_seat> seat_ = registry_.bind(wl_seat_interface, 1, wl_seat_destroy);
  Owned<ext_idle_notifier_v1> standard_ =
      registry_.bind(ext_idle_notifier_v1_interface, 1, ext_idle_notifier_v1_destroy);
  Owned<org_kde_kwin_idle> older_ =
      registry_.bind(org_kde_kwin_idle_interface, 1, org_kde_kwin_idle_destroy);
  Owned<ext_idle_notification_v1> notification_;
  Owned<org_kde_kwin_idle_timeout> timeout_;
};

class MutterAlarm final : public WaylandIdleAlarm {
 public:
  explicit MutterAlarm(Bus& session) : bus_(&session) {
    bus_->subscribe(mutter_idle.interface, "WatchFired");
  }

  void set(milliseconds idle_time) override {
    if (idle_watch_)
      bus_->call(mutter_idle, "RemoveWatch", {static_cast<std::uint32_t>(*idle_watch_)});
    counter_.set_away(false);
    idle_ms_ = idle_time.count();
    idle_watch_ = bus_->call_for_number(mutter_idle, "AddIdleWatch", {idle_ms_});
  }

  /// Ignores other alarms' watches. A signal may be stale, so Mutter is asked for the idle time.
  void take(const BusMessage& message) override {
    if (!message.is(mutter_idle.interface, "WatchFired")) return;
    if (message.number() == idle_watch_) {
      if (!active_watch_) active_watch_ = bus_->call_for_number(mutter_idle, "AddUserActiveWatch");
    } else if (message.number() == active_watch_) {
      active_watch_.reset();
      counter_.set_away(false);
    } else {
      return;
    }
    counter_.set_away(bus_->call_for_number(mutter_idle, "GetIdletime") >= idle_ms_);
  }

 private:
  Bus* bus_;
  std::uint64_t idle_ms_ = 0;
  std::optional<std::uint64_t> idle_watch_;
  std::optional<std::uint64_t> active_watch_;  ///< Mutter removes this watch once it has fired
};

}  // namespace

std::unique_ptr<IdleAlarm> open_protocol_idle_alarm() {
  auto alarm = std::make_unique<ProtocolAlarm>();
  return alarm->is_offered() ? std::move(alarm) : nullptr;
}

std::unique_ptr<IdleAlarm> open_mutter_idle_alarm(Bus& session) {
  return session.owner_of(mutter_idle.service) ? std::make_unique<MutterAlarm>(session) : nullptr;
}

}  // namespace lull::desktop

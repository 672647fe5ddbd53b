// session.hpp for X11 and Wayland.
#include "app/desktop/session.hpp"

#include <unistd.h>

#include <optional>
#include <stdexcept>

#include "app/base/clock.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/fullscreen_inhibit.hpp"
#include "app/desktop/linux/lockers.hpp"

namespace lull::desktop {
namespace {

using namespace std::chrono_literals;

constexpr BusObject login_properties{login_session.service, login_session.path,
                                     "org.freedesktop.DBus.Properties"};

/// No one way tells of every locker, so this asks in four.
class LockState {
 public:
  LockState() {
    for (const BusObject& saver : saver_services)
      session.subscribe(saver.interface, "ActiveChanged");
    system.subscribe(login_properties.interface, "PropertiesChanged",
                     ",arg0='org.freedesktop.login1.Session'");
    ask_services();
  }

  bool is_locked() {
    if (const bool signalled = session.signalled(); system.signalled() || signalled) ask_services();
    return services_say_so_ || locker_program_is_up(x11.get());
  }

  Bus session;
  Bus system{Bus::Kind::system};
  std::unique_ptr<X11> x11 = is_wayland_session() ? nullptr : X11::connect();

 private:
  void ask_services() {
    services_say_so_ =
        system.ask(login_properties, "Get", {login_session.interface, "LockedHint"}) == 1 ||
        std::ranges::any_of(saver_services, [&](const BusObject& saver) {
          // The watcher has one of these names, and can't answer while it waits for an answer.
          const std::uint64_t own = getpid();
          return session.owner_of(saver.service).value_or(own) != own &&
                 session.ask(saver, "GetActive") == 1;
        });
  }

  bool services_say_so_ = false;
};

class LinuxSession final : public Session {
 public:
  bool is_locked() override { return state().is_locked(); }

  std::string obstacle_to_locking() override {
    try {
      lockers();
      return "";
    } catch (const std::runtime_error& error) {
      return error.what();
    }
  }

  void lock() override {
    // A service may be hiding the desktop with no password, so it is asked all the same.
    if (locker_program_is_up(state().x11.get())) return;
    for (const Locker& locker : lockers()) {
      locker.ask();
      if (wait_for_lock()) return;
    }
    throw std::runtime_error("the screen locker did not start");
  }

  void start_overdue_saver() override { inhibit_.start_overdue_saver(state().session); }
  std::optional<Nanos> delayed_saver_time() override { return inhibit_.delayed_saver_time(); }
  void start_delayed_saver() override { Bus().call(gnome_saver, "SetActive", {true}); }

 private:
  /// Even connecting can take long, so it is left to the first call.
  LockState& state() { return state_ ? *state_ : state_.emplace(); }

  std::vector<Locker> lockers() {
    return find_lockers(state().session, state().system, state().x11.get());
  }

  /// A locker can be detected a moment before it hides the screen, and may still fail then. So
  /// the lock must hold for a second.
  bool wait_for_lock() {
    constexpr Nanos poll_interval = 100ms;
    return wait_until([&] { return is_locked(); }, 10s, poll_interval) &&
           !wait_until([&] { return !is_locked(); }, 1s, poll_interval);
  }

  FullscreenInhibit inhibit_;
  std::optional<LockState> state_;
};

}  // namespace

std::shared_ptr<Session> open_session() {
  forbid_starting_a_bus();
  return std::make_shared<LinuxSession>();
}

}  // namespace lull::desktop

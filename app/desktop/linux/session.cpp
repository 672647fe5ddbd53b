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

/// No single source knows of every locker, so this checks logind, the savers' services, X11's
/// windows and the running processes.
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
    return service_reports_lock_ || locker_program_is_up(x11.get());
  }

  Bus session;
  Bus system{Bus::Kind::system};
  std::unique_ptr<X11> x11 = is_wayland_session() ? nullptr : X11::connect();

 private:
  void ask_services() {
    service_reports_lock_ =
        system.ask(login_properties, "Get", {login_session.interface, "LockedHint"}) == 1 ||
        std::ranges::any_of(saver_services, [&](const BusObject& saver) {
          // `lull watch` may own one of these names, and can't answer its own call.
          const std::uint64_t own = getpid();
          return session.owner_of(saver.service).value_or(own) != own &&
                 session.ask(saver, "GetActive") == 1;
        });
  }

  bool service_reports_lock_ = false;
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
    // An active saver service may be hiding the desktop without a password, so only a locker
    // program counts as locked here.
    if (locker_program_is_up(state().x11.get())) return;
    for (const Locker& locker : lockers()) {
      locker.request_lock();
      if (wait_for_lock()) return;
    }
    throw std::runtime_error("the screen locker did not start");
  }

  void start_overdue_saver() override { inhibit_.start_overdue_saver(state().session); }
  std::optional<Nanos> delayed_saver_time() override { return inhibit_.delayed_saver_time(); }
  void start_delayed_saver() override { Bus().call(gnome_saver, "SetActive", {true}); }

 private:
  /// Connecting can be slow, so it is put off until the first call.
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

// Locks the screen, and detects locks, on X11 and Wayland. The "cover" is Lull's fullscreen
// screensaver window. An "inhibit" is a request that keeps the desktop from going idle.
#include "app/desktop/session.hpp"

#include <unistd.h>

#include <atomic>
#include <optional>
#include <stdexcept>

#include "app/base/clock.hpp"
#include "app/desktop/linux/bus.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/gio.hpp"
#include "app/desktop/linux/lockers.hpp"
#include "app/desktop/linux/services.hpp"
#include "app/desktop/linux/x11.hpp"
#include "engine/core/time.hpp"

namespace lull::desktop {
namespace {

using namespace std::chrono_literals;

constexpr BusObject login_properties{login_session.service, login_session.path,
                                     "org.freedesktop.DBus.Properties"};

/// The desktop's saver is started this many seconds early. The cover closes once that saver shows,
/// so the inhibit has ended by the time that the desktop starts to count towards its lock.
constexpr double lead_s = 3;

Nanos gnomes_last_input(Bus& session) {
  return steady_now() -
         std::chrono::milliseconds(session.call_for_number(mutter_idle, "GetIdletime").value_or(0));
}

/// When to start GNOME's saver. Returns nothing if GNOME is set never to start it.
std::optional<Nanos> gnomes_saver_time(Nanos last_input) {
  const double delay_s =
      number_in(gsettings_value("org.gnome.desktop.session idle-delay")).value_or(0);
  return delay_s > 0 ? std::optional(last_input + to_nanos(delay_s - lead_s)) : std::nullopt;
}

bool xfce_is_overdue(Bus& session) try {
  const auto value = [](const std::string& key) {
    return xfconf_value("xfce4-screensaver /saver/" + key);
  };
  if (!session.owner_of(xfce_saver.service) || value("fullscreen-inhibit") != "true" ||
      value("enabled") == "false" || value("idle-activation/enabled") == "false")
    return false;
  const auto x11 = X11::connect();
  return x11 &&
         x11->idle_s() >= 60 * number_in(value("idle-activation/delay")).value_or(5) - lead_s;
} catch (const std::runtime_error&) {
  return false;  // without Xfconf, the fullscreen option can't be set
}

/// Keeps a cover from delaying the lock on desktops that treat any fullscreen window as a video.
/// GNOME's Caffeine extension does that by default, and Xfce's saver has an option for it.
class FullscreenInhibit {
 public:
  /// Construct this before the cover shows, so that another program's inhibit is not overridden.
  FullscreenInhibit() {
    if (!desktop_is_one_of({"gnome"})) return;
    Bus session;
    watches_gnome_ = !gnome_is_inhibited(session);
    last_input_ = gnomes_last_input(session);
  }

  // These implement the methods of `Session` that have the same names.
  void start_overdue_saver(Bus& session) {
    if (watches_gnome_) {
      last_input_ = gnomes_last_input(session);
      if (gnome_is_inhibited(session) &&
          steady_now() >= gnomes_saver_time(last_input_).value_or(Nanos::max()))
        session.post(gnome_saver, "SetActive", {true});
    }
    if (desktop_is_one_of({"xfce"}) && xfce_is_overdue(session))
      session.post(xfce_saver, "SetActive", {true});
  }

  /// Closing the cover ends its inhibit, which makes GNOME restart its idle time and so lock late.
  std::optional<Nanos> delayed_saver_time() const {
    if (!watches_gnome_) return std::nullopt;
    constexpr std::chrono::milliseconds tolerance(300);
    Bus session;
    const bool is_delayed =
        gnome_is_inhibited(session) || gnomes_last_input(session) > last_input_.load() + tolerance;
    return is_delayed && session.call_for_number(gnome_saver, "GetActive") == 0
               ? gnomes_saver_time(last_input_)
               : std::nullopt;
  }

 private:
  bool watches_gnome_ = false;
  std::atomic<Nanos> last_input_{};  ///< as GNOME last reported it while the cover showed
};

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
    if (const bool had_any = session.discard_messages(); system.discard_messages() || had_any)
      ask_services();
    return service_reports_lock_ || locker_program_is_up(x11.get());
  }

  Bus session;
  Bus system{Bus::Kind::system};
  std::unique_ptr<X11> x11 = X11::of_session();

 private:
  void ask_services() {
    service_reports_lock_ = system.call_for_number(login_properties, "Get",
                                                   {login_session.interface, "LockedHint"}) == 1 ||
                            std::ranges::any_of(saver_services, [&](const BusObject& saver) {
                              // `lull watch` may own one of these names, and can't answer its own
                              // call.
                              const std::uint64_t own = getpid();
                              return session.owner_of(saver.service).value_or(own) != own &&
                                     session.call_for_number(saver, "GetActive") == 1;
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

  void close_overview(Nanos unused_for) override {
    Bus& bus = state().session;
    if (desktop_is_one_of({"gnome"}) && gnomes_overview_is_open(bus) &&
        steady_now() - gnomes_last_input(bus) >= unused_for)
      close_gnomes_overview(bus);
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

// Whether the screen is locked. No one way tells of every locker, so this asks in four.
#include <unistd.h>

#include <array>

#include "app/desktop/desktop.hpp"
#include "app/desktop/linux/bus.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/processes.hpp"
#include "app/desktop/linux/x11.hpp"

namespace lull::desktop {
namespace {

/// Each is "active" while it hides the desktop, whether or not it would ask for a password.
constexpr std::array<BusObject, 5> lockers{{
    screensaver_service,
    {"org.gnome.ScreenSaver", "/org/gnome/ScreenSaver", "org.gnome.ScreenSaver"},
    {"org.cinnamon.ScreenSaver", "/org/cinnamon/ScreenSaver", "org.cinnamon.ScreenSaver"},
    {"org.mate.ScreenSaver", "/org/mate/ScreenSaver", "org.mate.ScreenSaver"},
    {"org.xfce.ScreenSaver", "/org/xfce/ScreenSaver", "org.xfce.ScreenSaver"},
}};

constexpr BusObject login_session{"org.freedesktop.login1", "/org/freedesktop/login1/session/auto",
                                  "org.freedesktop.DBus.Properties"};

class SessionLock {
 public:
  SessionLock() {
    for (const BusObject& locker : lockers) session_.subscribe(locker.interface, "ActiveChanged");
    system_.subscribe(login_session.interface, "PropertiesChanged",
                      ",arg0='org.freedesktop.login1.Session'");
    if (!is_wayland_session()) x11_ = X11::connect();
    ask_services();
  }

  bool is_locked() {
    if (const bool signalled = session_.signalled(); system_.signalled() || signalled)
      ask_services();
    if (services_say_so_) return true;
    if (x11_) return x11_->has_locker();
    // Wayland tells no client of a lock. These programs run for just as long as theirs lasts.
    return !desktop_is_one_of({"gnome", "kde"}) &&
           find_process({"swaylock", "hyprlock", "gtklock", "waylock"});
  }

 private:
  void ask_services() {
    services_say_so_ =
        system_.ask(login_session, "Get", {"org.freedesktop.login1.Session", "LockedHint"}) == 1 ||
        std::ranges::any_of(lockers, [&](const BusObject& locker) {
          // The watcher has one of these names, and can't answer while it waits for an answer.
          const std::uint64_t own = getpid();
          return session_.owner_of(locker.service).value_or(own) != own &&
                 session_.ask(locker, "GetActive") == 1;
        });
  }

  Bus session_;
  Bus system_{Bus::Kind::system};
  std::unique_ptr<X11> x11_;
  bool services_say_so_ = false;
};

}  // namespace

Question lock_question() {
  return [lock = std::make_shared<std::optional<SessionLock>>()] {
    return (*lock ? **lock : lock->emplace()).is_locked();
  };
}

}  // namespace lull::desktop

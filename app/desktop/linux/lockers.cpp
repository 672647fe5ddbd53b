#include "app/desktop/linux/lockers.hpp"

#include <stdexcept>

#include "app/desktop/desktop.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/gio.hpp"
#include "app/desktop/linux/ini.hpp"
#include "app/desktop/linux/processes.hpp"

namespace lull::desktop {
namespace {

using Names = std::vector<std::string_view>;

/// Each of these programs locks the screen as it starts, and exits when the user unlocks.
const Names wayland_programs{"swaylock", "hyprlock", "gtklock", "waylock"};
const Names x11_programs{"xsecurelock", "i3lock", "slock"};

void require(bool condition, const char* otherwise) {
  if (!condition) throw std::runtime_error(otherwise);
}

/// Returns nothing if the desktop has no locker. Throws if its locker would ask for no password.
std::optional<Locker> desktops_own_locker(Bus& session) {
  if (session.owner_of(mutter_idle.service) && find_process({"gnome-shell"})) {
    require(session.owner_of("org.gnome.Shell.ScreenShield").has_value(),
            "GNOME can lock the screen only if you log in by GDM");
    require(gsettings_value("org.gnome.desktop.lockdown disable-lock-screen") != "true",
            "GNOME's lock screen is turned off");
    return Locker{&session, gnome_saver};
  }
  if (session.owner_of("org.kde.screensaver")) {
    require(ini_value(config_text("kscreenlockerrc"), "[Daemon]", "RequirePassword") != "false",
            "KDE's lock screen is set to need no password");
    return Locker{&session, screensaver_service};
  }
  if (session.owner_of(xfce_saver.service)) {
    require(xfconf_value("xfce4-screensaver /lock/enabled") != "false",
            "Xfce's lock screen is turned off");
    return Locker{&session, xfce_saver};
  }
  if (session.owner_of(mate_saver.service)) {
    require(gsettings_value("org.mate.lockdown disable-lock-screen") != "true",
            "MATE's lock screen is turned off");
    return Locker{&session, mate_saver};
  }
  // Cinnamon's saver need not be running, because the call starts it.
  if (desktop_is_one_of({"x-cinnamon"})) return Locker{&session, cinnamon_saver};
  if (session.owner_of(gnome_saver.service)) return Locker{&session, gnome_saver};
  return std::nullopt;
}

/// Looks for known lockers' processes, because logind can't tell if any hears its lock requests.
bool something_listens_to_logind() {
  const std::optional<pid_t> swayidle = find_process({"swayidle"});
  return (swayidle && std::ranges::count(command_of(*swayidle), "lock") > 0) ||
         find_process({"xss-lock", "light-locker", "hypridle", "cosmic-greeter"});
}

}  // namespace

void Locker::request_lock() const {
  if (bus == nullptr) return start_program(command);
  const bool takes_message = std::string_view(service.service) == cinnamon_saver.service;
  takes_message ? bus->post(service, "Lock", {""}) : bus->post(service, "Lock");
}

std::vector<Locker> find_lockers(Bus& session, Bus& system, const X11* x11) {
  if (const std::optional<Locker> own = desktops_own_locker(session)) return {*own};
  if (x11 != nullptr && x11->has_xscreensaver())
    return {Locker{.command = {"xscreensaver-command", "--lock"}}};

  std::vector<Locker> all;
  if (system.owner_of(login_session.service) && something_listens_to_logind())
    all.push_back(Locker{&system, login_session});
  for (const std::string_view name : x11 != nullptr ? x11_programs : wayland_programs) {
    if (has_program(std::string(name))) all.push_back({.command = {std::string(name)}});
  }
  require(!all.empty(), x11 != nullptr ? "no screen locker, such as i3lock, is installed"
                                       : "no screen locker, such as swaylock, is installed");
  return all;
}

bool saver_follows_x11() {
  // The system keeps only the first 15 letters of a program's name.
  return find_process({"xss-lock", "xautolock", "xidlehook", "light-locker", "xscreensaver",
                       "xfce4-screensav", "mate-screensave", "cinnamon-screen"})
      .has_value();
}

/// Wayland does not report a lock to its clients, so there this searches for the locker's process.
bool locker_program_is_up(const X11* x11) {
  if (x11 != nullptr) return x11->has_locker();
  if (desktop_is_one_of({"gnome", "kde"})) return false;
  Names names = wayland_programs;
  names.emplace_back("swaylock-plugin");  // Lull never starts it, since it needs a command
  return find_process(names).has_value();
}

}  // namespace lull::desktop

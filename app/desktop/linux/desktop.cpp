// Implements desktop.hpp (programs, preferences and the display's name) for X11 and Wayland.
#include "app/desktop/desktop.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "app/base/clock.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/gio.hpp"
#include "app/desktop/linux/processes.hpp"
#include "app/desktop/linux/services.hpp"
#include "app/desktop/linux/x11.hpp"
#include "app/desktop/wayland/connection.hpp"
#include "app/os/posix/lock.hpp"

namespace lull::desktop {
namespace {

/// libwayland's next connection is the file with this number. It then removes the variable.
constexpr const char* handed_socket_variable = "WAYLAND_SOCKET";

constexpr BusObject portal = portal_with("org.freedesktop.portal.Settings");

/// Asks the desktop portal about reduced motion, and asks again after the portal has started or has
/// announced a changed setting.
class MotionPreference {
 public:
  bool is_reduced() {
    const bool first = !bus_;
    if (first) {
      bus_.emplace().subscribe(portal.interface, "SettingChanged");
      bus_->subscribe(bus_itself.interface, "NameOwnerChanged",
                      std::string(",arg0='") + portal.service + "'");
    }
    if (first || bus_->discard_messages()) {
      reduced_ = bus_->call_for_number(portal, "Read",
                                       {"org.freedesktop.appearance", "reduced-motion"}) == 1;
      unanimated_ = bus_->call_for_number(
                        portal, "Read", {"org.gnome.desktop.interface", "enable-animations"}) == 0;
    }
    // Older portals lack the standard key, but pass on GNOME's. GNOME turns animations off by
    // itself where there is no GPU, so that key counts only if the user has set it.
    return reduced_ ||
           (unanimated_ &&
            gsettings_user_value("org.gnome.desktop.interface enable-animations") == "false");
  }

 private:
  std::optional<Bus> bus_;  ///< connected at the first call, because connecting can be slow
  bool reduced_ = false;
  bool unanimated_ = false;
};

}  // namespace

std::string display_name() {
  const std::string_view wayland = variable("WAYLAND_DISPLAY");
  const std::string_view x11 = variable("DISPLAY");
  // ":0" and ":0.0" are the same display.
  return std::string(wayland.empty() ? x11.substr(0, x11.find('.', x11.rfind(':'))) : wayland);
}

std::unique_ptr<os::Lock> replace_wallpaper() { return os::take_over_lock(lock_name("wallpaper")); }

std::unique_ptr<os::Lock> replace_plug_in_wallpaper() {
  return os::take_over_lock(lock_name(plug_in_wallpaper_job));
}

bool has_handed_socket() { return !variable(handed_socket_variable).empty(); }

void connect_to_plug_in(const std::string& socket) {
  close_inherited_files();
  unsetenv(handed_socket_variable);
  const wayland::Owned<wl_display> display(wl_display_connect(socket.c_str()),
                                           wl_display_disconnect);
  if (!display)
    throw std::system_error(errno, std::generic_category(), "can't reach the plug-in's socket");
  const int file = fcntl(wl_display_get_fd(display.get()), F_DUPFD_CLOEXEC, 0);
  setenv(handed_socket_variable, std::to_string(file).c_str(), 1);
}

std::unique_ptr<os::Lock> become_kiosk_keeper() {
  return os::take_over_lock(lock_name(kiosk_keeper_job));
}

Query desktop_runs_query() {
  // A compositor's socket is the user's own, and KWin comes back on it after a crash.
  if (is_wayland_session()) return [] { return wayland::Connection::open() != nullptr; };
  // An X server's number goes to the next server, which may be another user's. So stay connected.
  exit_when_x11_goes(0);
  return [x11 = std::shared_ptr(X11::connect())] {
    if (x11) x11->wait_for_server();
    return x11 != nullptr;
  };
}

std::optional<std::string> host_from_environment() {
  const std::string_view id = variable("XSCREENSAVER_WINDOW");
  return id.empty() ? std::nullopt : std::optional<std::string>(id);
}

void restore_hosts_environment() {
  for (const char* name : {"XDG_CONFIG_HOME", "XDG_STATE_HOME"}) {
    if (const auto folder = variable_of(getppid(), name)) setenv(name, folder->c_str(), 0);
  }
}

Query reduced_motion_query() {
  forbid_starting_a_bus();
  return [preference = std::make_shared<MotionPreference>()] { return preference->is_reduced(); };
}

void make_way_for_cover() {
  if (!desktop_is_one_of({"gnome"})) return;
  Bus bus;
  if (!gnomes_overview_is_open(bus)) return;
  close_gnomes_overview(bus);
  wait_until([&] { return !gnomes_overview_is_open(bus); }, std::chrono::seconds(3));
}

bool has_program(const std::string& name) { return !programs_named(name).empty(); }

void start_program(std::vector<std::string> command) {
  const std::vector<fs::path> found = programs_named(command.at(0));
  if (found.empty()) throw std::runtime_error(command[0] + " is not installed");
  command[0] = found[0];
  start_detached(std::move(command));
}

}  // namespace lull::desktop

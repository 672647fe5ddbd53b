// When each desktop blanks or locks the screen by itself. The times are those on mains power.
#include "app/desktop/linux/bus.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/gio.hpp"
#include "app/desktop/linux/ini.hpp"
#include "app/desktop/linux/methods/methods.hpp"
#include "app/desktop/linux/processes.hpp"
#include "app/desktop/linux/x11.hpp"
#include "engine/core/text.hpp"

namespace lull::desktop {
namespace {

double gsettings_number(const std::string& key) {
  return number_in(gsettings_value(key)).value_or(0);
}

std::optional<double> ini_number(std::string_view text, std::string_view heading,
                                 std::string_view key) {
  return parse_number(ini_value(text, heading, key).value_or(""));
}

double kde_lock_s() {
  const std::string text = config_text("kscreenlockerrc");
  if (ini_value(text, "[Daemon]", "Autolock") == "false") return 0;
  return 60 * ini_number(text, "[Daemon]", "Timeout").value_or(5);
}

double kde_standby_s() {
  if (variable("KDE_SESSION_VERSION") == "5") {
    return ini_number(config_text("powermanagementprofilesrc"), "[AC][DPMSControl]", "idleTime")
        .value_or(0);
  }
  const std::string text = config_text("powerdevilrc");
  if (ini_value(text, "[AC][Display]", "TurnOffDisplayWhenIdle") == "false") return 0;
  return ini_number(text, "[AC][Display]", "TurnOffDisplayIdleTimeoutSec").value_or(600);
}

/// Its command line has "timeout SECONDS COMMAND" for each thing that it does.
void add_swayidle(std::vector<Blanking>& all) {
  const std::optional<pid_t> process = find_process({"swayidle"});
  const std::vector<std::string> words =
      process ? command_of(*process) : std::vector<std::string>();
  for (std::size_t i = 2; i < words.size(); ++i) {
    const auto mentions = [&](const char* word) {
      return words[i].find(word) != std::string::npos;
    };
    if (words[i - 2] == "timeout" &&
        std::ranges::any_of(std::array{"lock", "dpms", "power", "suspend"}, mentions))
      all.push_back(
          {"swayidle blanks or locks the screen", parse_number(words[i - 1]).value_or(0)});
  }
}

}  // namespace

std::vector<Blanking> power_saving() {
  std::vector<Blanking> all;
  if (const auto x11 = is_wayland_session() ? nullptr : X11::connect())
    all.push_back({"the X server turns the display off", 1.0 * x11->standby_time_s()});
  if (desktop_is_one_of({"kde"})) all.push_back({"KDE turns the display off", kde_standby_s()});
  if (desktop_is_one_of({"mate"})) {
    all.push_back({"MATE turns the display off",
                   gsettings_number("org.mate.power-manager sleep-display-ac")});
  }
  if (desktop_is_one_of({"x-cinnamon"})) {
    all.push_back(
        {"Cinnamon turns the display off",
         gsettings_number("org.cinnamon.settings-daemon.plugins.power sleep-display-ac")});
  }
  return all;
}

std::vector<Blanking> all_blanking() {
  std::vector<Blanking> all = power_saving();
  if (is_wayland_session()) {
    add_swayidle(all);
  } else if (const auto x11 = X11::connect()) {
    all.push_back({"the X server blanks the screen", 1.0 * x11->blanking_time_s()});
  }
  if (desktop_is_one_of({"kde"})) all.push_back({"KDE locks the screen", kde_lock_s()});
  if (desktop_is_one_of({"gnome"}))
    all.push_back(
        {"GNOME blanks the screen", gsettings_number("org.gnome.desktop.session idle-delay")});
  if (desktop_is_one_of({"x-cinnamon"})) {
    all.push_back({"Cinnamon starts its own screensaver",
                   gsettings_number("org.cinnamon.desktop.session idle-delay")});
  }
  for (const auto& [host, service, title] :
       {std::tuple{&mate_method, "org.mate.ScreenSaver", "MATE"},
        std::tuple{&xfce_method, "org.xfce.ScreenSaver", "Xfce"}}) {
    if (Bus().owner_of(service))
      all.push_back({std::string(title) + " starts its own screensaver", *host()->idle_s()});
  }
  return all;
}

}  // namespace lull::desktop

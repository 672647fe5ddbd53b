// When each desktop blanks or locks the screen by itself. The times are those on mains power.

#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/gio.hpp"
#include "app/desktop/linux/ini.hpp"
#include "app/desktop/linux/methods/methods.hpp"
#include "app/desktop/linux/processes.hpp"
#include "app/desktop/linux/services.hpp"
#include "app/desktop/linux/x11.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"

namespace lull::desktop {
namespace {

using Action = IdleStep::Action;

double gsettings_number(const std::string& key) {
  return number_in(gsettings_value(key)).value_or(0);
}

std::optional<double> ini_number(std::string_view text, std::string_view heading,
                                 std::string_view key) {
  return parse_number(ini_value(text, heading, key).value_or(""));
}

void add_kde_lock(IdleSteps& all) {
  const std::string text = config_text("kscreenlockerrc");
  if (ini_value(text, "[Daemon]", "Autolock") == "false") return;
  const double time_s = 60 * ini_number(text, "[Daemon]", "Timeout").value_or(5);
  if (time_s <= 0) return;
  // KDE's default few seconds without a password are not worth a step of their own.
  constexpr double usual_grace_s = 5;
  const double grace_s = ini_number(text, "[Daemon]", "LockGrace").value_or(usual_grace_s);
  const bool locks = ini_value(text, "[Daemon]", "Lock") != "false";
  const bool locks_later = grace_s > usual_grace_s;
  if (!locks || locks_later) all.push_back({"KDE", Action::starts_saver, time_s});
  if (locks) all.push_back({"KDE", Action::locks, locks_later ? time_s + grace_s : time_s});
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

/// An idle daemon runs the user's own commands, so what a command does is guessed from its words.
void add_command(IdleSteps& all, const char* daemon, std::string_view time,
                 std::string_view command) {
  const auto mentions = [&](const char* word) { return command.find(word) != std::string::npos; };
  if (mentions("--saver")) return;
  if (mentions("lock")) {
    all.push_back({daemon, Action::locks, parse_number(time).value_or(0)});
  } else if (std::ranges::any_of(std::array{"dpms", "power", "suspend"}, mentions)) {
    all.push_back({daemon, Action::turns_off, parse_number(time).value_or(0)});
  }
}

/// swayidle's command line and settings file have "timeout SECONDS COMMAND" for each action.
void add_swayidle(IdleSteps& all) {
  const std::optional<pid_t> process = find_process({"swayidle"});
  if (!process) return;
  const std::vector<std::string> words = command_of(*process);
  for (std::size_t i = 2; i < words.size(); ++i) {
    if (words[i - 2] == "timeout") add_command(all, "swayidle", words[i - 1], words[i]);
  }
  const std::string text = config_text("swayidle/config");
  for (const std::string_view line : split(text, '\n')) {
    const std::vector<std::string_view> parts = split(trim(line), ' ');
    if (parts.size() > 2 && parts[0] == "timeout") add_command(all, "swayidle", parts[1], line);
  }
}

/// Each block of hypridle's file has a "timeout" and an "on-timeout", in either order.
void add_hypridle(IdleSteps& all) {
  if (!find_process({"hypridle"})) return;
  const std::string text = config_text("hypr/hypridle.conf");
  for (const std::string_view block : split(text, '}')) {
    const auto value = [&](std::string_view key) {
      const std::string found = ini_value(formatted("[]\n{}", block), "[]", key).value_or("");
      return std::string(trim(split(found, '#').front()));
    };
    add_command(all, "hypridle", value("timeout"), value("on-timeout"));
  }
}

/// GNOME and Cinnamon hide the screen first, and may lock it only later.
void add_saver_and_lock(IdleSteps& all, const IdleStep& saver, const std::string& schema) {
  const bool locks = saver.after_s > 0 && gsettings_value(schema + " lock-enabled") == "true";
  const double delay_s = gsettings_number(schema + " lock-delay");
  if (!locks || delay_s > 0) all.push_back(saver);
  if (locks) all.push_back({saver.who, Action::locks, saver.after_s + delay_s});
}

}  // namespace

IdleSteps power_saving() {
  IdleSteps all;
  if (const auto x11 = X11::of_session())
    all.push_back({"the X server", Action::turns_off, 1.0 * x11->standby_time_s()});
  if (desktop_is_one_of({"kde"})) all.push_back({"KDE", Action::turns_off, kde_standby_s()});
  if (desktop_is_one_of({"mate"})) {
    all.push_back(
        {"MATE", Action::turns_off, gsettings_number("org.mate.power-manager sleep-display-ac")});
  }
  if (desktop_is_one_of({"x-cinnamon"})) {
    all.push_back(
        {"Cinnamon", Action::turns_off,
         gsettings_number("org.cinnamon.settings-daemon.plugins.power sleep-display-ac")});
  }
  return all;
}

IdleSteps desktop_idle_steps() {
  forbid_starting_a_bus();
  IdleSteps all = power_saving();
  if (desktop_is_one_of({"kde"})) {
    add_kde_lock(all);
  } else if (desktop_is_one_of({"gnome"})) {
    add_saver_and_lock(
        all, {"GNOME", Action::blanks, gsettings_number("org.gnome.desktop.session idle-delay")},
        "org.gnome.desktop.screensaver");
  } else if (desktop_is_one_of({"x-cinnamon"})) {
    add_saver_and_lock(all,
                       {"Cinnamon", Action::starts_saver,
                        gsettings_number("org.cinnamon.desktop.session idle-delay")},
                       "org.cinnamon.desktop.screensaver");
  } else if (is_wayland_session()) {
    add_swayidle(all);
    add_hypridle(all);
  }
  if (const auto x11 = X11::of_session())
    all.push_back({"the X server", Action::blanks, 1.0 * x11->blanking_time_s()});
  Bus session;
  if (session.owner_of(mate_saver.service))
    all.push_back({"MATE", Action::starts_saver, *mate_method()->idle_s()});
  if (session.owner_of(xfce_saver.service))
    all.push_back({"Xfce", Action::starts_saver, *xfce_method()->idle_s()});
  return all;
}

std::vector<std::string> desktop_settings_command() {
  if (desktop_is_one_of({"gnome"})) return {"gnome-control-center", "privacy", "screenlock"};
  if (desktop_is_one_of({"kde"})) return {"systemsettings", "kcm_screenlocker"};
  if (desktop_is_one_of({"x-cinnamon"})) return {"cinnamon-settings", "screensaver"};
  if (desktop_is_one_of({"mate"})) return mate_method()->settings_command();
  if (desktop_is_one_of({"xfce"})) return xfce_method()->settings_command();
  return {};
}

}  // namespace lull::desktop

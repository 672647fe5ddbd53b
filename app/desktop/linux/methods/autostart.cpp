// Makes Lull start at login through an XDG autostart entry: as `lull watch`, which starts the
// screensaver when the user is idle, or as the wallpaper or the kiosk. On a desktop that ignores
// such entries, the user adds a startup line instead. That line's command does nothing unless the
// entry is on.

#include "app/base/clock.hpp"
#include "app/desktop/desktop.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/idle_alarm.hpp"
#include "app/desktop/linux/ini.hpp"
#include "app/desktop/linux/methods/autostart_entry.hpp"
#include "app/desktop/linux/methods/desktop_entry.hpp"
#include "app/desktop/linux/methods/methods.hpp"
#include "app/desktop/linux/processes.hpp"
#include "app/desktop/wayland/connection.hpp"
#include "app/desktop/wayland/registry.hpp"
#include "app/os/posix/lock.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/settings/setting.hpp"

namespace lull::desktop {
namespace {

bool has_display() { return !display_name().empty(); }

struct StartupFile {
  std::string_view desktop;
  const char* socket_variable;  ///< also identifies the desktop, which XDG_CURRENT_DESKTOP may not
  const char* title;
  const char* file;
  const char* before;  ///< the text before the command
  const char* after = "";
  bool must_exist = false;
};

constexpr std::array<StartupFile, 4> startup_files{{
    {"sway", "SWAYSOCK", "Sway", "sway/config", "exec "},
    {"hyprland", "HYPRLAND_INSTANCE_SIGNATURE", "Hyprland", "hypr/hyprland.lua",
     "hl.on(\"hyprland.start\", function () hl.exec_cmd([[", "]]) end)", true},
    {"hyprland", "HYPRLAND_INSTANCE_SIGNATURE", "Hyprland", "hypr/hyprland.conf", "exec-once = "},
    {"i3", "I3SOCK", "i3", "i3/config", "exec --no-startup-id "},
}};

/// What the user must do to have the command run at login, if anything.
Report login_advice(const std::string& arguments) {
  if (!has_display() || desktop_is_one_of({"gnome", "kde", "xfce", "mate", "x-cinnamon", "lxqt",
                                           "lxde", "budgie", "pantheon", "unity", "cosmic"}))
    return {};
  const std::string command = os::shell_word(own_program().native()) + " " + arguments;
  for (const StartupFile& startup : startup_files) {
    if (!desktop_is_one_of({startup.desktop}) && variable(startup.socket_variable).empty())
      continue;
    const std::string text = config_text(startup.file);
    if (text.empty() && startup.must_exist) continue;
    if (std::ranges::any_of(split(text, '\n'), [&](std::string_view line) {
          const bool is_comment = trim(line).starts_with('#') || trim(line).starts_with("--");
          return !is_comment && line.find(arguments) != std::string_view::npos;
        }))
      return {};
    return {.advice = formatted("To keep it after you log out, add this line to {}'s config:",
                                startup.title),
            .line_to_add = startup.before + command + startup.after};
  }
  return {.advice = "If this desktop runs no autostart entries, have it run this at login:",
          .line_to_add = command};
}

class Autostart : public Method {
 public:
  /// `job` names the lock that the started Lull holds. `mode` is one of `autostart::modes`.
  Autostart(std::string job, std::string mode) : job_(std::move(job)), mode_(std::move(mode)) {}

  /// True only for Lull's entry: the user may have written another with the same file name.
  bool is_chosen() const override {
    return autostart_entry_is_on(own_text()) && autostart::is_lulls(own_text());
  }

  fs::path program() const override { return desktop_entry::program_in(own_text()); }

  void stop() const override { os::end_holder(lock_name(job_)); }

  void take_effect() const override {
    // Tell Lull on every display to reread the entry, or to exit: the entry applies to them all.
    for (const std::string& lock : os::locks_starting_with(job_ + "-"))
      is_chosen() ? os::nudge_holder(lock) : os::end_holder(lock);
    if (!is_chosen() || !has_display() || running_note()) return;
    start_detached({own_program(), mode_, "--if-enabled"});
    wait_until([&] { return running_note().has_value(); }, std::chrono::seconds(10));
  }

  Report report() const override {
    Report report = login_advice(mode_ + " --if-enabled");
    report.error = running_note().value_or(
        has_display() ? "it is not running now. Turn it off and on to start it"
                      : "there is no desktop here. It starts at your next login");
    return report;
  }

 protected:
  /// Returns nothing unless Lull is running here, and otherwise any warning that it has.
  virtual std::optional<std::string> running_note() const {
    return os::holder_note(lock_name(job_));
  }

  std::vector<Change> entry_with(std::string title, std::string idle = "") const {
    return {{{file_store, os::config_folder().value() / file()},
             autostart::with_lull(own_text(),
                                  {std::move(title), own_program(), mode_, std::move(idle)})}};
  }

  std::string own_text() const { return config_text(file()); }

 private:
  std::string file() const {
    return formatted("autostart/lull-{}.desktop", replace_all(mode_, "-", ""));
  }

  std::string job_;
  std::string mode_;
};

class Watch final : public Autostart {
 public:
  Watch() : Autostart("watch", "watch") {}

  std::string name() const override { return "watch"; }

  std::string obstacle() const override {
    try {
      Bus session;
      if (has_display()) open_idle_alarm(session);
      return "";
    } catch (const std::runtime_error& error) {
      return error.what();
    }
  }

  std::vector<Change> changes(std::optional<double> wanted_s) const override {
    if (!wanted_s) wanted_s = idle_s();
    return entry_with("Lull screensaver", wanted_s ? format_duration(*wanted_s) : "auto");
  }

  std::optional<double> idle_s() const override {
    const auto time_s =
        parse_duration(desktop_entry::value_in(own_text(), autostart::idle_key).value_or(""));
    return time_s ? std::optional(std::clamp(*time_s, shortest_idle_s, longest_idle_s))
                  : std::nullopt;
  }

  IdleSteps idle_steps() const override { return desktop_idle_steps(); }
  std::vector<std::string> settings_command() const override { return desktop_settings_command(); }
};

class Wallpaper final : public Autostart {
 public:
  Wallpaper() : Autostart("wallpaper", "--wallpaper") {}

  std::string name() const override { return "autostart"; }

  std::string obstacle() const override {
    const auto compositor = is_wayland_session() ? wayland::Connection::open() : nullptr;
    if (!compositor ||
        wayland::Registry(compositor->display()).offers(zwlr_layer_shell_v1_interface.name))
      return "";
    return "this desktop lets no program draw behind its windows";
  }

  std::vector<Change> changes(std::optional<double> /*idle_s*/) const override {
    return entry_with("Lull wallpaper");
  }

  /// The wallpaper is restarted, so that it shows the settings that are saved now.
  void take_effect() const override {
    stop();
    Autostart::take_effect();
  }

  Report report() const override {
    Report report = Autostart::report();
    if (!desktop_is_one_of({"kde"})) return report;
    const std::string obstacle = plasma_wallpaper_method()->obstacle();
    report.advice = obstacle.empty()
                        ? "It hides your icons. Turn it off and on to put it under them."
                        : formatted("It hides your icons, because {}.", obstacle);
    return report;
  }

  std::optional<double> idle_s() const override { return std::nullopt; }
};

class Kiosk final : public Autostart {
 public:
  Kiosk() : Autostart(kiosk_keeper_job, "--kiosk") {}

  std::string name() const override { return "autostart"; }
  std::string obstacle() const override { return ""; }
  std::optional<double> idle_s() const override { return std::nullopt; }

  std::vector<Change> changes(std::optional<double> /*idle_s*/) const override {
    return entry_with("Lull kiosk");
  }

 private:
  std::optional<std::string> running_note() const override {
    return kiosk_is_running() ? std::optional<std::string>("") : std::nullopt;
  }
};

}  // namespace

std::unique_ptr<Method> watch_method() { return std::make_unique<Watch>(); }
std::unique_ptr<Method> autostart_wallpaper_method() { return std::make_unique<Wallpaper>(); }

Methods kiosk_methods() {
  Methods all;
  all.push_back(std::make_unique<Kiosk>());
  return all;
}

bool watch_is_switched_on() { return Watch().is_chosen(); }

std::optional<double> switched_watch_idle_s() {
  return Watch().is_chosen() ? Watch().idle_s() : std::nullopt;
}

bool wallpaper_is_switched_on() { return Wallpaper().is_chosen(); }
bool kiosk_is_switched_on() { return Kiosk().is_chosen(); }

}  // namespace lull::desktop

// Sets up MATE's or Xfce's screensaver as the "host", the program that runs Lull. Both descend from
// GNOME's old screensaver, and differ mainly in where they keep their settings.

#include <cmath>

#include "app/desktop/linux/gio.hpp"
#include "app/desktop/linux/methods/methods.hpp"
#include "app/desktop/linux/services.hpp"
#include "app/os/path.hpp"
#include "engine/core/formatted.hpp"

namespace lull::desktop {
namespace {

/// MATE and Xfce run a saver only from a few system folders, so Lull must be installed here.
constexpr const char* installed_saver = "/usr/" LULL_SAVER_FOLDER "/lull";

struct HostDescription {
  const char* name;
  const char* title;
  const char* service;
  std::vector<Change> choice;
  std::vector<Entry> must_be_true;  ///< these are true by default
  Entry minutes;
  /// The host locks unless one of these is false. The last one means "lock when the saver runs".
  std::vector<Entry> lock_switches;
  Entry lock_minutes;
  const char* settings_program;
};

class ThemeHost final : public Host {
 public:
  explicit ThemeHost(HostDescription host) : host_(std::move(host)) {}

  std::string name() const override { return host_.name; }

  std::string obstacle() const override {
    if (!Bus().owner_of(host_.service))
      return formatted("{}'s screensaver is not running", host_.title);
    return fs::exists(installed_saver) ? "" : "Lull is not installed under /usr";
  }

  std::vector<Change> changes(std::optional<double> idle_s) const override {
    std::vector<Change> all = host_.choice;
    turn_on(host_.must_be_true, all);
    if (idle_s) all.push_back({host_.minutes, formatted("{}", possible_idle_s(*idle_s) / 60)});
    return all;
  }

  bool is_chosen() const override {
    return std::ranges::all_of(
               host_.choice,
               [](const Change& change) { return value_of(change.entry) == change.value; }) &&
           std::ranges::count(host_.must_be_true, "false", value_of) == 0;
  }

  fs::path program() const override { return installed_saver; }
  IdleSteps idle_steps() const override { return power_saving(); }

  std::string title() const override { return host_.title; }

  HostTimes times(const EntryReader& read) const override {
    const auto value = [&](const Entry& entry) {
      EntryValue own = read(entry);
      return own || entry.store != gsettings_store ? own : gsettings_default_value(entry.key);
    };
    HostTimes times{60 * number_in(value(host_.minutes)).value_or(5)};
    if (std::ranges::count(host_.lock_switches, "false", value) == 0)
      times.lock_delay_s = 60 * number_in(value(host_.lock_minutes)).value_or(0);
    return times;
  }

  double possible_idle_s(double wanted_s) const override { return 60 * std::ceil(wanted_s / 60); }

  std::vector<Change> lock_changes(std::optional<double> delay_s) const override {
    if (!delay_s) return {{host_.lock_switches.back(), "false"}};
    std::vector<Change> all{{host_.lock_minutes, formatted("{}", std::floor(*delay_s / 60))}};
    turn_on(host_.lock_switches, all);
    return all;
  }

  std::vector<std::string> settings_command() const override { return {host_.settings_program}; }

 private:
  static void turn_on(const std::vector<Entry>& switches, std::vector<Change>& changes) {
    for (const Entry& entry : switches) {
      if (value_of(entry) == "false") changes.push_back({entry, "true"});
    }
  }

  /// Falls back to the system's default value, where that is known.
  static EntryValue value_of(const Entry& entry) {
    return entry.store == gsettings_store ? gsettings_value(entry.key) : read_entry(entry);
  }

  HostDescription host_;
};

}  // namespace

std::unique_ptr<Method> mate_method() {
  const auto entry = [](const std::string& key) {
    return Entry{gsettings_store, "org.mate.screensaver " + key};
  };
  return std::make_unique<ThemeHost>(
      HostDescription{"mate",
                      "MATE",
                      mate_saver.service,
                      {{entry("themes"), "['screensavers-lull']"}, {entry("mode"), "'single'"}},
                      {entry("idle-activation-enabled")},
                      {gsettings_store, "org.mate.session idle-delay"},
                      {entry("lock-enabled")},
                      entry("lock-delay"),
                      "mate-screensaver-preferences"});
}

std::unique_ptr<Method> xfce_method() {
  const auto entry = [](const std::string& key) {
    return Entry{xfconf_store, "xfce4-screensaver /" + key};
  };
  return std::make_unique<ThemeHost>(HostDescription{
      "xfce",
      "Xfce",
      xfce_saver.service,
      {{entry("saver/themes/list"), "[<'screensavers-lull'>]"}, {entry("saver/mode"), "2"}},
      {entry("saver/enabled"), entry("saver/idle-activation/enabled")},
      entry("saver/idle-activation/delay"),
      {entry("lock/enabled"), entry("lock/saver-activation/enabled")},
      entry("lock/saver-activation/delay"),
      "xfce4-screensaver-preferences"});
}

}  // namespace lull::desktop

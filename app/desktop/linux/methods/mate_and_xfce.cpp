// MATE's and Xfce's screensavers as the host. They are of one descent, and differ in where they
// keep their settings.
#include <fmt/format.h>

#include <cmath>

#include "app/desktop/linux/bus.hpp"
#include "app/desktop/linux/gio.hpp"
#include "app/desktop/linux/methods/methods.hpp"
#include "app/os/path.hpp"

namespace lull::desktop {
namespace {

/// They run a saver only from a few folders of the system's.
constexpr const char* installed_saver = "/usr/libexec/xscreensaver/lull";

struct Facts {
  const char* name;
  const char* title;
  const char* service;
  std::vector<Change> choice;
  std::vector<Entry> must_be_true;  ///< as they are by default
  Entry minutes;
};

class ThemeHost final : public Method {
 public:
  explicit ThemeHost(Facts facts) : facts_(std::move(facts)) {}

  std::string name() const override { return facts_.name; }

  std::string obstacle() const override {
    if (!Bus().owner_of(facts_.service))
      return fmt::format("{}'s screensaver is not running", facts_.title);
    return fs::exists(installed_saver) ? "" : "Lull is not installed under /usr";
  }

  std::vector<Change> changes(std::optional<double> idle_s) const override {
    std::vector<Change> all = facts_.choice;
    for (const Entry& entry : facts_.must_be_true) {
      if (value_of(entry) == "false") all.push_back({entry, "true"});
    }
    if (idle_s) all.push_back({facts_.minutes, fmt::format("{}", std::ceil(*idle_s / 60))});
    return all;
  }

  bool is_chosen() const override {
    return std::ranges::all_of(
               facts_.choice,
               [](const Change& change) { return value_of(change.entry) == change.value; }) &&
           std::ranges::count(facts_.must_be_true, "false", value_of) == 0;
  }

  std::optional<double> idle_s() const override {
    return 60 * number_in(value_of(facts_.minutes)).value_or(5);
  }

  Report report() const override { return {earlier_blanking(power_saving(), *idle_s())}; }

 private:
  /// With the system's default, where that is known.
  static EntryValue value_of(const Entry& entry) {
    return entry.store == gsettings_store ? gsettings_value(entry.key) : read_entry(entry);
  }

  Facts facts_;
};

}  // namespace

std::unique_ptr<Method> mate_method() {
  const auto entry = [](const std::string& key) {
    return Entry{gsettings_store, "org.mate.screensaver " + key};
  };
  return std::make_unique<ThemeHost>(
      Facts{"mate",
            "MATE",
            "org.mate.ScreenSaver",
            {{entry("themes"), "['screensavers-lull']"}, {entry("mode"), "'single'"}},
            {entry("idle-activation-enabled")},
            {gsettings_store, "org.mate.session idle-delay"}});
}

std::unique_ptr<Method> xfce_method() {
  const auto entry = [](const std::string& key) {
    return Entry{xfconf_store, "xfce4-screensaver /saver/" + key};
  };
  return std::make_unique<ThemeHost>(
      Facts{"xfce",
            "Xfce",
            "org.xfce.ScreenSaver",
            {{entry("themes/list"), "[<'screensavers-lull'>]"}, {entry("mode"), "2"}},
            {entry("enabled"), entry("idle-activation/enabled")},
            entry("idle-activation/delay")});
}

}  // namespace lull::desktop

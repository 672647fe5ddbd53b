// Sets up XScreenSaver to run Lull as its only saver, by editing ~/.xscreensaver.
#include <cmath>

#include "app/base/clock.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/methods/methods.hpp"
#include "app/desktop/linux/processes.hpp"
#include "app/desktop/linux/x11.hpp"
#include "app/desktop/xscreensaver_file.hpp"
#include "app/os/system.hpp"

namespace lull::desktop {
namespace {

constexpr double shortest_time_s = 30;
constexpr double default_time_s = 600;

Entry entry(const char* key) { return {xscreensaver_store, key}; }

std::string own_place() {
  return std::to_string(xscreensaver::place_of_lull(read_entry(xscreensaver_file()).value_or("")));
}

/// Returns a command's first word, undoing the quoting of `shell_word`.
std::string program_of(const std::string& command) {
  if (!command.starts_with('\'')) return command.substr(0, command.find(' '));
  return replace_all(command.substr(1, command.rfind('\'') - 1), "'\\''", "'");
}

class XScreenSaver final : public Host {
 public:
  std::string name() const override { return "xscreensaver"; }

  std::string obstacle() const override {
    const auto x11 = X11::of_session();
    return x11 && x11->has_xscreensaver() ? "" : "XScreenSaver is not running";
  }

  std::vector<Change> changes(std::optional<double> idle_s) const override {
    std::vector<Change> all{
        {entry(xscreensaver::lull_program), os::shell_word(own_program().native()) + " --root"},
        {entry("selected"), own_place()},
        {entry("mode"), "one"}};
    // Creating the file is a change of its own, so that undoing deletes the file again.
    if (!read_entry(xscreensaver_file())) all.insert(all.begin(), {xscreensaver_file(), ""});
    if (idle_s)
      all.push_back({entry("timeout"), xscreensaver::format_time(possible_idle_s(*idle_s))});
    return all;
  }

  /// XScreenSaver is restarted, because it may not reread its file until the old idle time is over.
  /// It refuses to restart while it is locked.
  void take_effect() const override {
    if (!obstacle().empty()) return;
    os::spawn({"xscreensaver-command", "--quiet", "--restart"}, os::Errors::kept)->finish();
    // XScreenSaver may exit without replying. Wait until it is back, or it would seem absent.
    wait_until([&] { return !obstacle().empty(); }, std::chrono::milliseconds(300));
    wait_until([&] { return obstacle().empty(); }, std::chrono::seconds(10));
  }

  bool is_chosen() const override {
    return read_entry(entry(xscreensaver::lull_program)) &&
           read_entry(entry("selected")) == own_place() && read_entry(entry("mode")) == "one";
  }

  fs::path program() const override {
    return program_of(read_entry(entry(xscreensaver::lull_program)).value_or(""));
  }

  IdleSteps idle_steps() const override { return power_saving(); }

  std::string title() const override { return "XScreenSaver"; }

  HostTimes times(const EntryReader& read) const override {
    const auto x11 = X11::connect();
    const auto value = [&](const char* key) {
      const EntryValue own = read(entry(key));
      return (own || !x11 ? own : x11->xscreensaver_default(key)).value_or("");
    };
    const auto time_s = [&](const char* key) { return xscreensaver::parse_time(value(key)); };
    HostTimes times{time_s("timeout").value_or(default_time_s)};
    const std::string locks = lower_case(value("lock"));
    if (locks == "true" || locks == "on" || locks == "yes")
      times.lock_delay_s = time_s("lockTimeout").value_or(0);
    return times;
  }

  double possible_idle_s(double wanted_s) const override {
    return std::ceil(std::max(wanted_s, shortest_time_s));
  }

  std::vector<Change> lock_changes(std::optional<double> delay_s) const override {
    if (!delay_s) return {{entry("lock"), "False"}};
    return {{entry("lockTimeout"), xscreensaver::format_time(std::floor(*delay_s))},
            {entry("lock"), "True"}};
  }

  std::vector<std::string> settings_command() const override { return {"xscreensaver-settings"}; }
};

}  // namespace

std::unique_ptr<Method> xscreensaver_method() { return std::make_unique<XScreenSaver>(); }

}  // namespace lull::desktop

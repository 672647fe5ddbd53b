// XScreenSaver as the host.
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

class XScreenSaver final : public Method {
 public:
  std::string name() const override { return "xscreensaver"; }

  std::string obstacle() const override {
    const auto x11 = is_wayland_session() ? nullptr : X11::connect();
    return x11 && x11->has_xscreensaver() ? "" : "XScreenSaver is not running";
  }

  std::vector<Change> changes(std::optional<double> idle_s) const override {
    std::vector<Change> all{
        {entry(xscreensaver::lull_program), os::shell_word(own_program().native()) + " --root"},
        {entry("selected"), own_place()},
        {entry("mode"), "one"}};
    // So that a file which was made for Lull goes again.
    if (!read_entry(xscreensaver_file())) all.insert(all.begin(), {xscreensaver_file(), ""});
    if (idle_s)
      all.push_back(
          {entry("timeout"), xscreensaver::format_time(std::max(*idle_s, shortest_time_s))});
    return all;
  }

  /// By itself it may not look at its file until the old time is over. It refuses this while
  /// locked.
  void take_effect() const override {
    if (!obstacle().empty()) return;
    os::spawn({"xscreensaver-command", "--quiet", "--restart"}, os::Errors::kept)->finish();
    // Its answer may be lost as it goes. It must not be taken for absent while it is away.
    wait_until([&] { return !obstacle().empty(); }, std::chrono::milliseconds(300));
    wait_until([&] { return obstacle().empty(); }, std::chrono::seconds(10));
  }

  bool is_chosen() const override {
    return read_entry(entry(xscreensaver::lull_program)) &&
           read_entry(entry("selected")) == own_place() && read_entry(entry("mode")) == "one";
  }

  std::optional<double> idle_s() const override {
    return xscreensaver::parse_time(read_entry(entry("timeout")).value_or(""))
        .value_or(default_time_s);
  }

  Report report() const override { return {earlier_blanking(power_saving(), *idle_s())}; }
};

}  // namespace

std::unique_ptr<Method> xscreensaver_method() { return std::make_unique<XScreenSaver>(); }

}  // namespace lull::desktop

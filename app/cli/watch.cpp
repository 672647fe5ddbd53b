// `lull watch`: starts the saver when the user is away, on desktops that have no screensaver host.
#include <fmt/format.h>

#include "app/base/clock.hpp"
#include "app/base/print.hpp"
#include "app/cli/commands.hpp"
#include "app/desktop/desktop.hpp"
#include "app/desktop/idle.hpp"
#include "app/desktop/methods.hpp"
#include "app/os/system.hpp"

namespace lull {
namespace {

using std::chrono::milliseconds;

class Watcher {
 public:
  Watcher(std::vector<std::string> saver_command, double idle_s)
      : command_(std::move(saver_command)) {
    set_idle_time(idle_s);
  }

  void run() {
    while (!os::interrupted()) {
      if (monitor_->switch_was_set())
        set_idle_time(desktop::switched_watch_idle_s().value_or(desktop::usual_idle_s));
      if (saver_) follow_saver();
      monitor_->wait(saver_ ? std::nullopt : start_saver_if_due());
    }
  }

 private:
  void set_idle_time(double seconds) {
    policy_ = WatchPolicy(to_nanos(seconds));
    monitor_->set_idle_time(std::chrono::ceil<milliseconds>(to_nanos(seconds)));
  }

  /// Returns when to look again, if no event will tell.
  std::optional<milliseconds> start_saver_if_due() {
    if (!policy_.wants_saver(monitor_->absence())) return std::nullopt;
    // A kiosk lets the display sleep in its off hours, and must not be covered when they end.
    const bool is_inhibited =
        !os::try_lock(desktop::lock_name("kiosk")) || monitor_->is_inhibited();
    const Nanos left = policy_.time_to_wait(is_inhibited, steady_now());
    if (left > Nanos::zero()) return std::chrono::ceil<milliseconds>(left);
    if (desktop::lock_question()()) {
      policy_.settle(monitor_->absence());
      return std::nullopt;
    }
    try {
      saver_ = os::spawn(command_, os::Errors::shown);
      return std::nullopt;
    } catch (const std::system_error& error) {
      report(error.what());
      return milliseconds(0);
    }
  }

  void follow_saver() {
    const std::optional<std::string> outcome = saver_->outcome();
    if (!outcome) return;
    saver_.reset();
    if (!outcome->empty()) return report(*outcome);
    policy_.saver_succeeded();
    policy_.settle(monitor_->absence());
    monitor_->report_trouble("");
  }

  void report(const std::string& failure) {
    const std::string trouble = fmt::format("the saver crashed or failed ({})", failure);
    const std::string pause = format_duration(to_seconds(policy_.saver_failed(steady_now())));
    print_error_line(fmt::format("lull: {}; the next try is in {}", trouble, pause));
    monitor_->report_trouble(trouble);
  }

  std::vector<std::string> command_;
  std::unique_ptr<desktop::IdleMonitor> monitor_ = desktop::open_idle_monitor();
  WatchPolicy policy_{{}};
  std::unique_ptr<os::Process> saver_;
};

}  // namespace

void run_watch(const Invocation& invocation, Warnings& warnings) {
  { const Startup faults_show_now(invocation, warnings); }
  const std::optional<double> switched_s = desktop::switched_watch_idle_s();
  if (invocation.request.if_enabled && !switched_s) return;
  std::vector<std::string> saver = invocation.shared_words;
  saver.emplace_back("--saver");
  os::catch_interrupts();
  Watcher(saver, invocation.request.idle_s.value_or(switched_s.value_or(desktop::usual_idle_s)))
      .run();
}

}  // namespace lull

// `lull watch`: starts the saver when the user is away, on desktops that can't start it themselves.

#include <utility>

#include "app/base/clock.hpp"
#include "app/base/print.hpp"
#include "app/cli/commands.hpp"
#include "app/desktop/desktop.hpp"
#include "app/desktop/idle.hpp"
#include "app/desktop/methods.hpp"
#include "app/desktop/session.hpp"
#include "app/os/system.hpp"
#include "engine/core/formatted.hpp"

namespace lull {
namespace {

using std::chrono::milliseconds;

/// Desktops don't announce every change to their idle times (when they blank or lock the screen).
/// So the watcher rereads those times whenever input has paused for this long.
constexpr std::chrono::seconds shortest_pause(5);

class Watcher {
 public:
  /// If `idle_s` is empty, the watcher follows the desktop's own idle times.
  Watcher(const Invocation& invocation, Warnings& warnings, std::optional<double> idle_s,
          bool asks_for_password)
      : invocation_(&invocation), warnings_(&warnings), asks_for_password_(asks_for_password) {
    choose_idle_time(idle_s);
  }

  void run() {
    while (!os::interrupted()) {
      if (monitor_->switch_was_set()) choose_idle_time(desktop::switched_watch_idle_s());
      if (follows_desktop_) follow_desktop();
      if (saver_) follow_saver();
      monitor_->wait(saver_ ? std::nullopt : start_saver_if_due());
    }
  }

 private:
  void choose_idle_time(std::optional<double> seconds) {
    follows_desktop_ = !seconds;
    if (follows_desktop_) monitor_->watch_for_pauses(shortest_pause);
    set_idle_time(seconds ? *seconds : desktop::automatic_idle_s(desktop::desktop_idle_steps()));
  }

  void set_idle_time(double seconds) {
    idle_s_ = seconds;
    policy_ = WatchPolicy(to_nanos(seconds));
    monitor_->set_idle_time(std::chrono::ceil<milliseconds>(to_nanos(seconds)));
  }

  void follow_desktop() {
    const Absence before = std::exchange(pause_, monitor_->pause());
    if (!pause_ || pause_ == before) return;
    const double seconds = desktop::automatic_idle_s(desktop::desktop_idle_steps());
    if (seconds != idle_s_) set_idle_time(seconds);
  }

  /// Returns how long to wait before the next poll, or nothing if an event will wake the watcher.
  std::optional<milliseconds> start_saver_if_due() {
    if (!policy_.wants_saver(monitor_->absence())) return std::nullopt;
    const bool is_inhibited =
        !desktop::claim(desktop::showing_kiosk_job) || monitor_->is_inhibited();
    const Nanos left = policy_.time_to_wait(is_inhibited, steady_now());
    if (left > Nanos::zero()) return std::chrono::ceil<milliseconds>(left);
    if (desktop::open_session()->is_locked()) {
      policy_.settle(monitor_->absence());
      return std::nullopt;
    }
    std::vector<std::string> command = invocation_->shared_words;
    command.emplace_back("--saver");
    try {
      saver_ = os::spawn(command, os::Errors::shown);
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
    monitor_->publish_warning("");
  }

  void report(const std::string& failure) {
    const std::string warning = formatted("the saver crashed or failed ({})", failure);
    const std::string pause = format_duration(to_seconds(policy_.saver_failed(steady_now())));
    print_error_line(formatted("lull: {}; the next try is in {}", warning, pause));
    monitor_->publish_warning(warning);
    // The failed saver can't lock the session at `lock-after`, so lock now if the user is away.
    if (monitor_->absence() && asks_for_password()) lock_now(*warnings_);
  }

  /// Whether `lock-after` is set now. If the settings can't be read, the last answer stands.
  bool asks_for_password() {
    try {
      const Startup startup(*invocation_, *warnings_, Startup::Files::later);
      asks_for_password_ = startup.general().lock_after_s.has_value();
    } catch (const std::exception& error) {
      warnings_->add(error.what());
    }
    return asks_for_password_;
  }

  const Invocation* invocation_;
  Warnings* warnings_;
  bool asks_for_password_;
  bool follows_desktop_ = false;
  double idle_s_ = 0;
  Absence pause_;
  std::unique_ptr<desktop::IdleMonitor> monitor_ = desktop::open_idle_monitor();
  WatchPolicy policy_{{}};
  std::unique_ptr<os::Process> saver_;
};

}  // namespace

void run_watch(const Invocation& invocation, Warnings& warnings) {
  // Loading the settings here also reports their errors now, before the saver first starts.
  const bool asks_for_password = Startup(invocation, warnings).general().lock_after_s.has_value();
  const Request& request = invocation.request;
  if (request.if_enabled && !desktop::watch_is_switched_on()) return;
  os::catch_interrupts();
  Watcher(invocation, warnings, request.idle_s ? request.idle_s : desktop::switched_watch_idle_s(),
          asks_for_password)
      .run();
}

}  // namespace lull

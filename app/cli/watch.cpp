// `lull watch`: starts the saver when the user is away, on desktops that have no screensaver host.
#include "app/cli/commands.hpp"
#include "app/desktop/desktop.hpp"
#include "app/os/system.hpp"

namespace lull {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

milliseconds since(Clock::time_point moment) {
  return std::chrono::ceil<milliseconds>(Clock::now() - moment);
}

/// Sleeps until the earliest moment at which the wait could be over, so it seldom wakes.
void wait_until_idle(desktop::IdleMonitor& monitor, milliseconds wanted) {
  std::optional<Clock::time_point> inhibited_at;
  while (!os::interrupted()) {
    if (monitor.inhibited()) inhibited_at = Clock::now();
    const milliseconds idle =
        std::min(monitor.idle_time(), inhibited_at ? since(*inhibited_at) : wanted);
    if (idle >= wanted) return;
    // While a video plays, look often enough to know roughly when it ended.
    os::sleep_for(inhibited_at ? std::min(wanted - idle, wanted / 4) : wanted - idle);
  }
}

/// A saver that ended by itself, as with --exit-after, stays ended until the user has been back.
void wait_until_back(desktop::IdleMonitor& monitor, Clock::time_point saver_started,
                     milliseconds interval) {
  while (!os::interrupted() && monitor.idle_time() > since(saver_started)) os::sleep_for(interval);
}

}  // namespace

void run_watch(const Invocation& invocation, Warnings& warnings) {
  { const Sources faults_show_now(invocation, warnings); }
  const auto monitor = desktop::open_idle_monitor();
  const auto idle = std::chrono::ceil<milliseconds>(to_nanos(invocation.request.idle_s));
  std::vector<std::string> saver = invocation.shared_words;
  saver.emplace_back("--saver");

  os::catch_interrupts();
  for (wait_until_idle(*monitor, idle); !os::interrupted(); wait_until_idle(*monitor, idle)) {
    const auto started = Clock::now();
    os::spawn(saver, os::Errors::shown)->finish();
    wait_until_back(*monitor, started, idle);
  }
}

}  // namespace lull

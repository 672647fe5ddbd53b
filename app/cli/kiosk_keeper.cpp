// `lull --kiosk --if-enabled`, which the kiosk's switch starts at login. It runs the kiosk as a
// child process, and starts it again after a crash.

#include <thread>
#include <utility>

#include "app/base/clock.hpp"
#include "app/base/warning_log.hpp"
#include "app/cli/commands.hpp"
#include "app/desktop/desktop.hpp"
#include "app/desktop/methods.hpp"
#include "engine/core/formatted.hpp"

namespace lull {
namespace {

using namespace std::chrono_literals;

constexpr Nanos keeper_poll_interval = 500ms;

bool must_stop_kiosk() { return os::interrupted() || !desktop::kiosk_is_switched_on(); }

/// Runs one kiosk. Returns how it failed, or "" if it was ended on purpose.
std::string run_one_kiosk(const std::vector<std::string>& command, std::string warning) {
  // Its errors are in its log. With a pipe for them, it shows no box on the public screen.
  const std::unique_ptr<os::Process> kiosk = os::spawn(command, os::Errors::kept);
  // A kiosk clears its log as it starts, so the warning about the last one has to wait.
  for (const Nanos has_started = steady_now() + 3s; !must_stop_kiosk();) {
    if (const std::optional<std::string> outcome = kiosk->outcome()) return *outcome;
    if (!warning.empty() && steady_now() > has_started)
      WarningLog(name_of(Place::kiosk)).add(std::exchange(warning, ""));
    std::this_thread::sleep_for(keeper_poll_interval);
  }
  kiosk->ask_to_end();
  wait_until([&] { return kiosk->outcome().has_value(); }, 3s);
  return "";
}

}  // namespace

void keep_kiosk(const Invocation& invocation) {
  if (!desktop::kiosk_is_switched_on()) return;
  os::catch_interrupts();
  os::catch_reload_requests();  // SIGHUP that is sent by name is meant for the kiosk
  const desktop::Query desktop_runs = desktop::desktop_runs_query();
  const std::unique_ptr<os::Lock> lock = desktop::become_kiosk_keeper();
  std::vector<std::string> command = invocation.shared_words;
  command.emplace_back("--kiosk");
  std::string warning;
  // A kiosk that was started by hand is left to run.
  for (Nanos pause = 1s; lock && !desktop::kiosk_is_running();) {
    const Nanos start = steady_now();
    const std::string failure = run_one_kiosk(command, warning);
    if (failure.empty()) return;
    warning = formatted("the kiosk crashed or failed ({}), and was started again", failure);
    // The pause grows while it keeps failing at once.
    pause = steady_now() - start > 1min ? 1s : std::min<Nanos>(2 * pause, 30s);
    if (wait_until(must_stop_kiosk, pause, keeper_poll_interval) || !desktop_runs()) return;
  }
}

}  // namespace lull

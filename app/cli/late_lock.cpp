#include "app/cli/late_lock.hpp"

#include <atomic>
#include <ctime>

#include "app/base/clock.hpp"
#include "app/desktop/session.hpp"
#include "app/os/system.hpp"

namespace lull {

void lock_unless_user_returns(const LockTimer& timer, Warnings& warnings) {
  os::catch_interrupts();
  std::atomic<bool> user_is_back = false;
  const auto overhearing = desktop::overhear_activity([&] { user_is_back = true; });
  // Where the user's return can't be heard, a later lock could come in the middle of their work.
  const auto is_due = [&] {
    return !overhearing || timer.has_rung(steady_now(), std::time(nullptr));
  };
  while (!is_due()) {
    if (user_is_back || os::interrupted()) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(250));
  }
  lock_now(warnings);
}

void lock_now(Warnings& warnings) {
  try {
    desktop::open_session()->lock();
  } catch (const std::runtime_error& error) {
    warnings.add(desktop::no_password_because(error.what()));
  }
}

}  // namespace lull

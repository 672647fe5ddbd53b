#include "app/cli/late_lock.hpp"

#include <atomic>
#include <ctime>

#include "app/base/clock.hpp"
#include "app/desktop/session.hpp"
#include "app/os/system.hpp"

namespace lull {

void finish_duty(const SaverDuty& duty, Warnings& warnings) {
  if (duty.user_is_back) return os::note_users_return();
  std::optional<Nanos> saver_time = duty.session->delayed_saver_time();
  const LockTimer& timer = duty.lock_timer;
  if (!saver_time && !timer.is_running()) return;

  os::catch_interrupts();
  std::atomic<bool> user_is_back = false;
  const auto overhearing = desktop::overhear_activity([&] { user_is_back = true; });
  // Where the user's return can't be heard, a later lock could come in the middle of their work.
  if (!overhearing) {
    if (timer.is_running()) lock_now(warnings);
    return;
  }
  while (saver_time || timer.is_running()) {
    if (timer.has_rung(steady_now(), std::time(nullptr))) return lock_now(warnings);
    if (user_is_back || os::interrupted()) return;
    if (saver_time && steady_now() >= *saver_time) {
      saver_time.reset();
      duty.session->start_delayed_saver();
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(250));
  }
}

void lock_now(Warnings& warnings) {
  try {
    desktop::open_session()->lock();
  } catch (const std::runtime_error& error) {
    warnings.add(desktop::no_password_because(error.what()));
  }
}

}  // namespace lull

#include "app/run/saver_mode.hpp"

#include <utility>

namespace lull {
namespace {

constexpr double lock_retry_s = 60;

desktop::Query lock_query(std::shared_ptr<desktop::Session> session) {
  return [session = std::move(session)] {
    if (session->is_locked()) return true;
    session->start_overdue_saver();
    return false;
  };
}

}  // namespace

SaverMode::SaverMode(Run& run, std::shared_ptr<SaverDuty> duty)
    : UnattendedMode(run),
      duty_(duty ? std::move(duty)
                 : std::make_shared<SaverDuty>(SaverDuty{run.services().open_session()})),
      is_locked_(lock_query(duty_->session), std::chrono::seconds(1)) {
  if (!duty_->lock_timer.is_running()) return;
  const Services& services = run.services();
  lock_check_ =
      services.background.run([open = services.open_session, &warnings = services.warnings] {
        if (const std::string obstacle = open()->obstacle_to_locking(); !obstacle.empty())
          warnings.add(desktop::no_password_because(obstacle));
      });
}

void SaverMode::begin(Nanos now) {
  policy_ = {run().general().exit_distance_px, to_nanos(run().general().exit_grace_s), now};
  if (const auto pointer = run().windows().pointer())
    policy_.ends_saver({.position = *pointer}, now);
}

void SaverMode::handle(const Input& input, Nanos now) {
  if (gesture_) return gesture_->take(input, now);
  // A key that was held before the saver started repeats, and the first repeat looks like a press.
  const bool is_first_key =
      input.type == Input::Type::key_pressed && old_keys_.any() && !heard_a_key_;
  if (is_first_key) heard_a_key_ = true;
  if (is_first_key && (old_keys_ & run().services().backend.held_keys()).any()) return;
  if (!policy_.ends_saver(input, now)) return;
  // Unplugging a monitor moves the pointer, which must not end the saver. The windows are about to
  // reopen, and `begin` will then note the pointer's new position.
  if (input.type == Input::Type::pointer_moved && run().windows().monitors_have_changed()) return;
  wake(input, now);
}

bool SaverMode::update(Nanos now) {
  const Services& services = run().services();
  if (old_keys_.any()) old_keys_ &= services.backend.held_keys();
  if (now >= policy_.end_by_activity()) wake({}, now);
  lock_if_due(now);
  if (locking_.is_done()) finish_locking(now);
  if (locking_.is_active()) return UnattendedMode::update(now);

  if (is_locked_.answer(now, services.background)) {
    run().end();
  } else if (gesture_) {
    const Nanos end = gesture_->end((services.backend.held_keys() & ~old_keys_).any());
    end > now ? run().conceal_until(end) : run().end();
  } else if (services.backend.covers_hide_keyboard()) {
    services.warnings.add("the saver has ended, because a window beneath it keeps the keyboard");
    run().end();
  }
  return UnattendedMode::update(now);
}

Nanos SaverMode::next_update() const {
  return gesture_ ? Nanos::max() : std::min(policy_.end_by_activity(), duty_->lock_timer.due());
}

void SaverMode::wake(const Input& input, Nanos now) {
  if (gesture_) return;
  lock_if_due(now);  // the time to lock may have passed while the machine was suspended
  duty_->lock_timer = {};
  duty_->user_is_back = true;
  gesture_.emplace(now).take(input, now);
}

void SaverMode::lock_if_due(Nanos now) {
  const Services& services = run().services();
  if (!duty_->lock_timer.has_rung(now, services.backend.calendar_time())) return;
  duty_->lock_timer = {};
  run().drop_time_limit();
  locking_ = services.background.run_to_end([open = services.open_session] { open()->lock(); });
}

void SaverMode::finish_locking(Nanos now) {
  const Services& services = run().services();
  try {
    locking_.take();
    run().end();
  } catch (const std::runtime_error& error) {
    services.warnings.add(desktop::no_password_because(error.what()));
    if (!gesture_) duty_->lock_timer = {lock_retry_s, now, services.backend.calendar_time()};
  }
}

}  // namespace lull

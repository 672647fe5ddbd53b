#include "app/overlay/switch_state.hpp"

#include <utility>

namespace lull {
namespace {

SwitchState::Wish merged(const std::optional<SwitchState::Wish>& earlier, SwitchState::Wish later) {
  if (!earlier) return later;
  if (!later.on) {
    later.on = earlier->on;
    later.idle_s = earlier->idle_s;
    later.later_lock = earlier->later_lock;
  }
  if (!later.lock_after_s) later.lock_after_s = earlier->lock_after_s;
  later.opens_settings = later.opens_settings || earlier->opens_settings;
  return later;
}

}  // namespace

bool SwitchState::shows_on() const { return all_wishes().on.value_or(status_ && status_->enabled); }

std::optional<double> SwitchState::idle_s() const {
  if (question_) return question_->idle_s;
  const std::optional<double> wished_s = all_wishes().idle_s;
  return wished_s || !status_ ? wished_s : status_->idle_s;
}

std::optional<double> SwitchState::lock_after_s() const {
  return all_wishes().lock_after_s.value_or(status_ ? status_->lock_after_s : std::nullopt);
}

void SwitchState::make_wish(const Wish& wish) {
  if (wish.on) question_.reset();
  waiting_ = merged(waiting_, wish);
  if (!job_.is_active()) start_job();
}

void SwitchState::answer_question(bool agrees) {
  const std::optional<double> idle_s = std::exchange(question_, std::nullopt).value().idle_s;
  if (agrees) make_wish({.on = true, .idle_s = idle_s, .later_lock = LaterLock::allowed});
}

void SwitchState::update(bool is_shown, Nanos now) {
  if (job_.is_done()) {
    Answer answer = job_.take();
    status_ = std::move(answer.status);
    if (under_way_) error_ = std::move(answer.error);
    under_way_.reset();
    const bool is_outdated = waiting_ && waiting_->on;
    if (answer.question && !is_outdated) question_ = std::move(answer.question);
  }
  if (exists() && !job_.is_active() && (waiting_ || (is_shown && now >= next_poll_))) {
    next_poll_ = now + std::chrono::seconds(3);
    start_job();
  }
}

SwitchState::Answer SwitchState::work(Switch& which, const Wish& wish) {
  Answer answer;
  try {
    if (wish.lock_after_s) which.set_lock_after(*wish.lock_after_s);
    if (wish.opens_settings) which.open_settings();
    if (wish.on) *wish.on ? which.turn_on(wish.idle_s, wish.later_lock) : which.turn_off();
  } catch (const LockWouldBeLater& warning) {
    answer.question = {warning.what(), wish.idle_s};
  } catch (const std::exception& error) {
    answer.error = error.what();
  }
  try {
    answer.status = which.status();
  } catch (const std::exception& error) {
    answer.status.report.error = error.what();
  }
  return answer;
}

SwitchState::Wish SwitchState::all_wishes() const {
  return merged(under_way_, waiting_.value_or(Wish{}));
}

void SwitchState::start_job() {
  under_way_ = std::exchange(waiting_, std::nullopt);
  const auto job = [which = switch_, wish = under_way_.value_or(Wish{})] {
    return work(*which, wish);
  };
  job_ = under_way_ ? background_->run_to_end(job) : background_->run(job);
}

}  // namespace lull

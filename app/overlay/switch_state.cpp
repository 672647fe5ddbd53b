#include "app/overlay/switch_state.hpp"

#include <utility>

namespace lull {

void SwitchState::make_wish(const Wish& wish) {
  waiting_ = wish;
  if (!job_.valid()) start_job();
}

void SwitchState::update(bool is_shown, Nanos now) {
  if (has_arrived(job_)) {
    Answer answer = job_.get();
    status_ = std::move(answer.status);
    if (std::exchange(under_way_, std::nullopt)) failure_ = std::move(answer.failure);
  }
  if (exists() && !job_.valid() && (waiting_ || (is_shown && now >= next_look_))) {
    next_look_ = now + std::chrono::seconds(3);
    start_job();
  }
}

SwitchState::Answer SwitchState::work(Switch& which, const std::optional<Wish>& wish) {
  Answer answer;
  try {
    if (wish) wish->on ? which.turn_on(wish->idle_s) : which.turn_off();
  } catch (const std::exception& error) {
    answer.failure = error.what();
  }
  try {
    answer.status = which.status();
  } catch (const std::exception& error) {
    answer.status.report.problem = error.what();
  }
  return answer;
}

void SwitchState::start_job() {
  under_way_ = std::exchange(waiting_, std::nullopt);
  const auto job = [which = switch_, wish = under_way_] { return work(*which, wish); };
  job_ = under_way_ ? background_->run_to_end(job) : background_->run(job);
}

}  // namespace lull

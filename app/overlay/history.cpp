#include "app/overlay/history.hpp"

namespace lull {

void History::note(const Draft& draft, const std::string& gesture) {
  if (gesture != gesture_) gesture_.clear();
  if (draft.values() != values_) {
    if (gesture_.empty()) add({latest_});
    gesture_ = gesture;
  }
  rest_at(draft);
}

void History::note(const Draft& draft, DiskChange change) {
  add({latest_, std::move(change)});
  gesture_.clear();
  rest_at(draft);
}

void History::add(Step step) {
  constexpr std::size_t most_steps = 200;
  if (done_.size() == most_steps) done_.pop_front();
  done_.push_back(std::move(step));
  undone_.clear();
}

void History::move_step(Draft& draft, std::deque<Step>& from, std::deque<Step>& to) {
  if (from.empty()) return;
  // A step that fails is dropped, or it would bar the way to all before it.
  const Step step = std::move(from.back());
  from.pop_back();
  const Draft left = draft;
  if (step.disk) step.disk();
  to.push_back({left, step.disk});
  draft.restore(step.other_side);
  gesture_.clear();
  rest_at(draft);
}

void History::rest_at(const Draft& draft) {
  latest_ = draft;
  values_ = draft.values();
}

}  // namespace lull

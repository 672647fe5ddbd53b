#include "engine/rules/watch_policy.hpp"

namespace lull {

Nanos WatchPolicy::time_to_wait(bool inhibited, Nanos now) {
  // The idle time starts again when an inhibitor, such as a video, ends. Not every inhibitor
  // reports its end, so poll often enough to know roughly when that was.
  if (inhibited) inhibit_wears_off_ = now + idle_time_;
  if (now < inhibit_wears_off_) return std::min(inhibit_wears_off_ - now, idle_time_ / 4);
  return std::max(Nanos::zero(), next_try_ - now);
}

Nanos WatchPolicy::saver_failed(Nanos now) {
  pause_ = std::clamp(2 * pause_, first_pause, longest_pause);
  next_try_ = now + pause_;
  return pause_;
}

}  // namespace lull

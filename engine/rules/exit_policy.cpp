#include "engine/rules/exit_policy.hpp"

#include <algorithm>

namespace lull {

bool ExitPolicy::ends_saver(const Input& input, Nanos now) {
  const bool armed = started_ ? now - *started_ >= grace_ : now - opened_ > longest_wait;
  match_activity(input, armed, now);
  switch (input.type) {
    case Input::Type::pointer_moved:
      // Distance is measured from one fixed anchor, so that jitter never adds up.
      if (!armed || !anchor_) anchor_ = input.position;
      return length_squared(input.position - *anchor_) > distance_px_ * distance_px_;
    case Input::Type::key_pressed: return armed && !input.repeat;
    case Input::Type::pointer_pressed:
    case Input::Type::wheel_turned:
    case Input::Type::button_pressed: return armed;
    default: return false;
  }
}

void ExitPolicy::match_activity(const Input& input, bool armed, Nanos now) {
  if (input.type == Input::Type::activity) {
    if (armed && now >= explained_until_)
      end_by_activity_ = std::min(end_by_activity_, now + input_lag);
    return;
  }
  // Some backends keep reporting a resting pointer, which can't be the cause of any activity.
  if (input.type == Input::Type::pointer_moved) {
    if (pointer_ == input.position) return;
    pointer_ = input.position;
  }
  explained_until_ = now + input_lead;
  end_by_activity_ = Nanos::max();
}

}  // namespace lull

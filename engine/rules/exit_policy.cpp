#include "engine/rules/exit_policy.hpp"

#include <algorithm>
#include <utility>

namespace lull {

bool ExitPolicy::ends_saver(const Input& input, Nanos now) {
  const bool armed = started_ ? now - *started_ >= grace_ : now - opened_ > longest_wait;
  match_activity(input, armed, now);
  switch (input.type) {
    case Input::Type::pointer_moved:
      // Measured from one fixed anchor, so jitter never adds up.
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
  // Some backends report a resting pointer again and again, which explains nothing.
  const bool is_at_rest = input.type == Input::Type::pointer_moved &&
                          std::exchange(pointer_, input.position) == input.position;
  if (is_at_rest) return;
  explained_until_ = now + input_lead;
  end_by_activity_ = Nanos::max();
}

}  // namespace lull

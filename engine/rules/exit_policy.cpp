#include "engine/rules/exit_policy.hpp"

namespace lull {

bool ExitPolicy::ends_saver(const Input& input, Nanos now) {
  const bool armed = started_ ? now - *started_ >= grace_ : now - opened_ > longest_wait;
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

}  // namespace lull

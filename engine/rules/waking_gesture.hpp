// Decides when the gesture that dismissed the saver is over. Until then, other windows must not get
// the rest of it: a held key's repeats, the second click of a double click, or more scrolling.
#pragma once

#include "engine/core/time.hpp"
#include "engine/scene/input.hpp"

namespace lull {

class WakingGesture {
 public:
  /// This is the longest time that any desktop allows by default within a double click.
  static constexpr Nanos pause_between_clicks = std::chrono::milliseconds(500);
  /// Someone who keeps clicking for longer than this wants the clicks to reach the desktop.
  static constexpr Nanos longest_clicking = std::chrono::seconds(2);
  /// After this long a held key is ignored, so that a stuck key can't block a screen locker.
  static constexpr Nanos longest_hold = std::chrono::seconds(10);

  explicit WakingGesture(Nanos began) : began_(began), quiet_at_(began) {}

  /// Call this with the input that woke the saver, and with all input after it.
  void take(const Input& input, Nanos now) {
    if (input.type == Input::Type::pointer_pressed || input.type == Input::Type::wheel_turned)
      quiet_at_ = std::min(now + pause_between_clicks, began_ + longest_clicking);
  }

  /// Returns when the gesture ends. More input, or releasing the last key, can change the answer.
  Nanos end(bool something_is_held) const {
    return something_is_held ? began_ + longest_hold : quiet_at_;
  }

 private:
  Nanos began_;
  Nanos quiet_at_;
};

}  // namespace lull

// Decides when a screensaver has been dismissed by a person, and not by a nudged desk.
#pragma once

#include <algorithm>
#include <optional>

#include "engine/core/time.hpp"
#include "engine/scene/input.hpp"

namespace lull {

class ExitPolicy {
 public:
  /// If the first frame takes longer than this, input may end the saver while it is still loading.
  static constexpr Nanos longest_wait = std::chrono::seconds(1);
  /// The desktop reports that the user did something (`activity`) separately from the input itself.
  /// The two count as one event if the input comes at most `input_lead` before the report, or
  /// `input_lag` after it.
  static constexpr Nanos input_lead = std::chrono::seconds(1);
  static constexpr Nanos input_lag = std::chrono::milliseconds(100);

  ExitPolicy(double distance_px, Nanos grace, Nanos opened)
      : distance_px_(distance_px), grace_(grace), opened_(opened) {}

  /// Call this when the first frame shows. It starts the grace period, in which input is ignored.
  /// Later calls change nothing.
  void start(Nanos now) {
    if (!started_) started_ = now;
  }

  bool ends_saver(const Input& input, Nanos now) {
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

  /// The time at which the saver must end, because the desktop reported input that went to another
  /// window. It is `Nanos::max()` if there was no such report, or if the input then arrived here.
  Nanos end_by_activity() const { return end_by_activity_; }

 private:
  void match_activity(const Input& input, bool armed, Nanos now) {
    if (input.type == Input::Type::activity) {
      if (armed && now >= explained_until_)
        end_by_activity_ = std::min(end_by_activity_, now + input_lag);
      return;
    }
    // Some systems keep reporting a resting pointer, which can't be the cause of any activity.
    if (input.type == Input::Type::pointer_moved) {
      if (pointer_ == input.position) return;
      pointer_ = input.position;
    }
    explained_until_ = now + input_lead;
    end_by_activity_ = Nanos::max();
  }

  double distance_px_;
  Nanos grace_;
  Nanos opened_;
  std::optional<Nanos> started_;
  std::optional<Vec2> anchor_;
  std::optional<Vec2> pointer_;
  Nanos explained_until_{};
  Nanos end_by_activity_ = Nanos::max();
};

}  // namespace lull

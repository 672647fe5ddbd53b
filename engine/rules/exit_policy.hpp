// Decides when a screensaver has been dismissed by a person, and not by a nudged desk.
#pragma once

#include <optional>

#include "engine/core/time.hpp"
#include "engine/scene/input.hpp"

namespace lull {

class ExitPolicy {
 public:
  /// If the first frame takes longer than this, input may end the saver while it is still loading.
  static constexpr Nanos longest_wait = std::chrono::seconds(1);
  /// The desktop's report of activity and the input itself arrive separately. They count as the
  /// same event if the input comes at most this much before the report, or this much after it.
  static constexpr Nanos input_lead = std::chrono::seconds(1);
  static constexpr Nanos input_lag = std::chrono::milliseconds(100);

  ExitPolicy(double distance_px, Nanos grace, Nanos opened)
      : distance_px_(distance_px), grace_(grace), opened_(opened) {}

  /// The first frame is on screen: the grace period starts. Later calls change nothing.
  void start(Nanos now) {
    if (!started_) started_ = now;
  }

  bool ends_saver(const Input& input, Nanos now);

  /// When the saver must end because another window got input. Matching input here cancels it.
  Nanos end_by_activity() const { return end_by_activity_; }

 private:
  void match_activity(const Input& input, bool armed, Nanos now);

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

// Decides when a screensaver has been dismissed by a person, and not by a nudged desk.
#pragma once

#include <optional>

#include "engine/core/time.hpp"
#include "engine/scene/input.hpp"

namespace lull {

class ExitPolicy {
 public:
  /// If the first frame takes longer than this, input counts until it comes.
  static constexpr Nanos longest_wait = std::chrono::seconds(1);

  ExitPolicy(double distance_px, Nanos grace, Nanos opened)
      : distance_px_(distance_px), grace_(grace), opened_(opened) {}

  /// The first frame is on screen: the grace period starts. Later calls change nothing.
  void start(Nanos now) {
    if (!started_) started_ = now;
  }

  bool ends_saver(const Input& input, Nanos now);

 private:
  double distance_px_;
  Nanos grace_;
  Nanos opened_;
  std::optional<Nanos> started_;
  std::optional<Vec2> anchor_;
};

}  // namespace lull

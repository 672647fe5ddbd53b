// Decides when a screensaver has been dismissed by a person, and not by a nudged desk.
#pragma once

#include <optional>

#include "engine/core/time.hpp"
#include "engine/scene/input.hpp"

namespace lull {

class ExitPolicy {
 public:
  ExitPolicy(double distance_px, Nanos grace) : distance_px_(distance_px), grace_(grace) {}

  /// The first frame is on screen: the grace period starts. Later calls change nothing.
  void start(Nanos now) {
    if (!started_) started_ = now;
  }

  bool ends_saver(const Input& input, Nanos now);

 private:
  double distance_px_;
  Nanos grace_;
  std::optional<Nanos> started_;
  std::optional<Vec2> anchor_;
};

}  // namespace lull

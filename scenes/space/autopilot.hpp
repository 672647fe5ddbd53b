// Plays the game through a person's controls, seeing only what a person sees. It thinks twelve
// times a second and assumes that things keep their course, so it is good but not perfect.
#pragma once

#include "engine/scene/input.hpp"
#include "scenes/space/world.hpp"

namespace lull::space {

class Autopilot {
 public:
  /// Call once a tick.
  Controls fly(const World& world, double seconds);

 private:
  double until_thought_s_ = 0;
  Vec2 destination_;
  bool fire_ = false;
};

}  // namespace lull::space

// Plays the game as a person would, through the same controls and seeing only the screen. It makes
// up its mind a few times a second, acts a moment later, and assumes that things keep their course.
// It stays with a target, misjudges a little, and dodges by no more than it must.
#pragma once

#include "engine/scene/input.hpp"
#include "scenes/space/game/threats.hpp"

namespace lull::space {

class Autopilot {
 public:
  explicit Autopilot(Seed seed) : random_(seed, "pilot") {}

  /// Call once a tick.
  Controls fly(const World& world, double seconds);

 private:
  void think(const World& world);
  Vec2 goal_of(const World& world);

  Random random_;
  double until_thought_s_ = 0;
  double until_action_s_ = 0;
  double until_whim_s_ = 0;
  Vec2 whim_;  ///< how far its aim is off, and how far forward it likes to fly
  double target_x_ = 0;
  Plan next_;
  Plan plan_;
  Vec2 stick_;
  bool fire_ = false;
};

}  // namespace lull::space

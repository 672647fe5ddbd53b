// Plays the game as a person would, through the same controls and seeing only the screen. It
// decides a few times a second, acts a moment later, and assumes that things keep their course. It
// stays with a target, misjudges a little, and dodges no more than it must.
#pragma once

#include "engine/scene/input.hpp"
#include "scenes/space/game/world.hpp"

namespace lull::space {

/// Where the pilot has decided to fly, and how hard.
struct Plan {
  Vec2 destination{};
  double urgency = 0;  ///< from 0 (relaxed) to 1 (dodging)
};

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
  Vec2 whim_;  ///< a random error in the aim (x) and in how far forward the pilot flies (y)
  double target_x_ = 0;
  Plan next_;
  Plan plan_;
  Vec2 stick_;
  bool fire_ = false;
};

}  // namespace lull::space

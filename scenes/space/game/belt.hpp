// A wave of asteroids. A laser breaks a large one in two, and a small one to dust.
#pragma once

#include "scenes/space/game/wave_tick.hpp"

namespace lull::space {

class Belt {
 public:
  void move(const WaveTick& tick);
  bool is_over(const World& world) const { return age_s_ > length_s && world.asteroids.empty(); }

 private:
  static constexpr double length_s = 17;

  double age_s_ = 0;
  double until_next_s_ = 0;
};

/// Adds the asteroid's two pieces to the world, if it is large enough to split.
void break_up(const Asteroid& asteroid, World& world, Random& random);

}  // namespace lull::space

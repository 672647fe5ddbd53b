// What each kind of wave is given to make one tick's move, and the guns that they all share.
#pragma once

#include "scenes/space/game/world.hpp"

namespace lull::space {

struct WaveTick {
  World& world;
  Random& random;
  double ferocity;  ///< 0 in the first wave; about 5 more in each sector
  double seconds;

  /// The share of attacks to make. It is lower on a narrow field, which has less room to dodge in.
  double room() const { return std::min(1.0, world.width / 1200); }
  /// Decides at random whether an event happens in this tick, given its rate on a wide field.
  bool happens(double a_second) const { return random.chance(room() * a_second * seconds); }

  /// `slope` is how far the bolt goes sideways for each unit down.
  void shoot(Vec2 muzzle, double slope) const;
  /// Returns the slope that aims at the hero, limited to how far a gun can swivel.
  double slope_to_hero(Vec2 muzzle) const;
  /// Now and then, makes one of the armed enemies shoot roughly at the hero.
  void let_gunners_shoot() const;
};

}  // namespace lull::space

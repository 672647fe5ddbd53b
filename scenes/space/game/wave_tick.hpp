// What each kind of wave is given to make one tick's move, and the guns that they all share.
#pragma once

#include "scenes/space/game/world.hpp"

namespace lull::space {

struct WaveTick {
  World& world;
  Random& random;
  double ferocity;  ///< 0 in the first wave; about 5 more in each sector
  double seconds;

  /// A narrow field leaves less room to dodge in, so it gets this share of the attacks.
  double room() const { return std::min(1.0, world.width / 1200); }
  /// Whether a thing that happens that often, on a wide field, happens now.
  bool happens(double a_second) const { return random.chance(room() * a_second * seconds); }

  /// `slope` is how far the bolt goes sideways for each unit down.
  void shoot(Vec2 muzzle, double slope) const;
  /// Of a line to the hero, as far as a gun can turn.
  double slope_to_hero(Vec2 muzzle) const;
  /// Now and then, one of the enemies that can shoots roughly at the hero.
  void let_gunners_shoot() const;
};

}  // namespace lull::space

// A wave of squadrons that fly through, one after another, each along a path of its own. Ships that
// are not shot get away.
//
// On a path that goes down the ships keep a row apart, and on one that goes across they keep a
// column apart, so no two ever touch.
#pragma once

#include "scenes/space/game/wave_tick.hpp"

namespace lull::space {

class Flybys {
 public:
  explicit Flybys(Random& random);

  void move(const WaveTick& tick);
  bool is_over(const World& world) const { return squadrons_left_ == 0 && world.enemies.empty(); }

 private:
  enum class Path { serpent, arc, helix, carousel, arrowheads };
  static constexpr int path_count = 5;

  void launch(const WaveTick& tick);
  /// Returns the position of the ship with that number. Every path begins and ends off screen.
  Vec2 place_of(int ship, double width) const;

  int squadrons_left_ = 4;
  Path path_;
  double side_ = 1;
  double flown_ = 0;  ///< the distance that the leading ship has flown
};

}  // namespace lull::space

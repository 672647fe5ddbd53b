// A wave of squadrons that fly through, one after another, each along a path of its own. Ships that
// are not shot get away.
//
// On a path that runs down the ships keep a row apart, and on one that runs across a column, so no
// two ever touch.
#pragma once

#include "scenes/space/game/wave_tick.hpp"

namespace lull::space {

class AttackRuns {
 public:
  explicit AttackRuns(Random& random);

  void move(const WaveTick& tick);
  bool is_over(const World& world) const { return runs_left_ == 0 && world.enemies.empty(); }

 private:
  enum class Path { serpent, arc, helix, carousel, arrowheads };
  static constexpr int path_count = 5;

  void launch(const WaveTick& tick);
  /// Of the ship with that number. It is out of sight at first and at last.
  Vec2 place_of(int ship, double width) const;

  int runs_left_ = 4;
  Path path_;
  double side_ = 1;
  double flown_ = 0;  ///< by the leader, along the way that the path runs
};

}  // namespace lull::space

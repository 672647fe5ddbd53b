// A wave that stands in ranks, drills, and sends its front ships diving at the hero.
//
// No two ships ever touch. A drill or an entrance moves whole rows, or whole columns. Only a ship
// with nothing ahead of it dives, and it comes back by appearing in its slot.
#pragma once

#include "scenes/space/game/wave_tick.hpp"

namespace lull::space {

class Formation {
 public:
  Formation() = default;
  /// Adds the ships to the world. The first wave starts in place, and later ones make an entrance.
  Formation(World& world, Random& random);

  void move(const WaveTick& tick);
  static bool is_over(const World& world) { return world.enemies.empty(); }

 private:
  enum class Drill { sway, ripple, countermarch, breathe, wheel };
  enum class Entrance { by_rows, by_columns, appearing, none };

  /// The formation's place and pose in one tick.
  struct Stance {
    Vec2 middle;
    Vec2 pitch;
    double stagger;  ///< how far every other column is shifted down, in rows
    Vec2 rotation;   ///< the cosine and sine of the drill's angle
    double sway;
  };

  Stance stance(const World& world) const;
  Vec2 place_of(Vec2 slot, const Stance& stance) const;
  /// Returns how far a ship that is still arriving is from its slot.
  Vec2 entrance_offset(Vec2 slot, const Stance& stance) const;
  void fly(Enemy& enemy, const Stance& stance, const WaveTick& tick) const;
  void start_dive(const WaveTick& tick);

  Drill drill_ = Drill::sway;
  Entrance entrance_ = Entrance::none;
  double half_columns_ = 1;
  double direction_ = 1;
  double age_s_ = 0;  ///< since the entrance ended
  double dived_at_s_ = 0;
};

}  // namespace lull::space

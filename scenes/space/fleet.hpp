// The enemy's side: the formations of the waves, how they move, and when they dive and shoot.
#pragma once

#include "engine/core/random.hpp"
#include "scenes/space/options.hpp"
#include "scenes/space/world.hpp"

namespace lull::space {

class Fleet {
 public:
  explicit Fleet(Seed seed) : random_(seed, "fleet") {}

  /// Fills the world with its wave. The first stands ready, and later ones fly in.
  void muster(World& world);
  /// Puts each enemy where it belongs, without its having flown there.
  void regroup(World& world) const;
  void move(World& world, Difficulty difficulty, double seconds);

 private:
  enum class Drill { sway, ripple, wheel, countermarch, breathe };

  /// The formation's place and pose in one tick.
  struct Stance {
    Vec2 middle;
    Vec2 pitch;
    Vec2 turn;  ///< the cosine and sine of the drill's angle
    double sway;
  };

  Stance stance(const World& world) const;
  Vec2 place_of(Vec2 slot, const Stance& stance) const;
  /// At its slot, or on the way there.
  Vec2 place_of(const Enemy& enemy, const Stance& stance) const;
  void attack(World& world, double ferocity, double seconds);
  Enemy* volunteer(World& world, Breed breed);

  Random random_;
  Drill drill_ = Drill::sway;
  double half_columns_ = 0;
  double direction_ = 1;
  double age_s_ = 0;  ///< of the wave
};

}  // namespace lull::space

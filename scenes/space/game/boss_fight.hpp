// The last wave of a sector: one large ship, which cycles through its model's three attacks.
#pragma once

#include "scenes/space/game/wave_tick.hpp"

namespace lull::space {

/// The offsets from a boss's centre to the muzzles of its right gun and of its cannon.
inline constexpr Vec2 boss_gun{118, 80};
inline constexpr Vec2 boss_cannon{0, 70};

class BossFight {
 public:
  static constexpr double burning_s = 2.4;

  explicit BossFight(World& world);

  void move(const WaveTick& tick);
  static bool is_over(const World& world) { return world.bosses.empty(); }

 private:
  void attack(const Boss& boss, const WaveTick& tick);

  double age_s_ = 0;
  double swing_degrees_ = 0;
  double swing_rate_ = 0;  ///< from 0 to 1; the boss stops swinging for most attacks
  int attacks_ = 0;
  int volleys_ = 0;  ///< fired so far in this attack
  double until_volley_s_ = 3;
};

}  // namespace lull::space

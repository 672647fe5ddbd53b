// The enemy's side: which kind of wave comes when, and how fierce it is.
#pragma once

#include <variant>

#include "scenes/space/game/belt.hpp"
#include "scenes/space/game/boss_fight.hpp"
#include "scenes/space/game/flybys.hpp"
#include "scenes/space/game/formation.hpp"
#include "scenes/space/options.hpp"

namespace lull::space {

enum class WaveKind { formation, flybys, belt, boss };

WaveKind kind_of_wave(int wave);

class Fleet {
 public:
  explicit Fleet(Seed seed) : random_(seed, "fleet") {}

  /// Starts the wave whose number is `world.wave`.
  void muster(World& world);
  void move(World& world, Difficulty difficulty, double seconds);
  bool is_beaten(const World& world) const;

 private:
  Random random_;
  std::variant<Formation, Flybys, Belt, BossFight> wave_;
};

}  // namespace lull::space

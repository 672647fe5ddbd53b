// Everything in one game, as plain data. Lengths are field units and times are game seconds, which
// pass at the `pace`.
#pragma once

#include <array>
#include <cstdint>

#include "engine/rules/collision.hpp"

namespace lull::space {

inline constexpr double field_height = 768;
inline constexpr Vec2 hero_size{99, 75};
inline constexpr Vec2 enemy_size{98, 50};
inline constexpr Vec2 laser_size{9, 33};
inline constexpr Vec2 bolt_size{12, 12};
inline constexpr Vec2 power_up_size{44, 44};

inline constexpr double hero_speed = 560;
inline constexpr double hero_home_y = field_height - 84;
inline constexpr double laser_speed = 1000;
inline constexpr double power_up_speed = 170;
inline constexpr int starting_lives = 3;
inline constexpr int points_a_kill = 100;
inline constexpr int points_a_power_up = 500;

// Nothing is added past these, so a game allocates only when it is made.
inline constexpr std::size_t most_enemies = 64;
inline constexpr std::size_t most_lasers = 32;
inline constexpr std::size_t most_bolts = 48;
inline constexpr std::size_t most_power_ups = 4;

enum class Power { spread, rapid, shield };
inline constexpr int power_count = 3;

/// Drones only keep their place; the others dive, shoot, or do both.
enum class Breed { drone, diver, gunner, raider };
inline constexpr int breed_count = 4;

struct Hero : Body {
  Vec2 velocity{};
  double cooldown_s = 0;
  double protected_s = 0;  ///< after losing a life
  std::array<double, power_count> powers_s{};

  double left_of(Power power) const { return powers_s[static_cast<std::size_t>(power)]; }
  bool can_be_hurt() const { return protected_s <= 0 && left_of(Power::shield) <= 0; }
};

struct Enemy : Body {
  Breed breed = Breed::drone;
  Vec2 slot{};  ///< in the formation, in columns and rows from its middle
  Vec2 velocity{};
  bool diving = false;
  double away = 0;  ///< how much of the flight to its slot is left; above 1 it has yet to start
  double side = 1;  ///< which side that flight, or a dive, swings to
};

struct Laser : Body {
  Vec2 velocity{};
};

/// An enemy's shot.
struct Bolt : Body {
  Vec2 velocity{};
};

struct PowerUp : Body {
  Power power = Power::spread;
};

enum class Phase { fighting, wave_cleared, game_over };

struct World {
  double width = 1024;
  Hero hero{{hero_size}};
  std::vector<Enemy> enemies{};
  std::vector<Laser> lasers{};
  std::vector<Bolt> bolts{};
  std::vector<PowerUp> power_ups{};

  Phase phase = Phase::fighting;
  double phase_s = 0;  ///< since the phase began
  int wave = 1;
  int lives = starting_lives;
  std::int64_t score = 0;
  std::int64_t kills = 0;
  std::int64_t power_ups_taken = 0;
};

template <typename SomeWorld, typename Action>
void for_each_body(SomeWorld& world, Action action) {
  action(world.hero);
  const auto all = [&](auto&... lists) { (std::ranges::for_each(lists, action), ...); };
  all(world.enemies, world.lasers, world.bolts, world.power_ups);
}

/// Something to be seen or heard. The game never reads these back.
struct Happening {
  enum class Kind { fired, enemy_died, hero_hurt, deflected, collected };

  Kind kind = Kind::fired;
  Vec2 place{};
  int variety = 0;  ///< the breed or the power
};

}  // namespace lull::space

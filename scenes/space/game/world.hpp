// Everything in one game of the space shooter, as plain data. The hero is the player's ship.
// Lengths are in field units, of which the playing field is `field_height` high on any screen.
// Times are in game seconds, which the setting `pace` speeds up or slows down.
#pragma once

#include <array>
#include <cstdint>

#include "engine/core/random.hpp"
#include "engine/rules/collision.hpp"

namespace lull::space {

inline constexpr double field_height = 768;
inline constexpr Vec2 hero_size{99, 75};
inline constexpr Vec2 enemy_size{98, 50};
inline constexpr Vec2 boss_size{340, 170};
inline constexpr Vec2 laser_size{9, 33};
inline constexpr Vec2 bolt_size{12, 12};
inline constexpr Vec2 power_up_size{44, 44};
inline constexpr double beam_width = 44;

inline constexpr double hero_speed = 560;
inline constexpr double hero_agility = 14;  ///< how fast velocity follows the controls, per second
inline constexpr double hero_home_y = field_height - 84;
inline constexpr double laser_speed = 1000;
inline constexpr double power_up_speed = 170;
inline constexpr int starting_lives = 3;
inline constexpr int points_a_kill = 100;
inline constexpr int points_a_power_up = 500;
inline constexpr int points_an_asteroid = 50;
inline constexpr int points_a_boss = 5000;
/// A sector is one level of the game. Its last wave is a boss.
inline constexpr int waves_a_sector = 5;

// No list grows past these limits, so a game allocates only when it is made.
inline constexpr std::size_t most_enemies = 64;
inline constexpr std::size_t most_lasers = 32;
inline constexpr std::size_t most_bolts = 48;
inline constexpr std::size_t most_asteroids = 32;
inline constexpr std::size_t most_beams = 2;
inline constexpr std::size_t most_power_ups = 4;

enum class Power { spread, rapid, shield };
inline constexpr int power_count = 3;

/// Drones ram in a straight line, divers steer, gunners shoot, and raiders both steer and shoot.
enum class Breed { drone, diver, gunner, raider };
inline constexpr int breed_count = 4;

enum class BossModel { warden, manta, citadel };
inline constexpr int boss_model_count = 3;

struct Mover : Body {
  Vec2 velocity{};

  void coast(double seconds) { move_to(centre + velocity * seconds); }
  /// Moves to `place`, and sets the velocity to what such a move in `seconds` implies.
  void fly_to(Vec2 place, double seconds) {
    move_to(place);
    velocity = (centre - last_centre) * (1 / seconds);
  }
};

struct Hero : Mover {
  double cooldown_s = 0;
  double protected_s = 0;  ///< how much longer it is safe after losing a life
  std::array<double, power_count> powers_s{};

  double left_of(Power power) const { return powers_s[static_cast<std::size_t>(power)]; }
  bool can_be_hurt() const { return protected_s <= 0 && left_of(Power::shield) <= 0; }
};

/// Returns the nearest position for the hero's centre that keeps the ship on the field.
constexpr Vec2 kept_on_field(Vec2 place, double width) {
  const Vec2 half = hero_size / 2;
  return {std::clamp(place.x, half.x, width - half.x),
          std::clamp(place.y, half.y, field_height - half.y)};
}

struct Enemy : Mover {
  /// A dive starts by leaving the formation, and ends out of sight.
  enum class Flight { standing, leaving, diving, away, passing };

  Breed breed = Breed::drone;
  Vec2 slot{};  ///< in a formation, in columns and rows from its middle
  Flight flight = Flight::standing;
  double flight_s = 1;  ///< seconds since `flight` last changed
  double wing = 0;      ///< in a dive, how far it flies to the side of the leader

  bool shoots() const { return breed == Breed::gunner || breed == Breed::raider; }
  bool steers() const { return breed == Breed::diver || breed == Breed::raider; }
};

struct Boss : Mover {
  BossModel model = BossModel::warden;
  int full_health = 1;
  int health = full_health;
  double burning_s = 0;  ///< since its health ran out
};

/// A boss's ray. It is first shown as a harmless line, to warn the player, and then burns.
struct Beam : Body {
  static constexpr double warning_s = 1.2;
  static constexpr double burning_s = 1.4;

  double age_s = 0;

  bool burns() const { return age_s >= warning_s; }
};

struct Asteroid : Mover {
  Seed shape = 0;
};

struct Laser : Mover {};

/// An enemy's shot.
struct Bolt : Mover {};

struct PowerUp : Mover {
  Power power = Power::spread;
};

/// An event for the scene to draw or play a sound for. It has no effect on the game.
struct Happening {
  enum class Kind {
    fired,
    enemy_died,
    hero_hurt,
    deflected,
    collected,
    asteroid_broke,
    boss_hit,
    boss_burned,
    boss_died,
  };

  Kind kind = Kind::fired;
  Vec2 place{};
  int variety = 0;  ///< which gun, `Breed`, `Power` or `BossModel`, depending on `kind`
};

/// After a boss, or a lost game, the ship flies on to another sky, which is a new backdrop.
enum class Phase { fighting, wave_cleared, sector_cleared, game_over };

struct Tally {
  std::int64_t kills = 0;
  std::int64_t power_ups = 0;
  std::int64_t asteroids = 0;
  std::int64_t bosses = 0;

  std::int64_t asteroid_points() const { return points_an_asteroid * asteroids; }
  std::int64_t boss_points() const { return points_a_boss * bosses; }
  std::int64_t score() const {
    return points_a_kill * kills + points_a_power_up * power_ups + asteroid_points() +
           boss_points();
  }
};

struct World {
  double width = 1024;
  Hero hero{{{hero_size}}};
  std::vector<Enemy> enemies{};
  std::vector<Boss> bosses{};  ///< one at most
  std::vector<Asteroid> asteroids{};
  std::vector<Laser> lasers{};
  std::vector<Bolt> bolts{};
  std::vector<Beam> beams{};
  std::vector<PowerUp> power_ups{};
  std::vector<Happening> happenings{};  ///< in the last tick

  Phase phase = Phase::fighting;
  double phase_s = 0;  ///< since the phase began
  int wave = 1;
  int lives = starting_lives;
  Tally tally{};
  std::int64_t sky = 0;  ///< how many skies have been left behind, over all games

  int sector() const { return (wave - 1) / waves_a_sector + 1; }
  bool is_between_skies() const {
    return phase == Phase::sector_cleared || phase == Phase::game_over;
  }
  BossModel boss_model() const { return static_cast<BossModel>(sky % boss_model_count); }
};

template <typename SomeWorld, typename Action>
void for_each_list(SomeWorld& world, Action action) {
  const auto each = [&](auto&... lists) { (action(lists), ...); };
  each(world.enemies, world.bosses, world.asteroids, world.lasers, world.bolts, world.beams,
       world.power_ups);
}

template <typename SomeWorld, typename Action>
void for_each_body(SomeWorld& world, Action action) {
  action(world.hero);
  for_each_list(world, [&](auto& list) { std::ranges::for_each(list, action); });
}

}  // namespace lull::space

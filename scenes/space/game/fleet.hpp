// The space shooter's enemies: the four kinds of wave, their order, and how fierce each wave is.
#pragma once

#include <variant>

#include "scenes/space/game/world.hpp"
#include "scenes/space/options.hpp"

namespace lull::space {

/// What a wave needs to make one tick's move, and the shooting that all kinds of wave share.
struct WaveTick {
  World& world;
  Random& random;
  double ferocity;  ///< starts at 0, and grows by 1 with each wave at normal difficulty
  double seconds;

  /// A factor up to 1 for the rate of attacks: lower on a narrow field, where dodging is harder.
  double room() const { return std::min(1.0, world.width / 1200); }
  /// Decides at random whether an event happens in this tick, given its rate on a wide field.
  bool happens(double a_second) const { return random.chance(room() * a_second * seconds); }

  /// Fires a bolt, unless there are too many. `slope` is how far it goes sideways per unit down.
  void shoot(Vec2 muzzle, double slope) const {
    if (world.bolts.size() == most_bolts) return;
    const double speed = std::min(620.0, 250 + 4 * ferocity);
    world.bolts.push_back(
        {{{bolt_size, muzzle}, Vec2{slope, 1} * (speed / std::sqrt(1 + slope * slope))}});
  }

  /// Returns the slope that aims at the hero, limited to how far a gun can swivel.
  double slope_to_hero(Vec2 muzzle) const {
    const Vec2 gap = world.hero.centre - muzzle;
    return std::clamp(gap.x / std::max(1.0, gap.y), -0.8, 0.8);
  }

  /// Now and then, makes one of the armed enemies shoot roughly at the hero.
  void let_gunners_shoot() const {
    // Nobody could dodge a shot that is fired from closer than this.
    constexpr double closest_shot = 310;
    if (!happens(std::min(0.4 * ferocity, 0.8 + 0.07 * ferocity))) return;
    const auto count = static_cast<int>(world.enemies.size());
    const int first = random.below(count);
    for (int i = 0; i < count; ++i) {
      const Enemy& enemy = world.enemies[(first + i) % count];
      const Vec2 muzzle = enemy.centre + Vec2{0, enemy_size.y / 2};
      if (enemy.shoots() && muzzle.y > 0 && muzzle.y < world.hero.centre.y - closest_shot)
        return shoot(muzzle, slope_to_hero(muzzle) + random.between(-0.2, 0.2));
    }
  }
};

/// A wave that stands in ranks, moves in a pattern (a drill), and sends ships diving at the player.
///
/// No two ships ever touch. A drill or an entrance moves whole rows, or whole columns. Only a ship
/// with nothing ahead of it dives, and afterwards it reappears in its place (its slot).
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

/// A wave of squadrons that fly through, one after another, each along a path of its own. Ships
/// that are not shot get away.
///
/// On a path that goes down the ships keep a row apart, and on one that goes across they keep a
/// column apart, so no two ever touch.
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

/// A wave of asteroids. A laser breaks a large one in two, and a small one to dust.
class Belt {
 public:
  void move(const WaveTick& tick);
  bool is_over(const World& world) const { return age_s_ > length_s && world.asteroids.empty(); }

 private:
  static constexpr double length_s = 17;

  double age_s_ = 0;
  double until_next_s_ = 0;
};

/// Adds the asteroid's two pieces to the world, if it is large enough to split.
void break_up(const Asteroid& asteroid, World& world, Random& random);

/// The offsets from a boss's centre to the muzzles of its right gun and of its central cannon.
inline constexpr Vec2 boss_gun{118, 80};
inline constexpr Vec2 boss_cannon{0, 70};

/// The last wave of a sector: one large ship, which cycles through its model's three attacks.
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

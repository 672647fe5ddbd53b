// The rules. Each tick: move, detect collisions, let their handlers respond, and remove the dead.
#pragma once

#include "engine/scene/input.hpp"
#include "scenes/space/fleet.hpp"

namespace lull::space {

class Game {
 public:
  static constexpr double interlude_s = 2.2;
  static constexpr double game_over_s = 4;

  Game(Seed seed, double width);

  /// Everything keeps its place relative to the field.
  void set_width(double width);
  void tick(const Controls& controls, const Options& options);
  /// The second half of a tick, for the world as it stands.
  void settle();

  World& world() { return world_; }
  const World& world() const { return world_; }
  /// Those of the last tick.
  std::span<const Happening> happenings() const { return happenings_; }
  std::int64_t games_played() const { return games_played_; }
  std::int64_t best_score() const { return std::max(best_score_, world_.score); }
  std::uint64_t hash() const;

 private:
  void start_game();
  void enter(Phase phase);
  void move_hero(const Controls& controls, double seconds);
  void fire();

  void on(Enemy& enemy, Laser& laser);
  void on(Enemy& enemy, Hero& hero);
  void on(Bolt& bolt, Hero& hero);
  void on(PowerUp& power_up, Hero& hero);
  void hurt(Hero& hero, Vec2 place);

  World world_;
  Fleet fleet_;
  Random luck_;
  CollisionQueue<Collision<Enemy, Laser>, Collision<Enemy, Hero>, Collision<Bolt, Hero>,
                 Collision<PowerUp, Hero>>
      collisions_;
  std::vector<Happening> happenings_;
  std::int64_t games_played_ = 0;
  std::int64_t best_score_ = 0;
};

}  // namespace lull::space

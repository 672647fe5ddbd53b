// The shooter's rules. Each tick moves everything, handles collisions and removes the dead.
#pragma once

#include "engine/scene/input.hpp"
#include "scenes/space/game/fleet.hpp"

namespace lull::space {

class Game {
 public:
  static constexpr double interlude_s = 2;
  /// After a boss or a lost game, the flight to the next sky (backdrop) takes `passage_s`. The old
  /// sky is gone `departure_s` into that flight.
  static constexpr double passage_s = 6.5;
  static constexpr double departure_s = 3;

  Game(Seed seed, double width);

  /// Starts a new game, abandoning any that is under way.
  void start_game();
  /// Resizes the field. Everything keeps its relative position.
  void set_width(double width);
  void tick(const Controls& controls, const Options& options);
  /// The second half of a tick: handles collisions, removes the dead and ends a beaten wave.
  void settle();

  World& world() { return world_; }
  const World& world() const { return world_; }
  std::int64_t games_played() const { return games_played_; }
  std::int64_t best_score() const { return std::max(best_score_, world_.tally.score()); }
  std::uint64_t hash() const;

 private:
  void pass_time(double seconds);
  void enter(Phase phase);
  void move_hero(const Controls& controls, double seconds);
  void fire();

  void on(Enemy& enemy, Laser& laser);
  void on(Boss& boss, Laser& laser);
  void on(Asteroid& asteroid, Laser& laser);
  void on(Enemy& enemy, Hero& hero);
  void on(Boss& boss, Hero& hero);
  void on(Asteroid& asteroid, Hero& hero);
  void on(Bolt& bolt, Hero& hero);
  void on(Beam& beam, Hero& hero);
  void on(PowerUp& power_up, Hero& hero);
  void hurt(Hero& hero, Vec2 place);
  void drop_power_up(Vec2 place);
  void tell(Happening::Kind kind, Vec2 place, int variety = 0);

  World world_;
  Fleet fleet_;
  Random luck_;
  CollisionQueue<Collision<Enemy, Laser>, Collision<Boss, Laser>, Collision<Asteroid, Laser>,
                 Collision<Enemy, Hero>, Collision<Boss, Hero>, Collision<Asteroid, Hero>,
                 Collision<Bolt, Hero>, Collision<Beam, Hero>, Collision<PowerUp, Hero>>
      collisions_;
  bool was_resized_ = false;
  std::int64_t games_played_ = 0;
  std::int64_t best_score_ = 0;
};

}  // namespace lull::space

#include <gtest/gtest.h>

#include "scenes/space/autopilot.hpp"
#include "scenes/space/game.hpp"
#include "tests/support/scene_run.hpp"

namespace lull::space {
namespace {

using test::second;

/// A game whose enemies the test places.
class Rules : public testing::Test {
 protected:
  Rules() { world_.enemies.clear(); }
  void add_enemy(Vec2 centre) { world_.enemies.push_back({{enemy_size, centre}}); }
  void add_laser(Vec2 centre) { world_.lasers.push_back({{laser_size, centre}}); }

  Game game_{1, 1024};
  World& world_ = game_.world();
};

TEST_F(Rules, OneLaserBetweenTwoEnemiesKillsOne) {
  add_enemy({100, 100});
  add_enemy({200, 100});
  add_laser({150, 100});
  game_.settle();
  EXPECT_EQ(world_.enemies.size(), 1U);
  EXPECT_TRUE(world_.lasers.empty());
  EXPECT_EQ(world_.score, 100);
}

TEST_F(Rules, TheDeadCollideWithNothing) {
  add_enemy(world_.hero.centre);
  add_laser(world_.hero.centre);
  add_laser(world_.hero.centre);
  game_.settle();
  EXPECT_EQ(world_.lives, 3);
  EXPECT_EQ(world_.lasers.size(), 1U);
  EXPECT_EQ(world_.phase, Phase::wave_cleared);
}

TEST_F(Rules, RammingCostsOneLifeScoresNothingAndThenProtects) {
  add_enemy(world_.hero.centre);
  add_enemy(world_.hero.centre);
  game_.settle();
  EXPECT_TRUE(world_.enemies.empty());
  EXPECT_EQ(world_.lives, 2);
  EXPECT_EQ(world_.score, 0);
  EXPECT_EQ(world_.kills, 0);
}

TEST_F(Rules, TheLastLifeAndTheLastEnemyInOneTickIsALossAndANewGameFollows) {
  world_.lives = 1;
  add_enemy(world_.hero.centre);
  game_.settle();
  EXPECT_EQ(world_.phase, Phase::game_over);
  for (int tick = 0; tick < 5 * second; ++tick) game_.tick({}, {});
  EXPECT_EQ(game_.games_played(), 2);
  EXPECT_EQ(world_.lives, 3);
  EXPECT_EQ(world_.wave, 1);
}

TEST_F(Rules, PowerUpsScoreAndTakeEffect) {
  for (const Power power : {Power::spread, Power::rapid, Power::shield})
    world_.power_ups.push_back({{power_up_size, world_.hero.centre}, power});
  game_.settle();
  EXPECT_EQ(world_.score, 1500);
  EXPECT_FALSE(world_.hero.can_be_hurt());
  for (int tick = 0; tick < second * 3 / 10; ++tick) game_.tick({.fire = true}, {});
  EXPECT_EQ(world_.lasers.size(), 6U);
}

TEST(Space, TheFirstWaveIsFiveByFiveAndCentred) {
  for (const double width : {432.0, 1365.0}) {
    const Game game(1, width);
    double sum = 0;
    for (const Enemy& enemy : game.world().enemies) sum += enemy.centre.x;
    EXPECT_EQ(game.world().enemies.size(), 25U);
    EXPECT_NEAR(sum / 25, width / 2, 1e-6);
  }
}

TEST(Space, TheGunHasACooldown) {
  Game game(1, 4000);
  game.world().hero.jump_to({60, hero_home_y});
  for (int tick = 0; tick < second / 2; ++tick) game.tick({.fire = true}, {});
  EXPECT_EQ(game.world().lasers.size(), 2U);
}

TEST(Space, TheFastestLaserCannotTunnel) {
  const Options fastest{.pace = settings().find("pace")->max};
  for (int offset = 0; offset < 25; ++offset) {
    Game game(1, 1365);
    World& world = game.world();
    world.enemies = {world.enemies[12]};
    world.lasers.push_back(
        {{laser_size, world.enemies[0].centre + Vec2{0, 50.0 + offset}}, {0, -laser_speed}});
    for (int tick = 0; tick < 10; ++tick) game.tick({}, fastest);
    EXPECT_EQ(world.kills, 1) << offset;
  }
}

TEST(Space, AScriptedReplayIsTheSameOnEverySystem) {
  Game game(7, 1365);
  Random script(1);
  Controls controls;
  for (int tick = 0; tick < 180 * second; ++tick) {
    if (tick % 40 == 0)
      controls = {{script.between(-1, 1), script.between(-0.3, 0.4)}, script.chance(0.8)};
    game.tick(controls, {});
  }
  EXPECT_EQ(game.hash(), 5246251309895146217U);

  const test::SceneRun piloted("space");
  piloted.scene->skip(180 * second);
  EXPECT_EQ(piloted.word("hash"), "5f72b9d827234487");
}

TEST(Space, TheAutopilotClearsTheFirstWaveWithinThirtySeconds) {
  for (const double width : {250.0, 432.0, 768.0, 1024.0, 1365.0, 2730.0, 5460.0}) {
    for (Seed seed = 0; seed < 12; ++seed) {
      Game game(seed, width);
      Autopilot pilot;
      for (int tick = 0; tick < 30 * second && game.world().phase == Phase::fighting; ++tick) {
        game.tick(pilot.fly(game.world(), tick_seconds), {});
      }
      EXPECT_EQ(game.world().phase, Phase::wave_cleared) << width << " " << seed;
    }
  }
}

TEST(Space, APlayerTakesOverAndHandsBack) {
  const test::SceneRun run("space");
  run.scene->steer(Controls{{-1, 0}});
  run.tick(3 * second);
  EXPECT_EQ(run.number("hero_x"), hero_size.x / 2);
  EXPECT_EQ(run.count("kills"), 0);
  run.scene->steer(std::nullopt);
  run.tick(3 * second);
  EXPECT_GT(run.count("kills"), 0);
}

TEST(Space, EnduranceOfADayKeepsCountsBoundedAndNeverStalls) {
  for (const double width : {432.0, 1365.0}) {
    Game game(3, width);
    Autopilot pilot;
    const World& world = game.world();
    double longest_phase_s = 0;
    std::size_t most_objects = 0;
    for (Ticks tick = 0; tick < test::day; ++tick) {
      game.tick(pilot.fly(world, tick_seconds), {});
      longest_phase_s = std::max(longest_phase_s, world.phase_s);
      most_objects = std::max(most_objects, world.enemies.size() + world.lasers.size() +
                                                world.bolts.size() + world.power_ups.size());
    }
    EXPECT_LT(most_objects, 100U);
    EXPECT_LT(longest_phase_s, 120);
    EXPECT_GT(game.games_played(), 50);
    EXPECT_EQ(world.score, 100 * world.kills + 500 * world.power_ups_taken);
  }
}

}  // namespace
}  // namespace lull::space

// What each collision does, in a game whose objects the test places.
#include <gtest/gtest.h>

#include "scenes/space/game/game.hpp"
#include "tests/support/scene_run.hpp"

namespace lull::space {
namespace {

using test::second;

class Rules : public testing::Test {
 protected:
  Rules() { world_.enemies.clear(); }

  void add_enemy(Vec2 centre) { world_.enemies.push_back({{{enemy_size, centre}}}); }
  void add_laser(Vec2 centre) { world_.lasers.push_back({{{laser_size, centre}}}); }
  void add_asteroid(double side, Vec2 centre) {
    world_.asteroids.push_back({{{{side, side}, centre}}});
  }

  void wait(double seconds) {
    for (Ticks tick = 0; tick < to_ticks(seconds); ++tick) game_.tick({}, {});
  }

  Boss& meet_boss() {
    world_.wave = waves_a_sector - 1;
    world_.phase = Phase::wave_cleared;
    wait(Game::interlude_s + 2.5);
    return world_.bosses.at(0);
  }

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
  EXPECT_EQ(world_.tally.score(), 100);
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
  EXPECT_EQ(world_.tally.score(), 0);
}

TEST_F(Rules, TheLastLifeAndTheLastEnemyInOneTickIsALossAndANewGameFollows) {
  world_.lives = 1;
  add_enemy(world_.hero.centre);
  game_.settle();
  EXPECT_EQ(world_.phase, Phase::game_over);
  wait(Game::passage_s + 0.1);
  EXPECT_EQ(game_.games_played(), 2);
  EXPECT_EQ(world_.lives, 3);
  EXPECT_EQ(world_.wave, 1);
  EXPECT_EQ(world_.enemies.size(), 25U);
}

TEST_F(Rules, PowerUpsScoreAndTakeEffect) {
  for (const Power power : {Power::spread, Power::rapid, Power::shield})
    world_.power_ups.push_back({{{power_up_size, world_.hero.centre}}, power});
  game_.settle();
  EXPECT_EQ(world_.tally.score(), 1500);
  EXPECT_FALSE(world_.hero.can_be_hurt());
  for (int tick = 0; tick < second * 3 / 10; ++tick) game_.tick({.fire = true}, {});
  EXPECT_EQ(world_.lasers.size(), 6U);
}

TEST_F(Rules, ALaserSplitsALargeAsteroidAndClearsASmallOne) {
  add_asteroid(100, {200, 200});
  add_asteroid(40, {800, 200});
  add_laser({200, 200});
  add_laser({800, 200});
  game_.settle();
  ASSERT_EQ(world_.asteroids.size(), 2U);
  EXPECT_FALSE(collide(world_.asteroids[0].box(), world_.asteroids[1].box()));
  EXPECT_NEAR(world_.asteroids[0].centre.x + world_.asteroids[1].centre.x, 400, 10);
  EXPECT_EQ(world_.tally.score(), 100);
  EXPECT_EQ(world_.tally.kills, 0);
}

TEST_F(Rules, RammingAnAsteroidCostsALifeAndLeavesNoPieces) {
  add_asteroid(100, world_.hero.centre);
  game_.settle();
  EXPECT_TRUE(world_.asteroids.empty());
  EXPECT_EQ(world_.lives, 2);
  EXPECT_EQ(world_.tally.score(), 0);
}

TEST_F(Rules, ABeamIsHarmlessWhileItWarns) {
  world_.beams.push_back({{{beam_width, field_height}, world_.hero.centre}});
  wait(Beam::warning_s - 0.05);
  EXPECT_EQ(world_.lives, 3);
  wait(0.1);
  EXPECT_EQ(world_.lives, 2);
  wait(Beam::burning_s);
  EXPECT_TRUE(world_.beams.empty());
}

TEST_F(Rules, RammingABossHurtsOnlyTheHero) {
  const Boss& boss = meet_boss();
  world_.hero.jump_to(boss.centre);
  game_.settle();
  EXPECT_EQ(world_.lives, 2);
  EXPECT_EQ(boss.health, boss.full_health);
}

TEST_F(Rules, ABeatenBossScoresOnceGivesALifeBackAndOpensTheNextSector) {
  Boss& boss = meet_boss();
  world_.lives = 1;
  boss.health = 2;
  for (int shot = 0; shot < 4; ++shot) add_laser(boss.centre);
  game_.settle();
  EXPECT_EQ(world_.lasers.size(), 2U);
  EXPECT_EQ(world_.tally.score(), 5000);
  wait(BossFight::burning_s + 0.1);
  EXPECT_EQ(world_.phase, Phase::sector_cleared);
  EXPECT_EQ(world_.lives, 2);
  wait(Game::passage_s);
  EXPECT_EQ(world_.sector(), 2);
  EXPECT_EQ(world_.sky, 1);
  EXPECT_EQ(world_.tally.score(), 5000);
}

TEST_F(Rules, ABossThatHasWonStaysUnderItsOwnSky) {
  world_.hero.jump_to(meet_boss().centre);
  world_.lives = 1;
  wait(Game::departure_s - 0.1);
  EXPECT_EQ(world_.bosses.size(), 1U);
  wait(0.2);
  EXPECT_EQ(world_.sky, 1);
  EXPECT_TRUE(world_.bosses.empty());
}

TEST_F(Rules, TheGunHasACooldown) {
  for (int tick = 0; tick < second / 2; ++tick) game_.tick({.fire = true}, {});
  EXPECT_EQ(world_.lasers.size(), 2U);
}

TEST(Space, TheFastestLaserCannotTunnel) {
  const Options fastest{.pace = settings().find("pace")->max};
  for (int offset = 0; offset < 25; ++offset) {
    Game game(1, 1365);
    World& world = game.world();
    world.enemies = {world.enemies[12]};
    world.lasers.push_back(
        {{{laser_size, world.enemies[0].centre + Vec2{0, 50.0 + offset}}, {0, -laser_speed}}});
    for (int tick = 0; tick < 10; ++tick) game.tick({}, fastest);
    EXPECT_EQ(world.tally.kills, 1) << offset;
  }
}

}  // namespace
}  // namespace lull::space

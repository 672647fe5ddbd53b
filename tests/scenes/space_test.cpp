// Whole games of the shooter.
#include <gtest/gtest.h>

#include <set>

#include "scenes/space/draw/themes.hpp"
#include "scenes/space/game/autopilot.hpp"
#include "scenes/space/game/game.hpp"
#include "tests/support/scene_run.hpp"

namespace lull::space {
namespace {

using test::second;

constexpr Ticks minute = 60 * second;
// Of the field, on a screen that is upright and on one that is 16:9.
constexpr double portrait = 432;
constexpr double landscape = 1365;

struct PilotedGame {
  PilotedGame(Seed seed, double width) : game(seed, width), pilot(seed) {}
  void tick() { game.tick(pilot.fly(world, tick_seconds), {}); }

  Game game;
  Autopilot pilot;
  const World& world = game.world();
};

TEST(Space, TheFirstWaveIsFiveByFiveAndCentred) {
  for (const double width : {portrait, landscape}) {
    const Game game(1, width);
    double sum = 0;
    for (const Enemy& enemy : game.world().enemies) sum += enemy.centre.x;
    EXPECT_EQ(game.world().enemies.size(), 25U);
    EXPECT_NEAR(sum / 25, width / 2, 1e-6);
  }
}

TEST(Space, AScriptedReplayIsTheSameOnEverySystem) {
  Game game(7, landscape);
  Random script(1);
  Controls controls;
  for (int tick = 0; tick < 3 * minute; ++tick) {
    if (tick % 40 == 0)
      controls = {{script.between(-1, 1), script.between(-0.3, 0.4)}, script.chance(0.8)};
    game.tick(controls, {});
  }
  EXPECT_EQ(game.hash(), 11009560363694943035U);

  const test::SceneRun piloted("space");
  piloted.scene->skip(3 * minute);
  EXPECT_EQ(piloted.word("hash"), "ae86113a7a1eaf1c");
}

TEST(Space, TheAutopilotClearsTheFirstWaveWithinThirtySeconds) {
  for (const double width : {250.0, portrait, 768.0, 1024.0, landscape, 2730.0, 5460.0}) {
    for (Seed seed = 0; seed < 12; ++seed) {
      PilotedGame run(seed, width);
      for (int tick = 0; tick < 30 * second && run.world.phase == Phase::fighting; ++tick)
        run.tick();
      EXPECT_EQ(run.world.phase, Phase::wave_cleared) << width << " " << seed;
    }
  }
}

TEST(Space, TheScoreAddsUpFromTheReportedKeys) {
  const test::SceneRun run("space");
  run.scene->skip(4 * minute);
  for (const char* key : {"kills", "power_ups_taken", "asteroid_points", "boss_points"})
    EXPECT_GT(run.count(key), 0) << key;
  EXPECT_EQ(run.count("score"), 100 * run.count("kills") + 500 * run.count("power_ups_taken") +
                                    run.count("asteroid_points") + run.count("boss_points"));
}

TEST(Space, EverySectorHasEveryKindOfWaveAndEightSkiesPassBeforeOneReturns) {
  std::set<const Theme*> themes;
  for (int sector = 0; sector < 8; ++sector) {
    std::set<WaveKind> kinds;
    for (int wave = 1; wave < waves_a_sector; ++wave)
      kinds.insert(kind_of_wave(sector * waves_a_sector + wave));
    EXPECT_EQ(kinds, (std::set{WaveKind::formation, WaveKind::flybys, WaveKind::belt}));
    EXPECT_EQ(kind_of_wave((sector + 1) * waves_a_sector), WaveKind::boss);
    themes.insert(&theme_of(12, sector));
  }
  EXPECT_EQ(themes.size(), 8U);
}

TEST(Space, APlayerStartsAfreshAndTheAutopilotFliesOnFromThere) {
  const test::SceneRun run("space");
  run.scene->skip(minute);
  run.scene->start_game(0);
  EXPECT_EQ(run.count("wave"), 1);
  EXPECT_EQ(run.count("enemies"), 25);
  run.scene->steer(Controls{{-1, 0}});
  run.tick(3 * second);
  EXPECT_EQ(run.number("hero_x"), hero_size.x / 2);
  EXPECT_EQ(run.count("score"), 0);
  run.scene->steer(std::nullopt);
  run.tick(3 * second);
  EXPECT_GT(run.count("kills"), 0);
}

/// Whether a shot is within a few units of the hero, or hits it.
bool is_close_call(const World& world) {
  const Body surroundings{hero_size + Vec2{40, 40}, world.hero.centre};
  return std::ranges::any_of(
      world.bolts, [&](const Bolt& bolt) { return collide(bolt.box(), surroundings.box()); });
}

TEST(Space, EnduranceOfTheAutopilotIsUsuallyOverTenMinutesWithCloseCalls) {
  for (const double width : {portrait, 1024.0, landscape}) {
    int survivors = 0;
    int close_calls = 0;
    for (Seed seed = 0; seed < 20; ++seed) {
      PilotedGame run(seed, width);
      bool was_close = false;
      for (Ticks tick = 0; tick < 10 * minute && run.world.hero.alive; ++tick) {
        run.tick();
        if (!std::exchange(was_close, is_close_call(run.world)) && was_close) ++close_calls;
      }
      if (run.world.hero.alive) ++survivors;
    }
    EXPECT_GE(survivors, 14) << width;
    EXPECT_GT(close_calls, 20 * 10) << width;
  }
}

bool two_touch_in_sight(const std::vector<Enemy>& enemies) {
  for (auto one = enemies.begin(); one != enemies.end(); ++one) {
    const auto touches = [&](const Enemy& other) { return collide(one->box(), other.box()); };
    if (one->centre.y > 0 && one->centre.y < field_height &&
        std::any_of(one + 1, enemies.end(), touches))
      return true;
  }
  return false;
}

TEST(Space, EnduranceOfAnHourShowsNoTwoShipsTouching) {
  for (const double width : {portrait, 1024.0, landscape, 2730.0}) {
    PilotedGame run(5, width);
    for (Ticks tick = 0; tick < 60 * minute; ++tick) {
      run.tick();
      ASSERT_FALSE(tick % 12 == 0 && two_touch_in_sight(run.world.enemies))
          << width << " in wave " << run.world.wave;
    }
  }
}

TEST(Space, EnduranceOfADayKeepsCountsBoundedAndNeverStalls) {
  for (const double width : {portrait, landscape}) {
    PilotedGame run(3, width);
    double longest_phase_s = 0;
    int most_objects = 0;
    for (Ticks tick = 0; tick < test::day; ++tick) {
      run.tick();
      if (tick % second != 0) continue;
      int objects = 0;
      for_each_body(run.world, [&](const Body& /*body*/) { ++objects; });
      most_objects = std::max(most_objects, objects);
      longest_phase_s = std::max(longest_phase_s, run.world.phase_s);
    }
    EXPECT_LT(most_objects, 100);
    EXPECT_LT(longest_phase_s, 150);
    EXPECT_GT(run.game.games_played(), 24);
  }
}

TEST(SpaceInTheLoop, ATickDoesNotWaitForPlanets) {
  /// Only the first sky's planets come by themselves.
  struct SlowPlanets final : Background {
    void start(Task task) override { is_first ? task.run() : waiting.push_back(task); }
    bool is_first = true;
    std::vector<Task> waiting;
  } slow;
  test::PlainTools tools;
  tools.background = &slow;
  const SceneContext live{.view = view_of({320, 180}, 1)};
  const auto late = test::catalog().named("space").create(7, live, tools);
  slow.is_first = false;
  test::SceneRun punctual(test::catalog().named("space"), live);
  const auto is_as_punctual_after = [&](int seconds) {
    for (int i = 0; i < seconds; ++i) {
      for (Scene* scene : {late.get(), punctual.scene.get()}) scene->skip(ticks_per_second);
    }
    DrawList list;
    list.clear({320, 180});
    late->draw(list, {});
    return list.hash() == punctual.draw().hash();
  };
  while (slow.waiting.empty()) is_as_punctual_after(1);
  EXPECT_FALSE(is_as_punctual_after(10));
  slow.waiting.front().run();
  EXPECT_TRUE(is_as_punctual_after(5));
}

}  // namespace
}  // namespace lull::space

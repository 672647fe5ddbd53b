#include <gtest/gtest.h>

#include "tests/support/scene_run.hpp"

namespace lull::test {
namespace {

TEST(Bounce, ASeedIsTheSameRunOnEverySystem) {
  const SceneRun run("bounce", {}, {1920, 1080});
  run.scene->skip(day);
  EXPECT_EQ(hash_of(bits_of(run.number("x")), bits_of(run.number("y")), run.count("wall_hits"),
                    run.count("corner_hits")),
            16833109003763050339U);
}

TEST(Bounce, TheSpeedIsAsSetAndTheAngleWellAwayFromTheAxes) {
  for (Seed seed = 0; seed < 50; ++seed) {
    const SceneRun run("bounce", {{"bounce.speed", "300"}}, {64, 36}, seed);
    EXPECT_NEAR(std::hypot(run.number("vx"), run.number("vy")), 300, 1e-4);
    EXPECT_GT(std::min(std::abs(run.number("vx")), std::abs(run.number("vy"))), 90);
  }
}

TEST(Bounce, TheColourChangesOnAHitAndOnlyThen) {
  const SceneRun run("bounce", {{"bounce.colors", "#ff0000,#ff0000,#00ff00"}});
  for (int tick = 0; tick < 20 * second; ++tick) {
    const auto hits = run.count("wall_hits");
    const std::string color = run.word("color");
    run.tick(1);
    ASSERT_EQ(run.word("color") != color, run.count("wall_hits") != hits);
  }
  EXPECT_GT(run.count("wall_hits"), 5);
}

TEST(Bounce, ShrinkingBelowThePositionIsNoHit) {
  SceneRun run("bounce",
               {{"bounce.start", "800,398.5"}, {"bounce.angle", "90"}, {"bounce.size", "10"}},
               {1000, 550});
  run.tick(1);
  const std::string color = run.word("color");
  run.context.view.size = {200, 110};
  run.adapt();
  EXPECT_NEAR(run.number("x"), 160, 1e-6);
  EXPECT_NEAR(run.number("y"), 80, 1e-6);
  EXPECT_EQ(run.count("wall_hits"), 0);
  EXPECT_EQ(run.count("resizes"), 1);
  EXPECT_EQ(run.word("color"), color);
}

TEST(Bounce, ShrinkingBelowTheBadgeScalesItAndEndsHitsOnThatAxis) {
  SceneRun run("bounce", {{"bounce.size", "50"}});
  run.context.view.size = {640, 20};
  run.adapt();
  EXPECT_EQ(run.number("height"), 20);
  EXPECT_EQ(run.number("width"), 40);
  run.scene->skip(600 * second);
  EXPECT_EQ(run.number("y"), 0);
  EXPECT_EQ(run.count("corner_hits"), 0);
  EXPECT_GT(run.count("wall_hits"), 0);
}

TEST(Bounce, SoundsAtMostEightTimesASecond) {
  SceneRun run("bounce", {{"bounce.sound", "true"}, {"bounce.speed", "2000"}}, {40, 30});
  run.tick(10 * second);
  EXPECT_GT(run.count("wall_hits"), 500);
  EXPECT_LE(run.tools.tones, 80);
}

TEST(Bounce, ReducedMotionLeavesOnlyTheBadge) {
  SceneRun run("bounce", {{"bounce.trail", "100"}, {"bounce.counters", "false"}});
  run.tick(3 * second);
  EXPECT_GT(run.draw().items().size(), 10U);
  run.context.reduced_motion = true;
  run.adapt();
  EXPECT_EQ(run.draw().items().size(), 1U);
}

TEST(Bounce, TheCountdownIsRightAfterAResizeAndAChangeOfSpeed) {
  SceneRun run("bounce", {{"bounce.countdown", "true"}});
  run.tick(second);
  run.context.view.size = {500, 333};
  run.context.settings["bounce.speed"] = "900";
  run.adapt();
  const auto corners = run.count("corner_hits");
  run.scene->skip(to_ticks(run.number("next_corner_s")) - 1);
  EXPECT_EQ(run.count("corner_hits"), corners);
  run.tick(1);
  EXPECT_EQ(run.count("corner_hits"), corners + 1);
  EXPECT_GT(run.number("next_corner_s"), 0);
}

TEST(Bounce, CountersWanderOnlyWhenUnattended) {
  for (const bool unattended : {false, true}) {
    SceneRun run("bounce");
    run.context.unattended = unattended;
    run.adapt();
    const int y = run.draw().items().front().area.y;
    run.scene->skip(60 * second);
    EXPECT_EQ(run.draw().items().front().area.y != y, unattended);
  }
}

}  // namespace
}  // namespace lull::test

#include "engine/rules/reflection.hpp"

#include <gtest/gtest.h>

#include "tests/support/ticking.hpp"

namespace lull {
namespace {

/// In a box of 100 by 100, with the velocity in pixels a tick.
Bouncer bouncer_at(Vec2 place, Vec2 step) {
  return {{100, place.x, step.x * ticks_per_second}, {100, place.y, step.y * ticks_per_second}};
}

TEST(Reflection, EachWallMirrorsTheOvershootAndCountsOnce) {
  struct Case {
    Vec2 from, step, to;
  };
  for (const Case& c : {Case{{1, 50}, {-4, 0}, {3, 50}}, Case{{99, 50}, {4, 0}, {97, 50}},
                        Case{{50, 1}, {0, -4}, {50, 3}}, Case{{50, 99}, {0, 4}, {50, 97}}}) {
    Bouncer bouncer = bouncer_at(c.from, c.step);
    test::tick(bouncer);
    EXPECT_EQ(bouncer.position(), c.to);
    EXPECT_EQ((Vec2{bouncer.x.velocity(), bouncer.y.velocity()}), c.step * -ticks_per_second);
    EXPECT_EQ(bouncer.wall_hits, 1);
    EXPECT_EQ(bouncer.corner_hits, 0);
  }
}

TEST(Reflection, ACornerIsCountedOnce) {
  Bouncer bouncer = bouncer_at({98, 98}, {2, 2});
  for (int i = 0; i < 10; ++i) test::tick(bouncer);
  EXPECT_EQ(bouncer.corner_hits, 1);
  EXPECT_EQ(bouncer.wall_hits, 2);
}

TEST(Reflection, HitsInNeighbouringTicksAreANearMiss) {
  Bouncer bouncer = bouncer_at({99, 97}, {2, 2});
  for (int i = 0; i < 10; ++i) test::tick(bouncer);
  EXPECT_EQ(bouncer.corner_hits, 0);
  EXPECT_EQ(bouncer.wall_hits, 2);
}

TEST(Reflection, OneStepMayCrossSeveralWalls) {
  Axis axis(10, 5, 38 * ticks_per_second);
  EXPECT_EQ(axis.advance(1), 4);
  EXPECT_EQ(axis.position(), 3);
  EXPECT_GT(axis.velocity(), 0);
}

TEST(Reflection, AnAxisWithNoRoomScoresNothing) {
  Axis axis(0, 0, 500);
  EXPECT_EQ(axis.advance(1000), 0);
  EXPECT_EQ(axis.wall_ticks(0).next, never);
}

TEST(Reflection, AJumpEqualsTickingFromEveryPlaceAtEverySpeed) {
  for (int place = 0; place <= 100; place += 5) {
    for (int step = -210; step <= 210; step += 5) {
      Bouncer ticked = bouncer_at(to_vec2(Point{place, 0}), to_vec2(Point{step, -20}));
      Bouncer jumped = ticked;
      for (int i = 0; i < 100; ++i) test::tick(ticked);
      jumped.run_to(100, [](Ticks, bool) { return true; });
      ASSERT_EQ(jumped, ticked) << place << " " << step;
    }
  }
}

TEST(Reflection, AMonthAtTheTopSpeedIsOneJump) {
  Axis axis(1000, 0, 2000);
  EXPECT_EQ(axis.advance(Ticks{31} * 86400 * ticks_per_second), 2 * 31 * 86400);
}

TEST(Reflection, ANewRangeKeepsTheRelativePosition) {
  Axis axis(1000, 750, 100);
  axis.set_range(40);
  EXPECT_NEAR(axis.position(), 30, 1e-6);
  axis.set_range(0);
  axis.set_range(200);
  EXPECT_NEAR(axis.position(), 100, 1e-6);
}

TEST(Reflection, TheForecastStopsAtItsHorizon) {
  const Bouncer bouncer = bouncer_at({0, 0}, {1, 1});
  EXPECT_EQ(next_corner(bouncer, 100).value().ticks, 100);
  EXPECT_FALSE(next_corner(bouncer, 99));
}

}  // namespace
}  // namespace lull

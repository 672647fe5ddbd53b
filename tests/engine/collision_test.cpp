#include "engine/rules/collision.hpp"

#include <gtest/gtest.h>

#include <array>

namespace lull {
namespace {

TEST(Boxes, OverlapContainmentAndTouchingCollide) {
  EXPECT_TRUE(collide({50, 100, 149, 175}, {120, 150, 218, 200}));
  const Box box{0, 0, 10, 10};
  for (const Box other : {Box{2, 2, 3, 3},
                          {10, 0, 20, 10},
                          {-5, 0, 0, 10},
                          {0, 10, 10, 20},
                          {0, -5, 10, 0},
                          {10, 10, 20, 20},
                          {-5, -5, 0, 0}}) {
    EXPECT_TRUE(collide(box, other));
  }
}

TEST(Boxes, AGapOnAnySideSeparates) {
  for (const Box other :
       {Box{10.01, 0, 20, 10}, {-5, 0, -0.01, 10}, {0, 10.01, 10, 20}, {0, -5, 10, -0.01}}) {
    EXPECT_FALSE(collide({0, 0, 10, 10}, other));
  }
}

struct Ball : Body {};
struct Brick : Body {};

TEST(CollisionQueue, NothingTunnelsAndTheDeadGetNoEvents) {
  std::array<Ball, 1> balls{{{{{1, 1}, {0, 0}}}}};
  std::array<Brick, 2> bricks{{{{{1, 1}, {0, 400}}}, {{{1, 1}, {0, 500}}}}};
  balls[0].move_to({0, 1000});
  CollisionQueue<Collision<Ball, Brick>> queue;
  queue.detect(std::span<Ball>(balls), std::span<Brick>(bricks));
  EXPECT_TRUE(balls[0].alive && bricks[0].alive);
  queue.dispatch([](Ball& ball, Brick& brick) { ball.alive = brick.alive = false; });
  EXPECT_FALSE(bricks[0].alive);
  EXPECT_TRUE(bricks[1].alive);
}

}  // namespace
}  // namespace lull

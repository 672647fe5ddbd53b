#include "engine/rules/exit_policy.hpp"

#include <gtest/gtest.h>

namespace lull {
namespace {

using namespace std::chrono_literals;

class Exit : public testing::Test {
 protected:
  Exit() {
    policy_.start(0s);
    moves_to({100, 100}, 0s);
  }
  bool moves_to(Vec2 place, Nanos now = 1s) { return policy_.ends_saver({.position = place}, now); }

  ExitPolicy policy_{10, 500ms, 0s};
};

TEST_F(Exit, ExactlyTenPixelsStaysAndJustOverEnds) {
  EXPECT_FALSE(moves_to({110, 100}));
  EXPECT_FALSE(moves_to({106, 108}));
  EXPECT_TRUE(moves_to({106, 108.01}));
}

TEST_F(Exit, GraceLastsHalfASecond) {
  for (const auto type : {Input::Type::key_pressed, Input::Type::pointer_pressed,
                          Input::Type::wheel_turned, Input::Type::button_pressed}) {
    EXPECT_FALSE(policy_.ends_saver({.type = type}, 500ms - 1ns));
    EXPECT_TRUE(policy_.ends_saver({.type = type}, 500ms));
  }
}

TEST_F(Exit, MovementInTheGraceMovesTheAnchor) {
  EXPECT_FALSE(moves_to({500, 500}, 499ms));
  EXPECT_FALSE(moves_to({505, 500}));
  EXPECT_TRUE(moves_to({100, 100}));
}

TEST_F(Exit, JitterNeverAddsUpButCreepingDoes) {
  for (int i = 0; i < 1000; ++i) ASSERT_FALSE(moves_to({i % 2 == 0 ? 93.0 : 107.0, 100}));
  for (int x = 101; x <= 110; ++x) ASSERT_FALSE(moves_to(to_vec2(Point{x, 100})));
  EXPECT_TRUE(moves_to({111, 100}));
}

TEST_F(Exit, ReleasesAndRepeatsAreNotInput) {
  EXPECT_FALSE(policy_.ends_saver({.type = Input::Type::key_released}, 1s));
  EXPECT_FALSE(policy_.ends_saver({.type = Input::Type::pointer_released}, 1s));
  EXPECT_FALSE(policy_.ends_saver({.type = Input::Type::key_pressed, .repeat = true}, 1s));
}

TEST(ExitPolicy, NothingCountsBeforeTheFirstFrameUnlessThatIsASecondLate) {
  ExitPolicy policy(10, 500ms, 5s);
  EXPECT_FALSE(policy.ends_saver({.type = Input::Type::key_pressed}, 6s));
  EXPECT_TRUE(policy.ends_saver({.type = Input::Type::key_pressed}, 6s + 1ns));
}

}  // namespace
}  // namespace lull

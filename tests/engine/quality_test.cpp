#include "engine/rules/quality.hpp"

#include <gtest/gtest.h>

namespace lull {
namespace {

using namespace std::chrono_literals;

class Governor : public testing::Test {
 protected:
  Governor() { governor_.count_frame(now_, 100); }

  int after_a_second_at(int fps) {
    for (int frame = 1; frame <= fps; ++frame)
      governor_.count_frame(now_ + Nanos(1s) * frame / fps, 100);
    now_ += 1s;
    return governor_.quality();
  }

  QualityGovernor governor_;
  Nanos now_{};
};

TEST_F(Governor, StepsAtItsThresholds) {
  EXPECT_EQ(after_a_second_at(72), 100);
  EXPECT_EQ(after_a_second_at(71), 95);
  EXPECT_EQ(after_a_second_at(95), 95);
  EXPECT_EQ(after_a_second_at(96), 98);
  EXPECT_EQ(after_a_second_at(200), 100);
  EXPECT_EQ(governor_.delivery(), 1);
}

TEST_F(Governor, HasAFloor) {
  for (int i = 0; i < 20; ++i) after_a_second_at(10);
  EXPECT_EQ(governor_.quality(), 70);
}

TEST_F(Governor, APauseIsNotSlowness) {
  governor_.suspend();
  governor_.count_frame(1h, 100);
  EXPECT_EQ(governor_.quality(), 100);
}

}  // namespace
}  // namespace lull

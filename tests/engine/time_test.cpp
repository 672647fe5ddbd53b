#include "engine/core/time.hpp"

#include <gtest/gtest.h>

#include "engine/rules/quality.hpp"

namespace lull {
namespace {

using namespace std::chrono_literals;

TEST(FixedClock, EveryRefreshRateGivesTheSameTicks) {
  for (const int hertz : {30, 60, 120, 144}) {
    FixedClock clock;
    Ticks ticks = 0;
    for (int frame = 0; frame <= 10 * hertz; ++frame)
      ticks += clock.advance(Nanos(1s) * frame / hertz);
    EXPECT_EQ(ticks, 1200) << hertz;
  }
}

TEST(FixedClock, ALongPauseGivesNoJump) {
  FixedClock clock;
  clock.advance(0s);
  EXPECT_EQ(clock.advance(1h), 30);
  clock.suspend();
  EXPECT_EQ(clock.advance(2h), 0);
  EXPECT_EQ(clock.advance(1h), 0);
}

TEST(FixedClock, IsAsSmoothAfterFiftyDays) {
  FixedClock young;
  FixedClock old;
  for (int frame = 0; frame < 500; ++frame) {
    const Nanos now = Nanos(1s) * frame / 144;
    ASSERT_EQ(young.advance(now), old.advance(now + 50 * 24h));
    ASSERT_EQ(young.lag(), old.lag());
  }
}

TEST(FramePacer, LateFramesDoNotAddUpAndAStallBringsNoBurst) {
  FramePacer pacer;
  pacer.frame_started(1s, 50);
  pacer.frame_started(1023ms, 50);
  EXPECT_EQ(pacer.due(), 1040ms);
  pacer.frame_started(5s, 50);
  EXPECT_EQ(pacer.due(), 5020ms);
}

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

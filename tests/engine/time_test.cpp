#include "engine/core/time.hpp"

#include <gtest/gtest.h>

#include "engine/rules/quality.hpp"

namespace lull {
namespace {

using namespace std::chrono_literals;

TEST(FixedClock, EveryFrameRateGivesTheSameTicks) {
  for (const int hertz : {1, 2, 3, 30, 60, 120, 144}) {
    FixedClock clock;
    for (int frame = 0; frame <= 10 * hertz; ++frame)
      clock.moment_of(Nanos(1s) * frame / hertz, Nanos(1s) / hertz);
    EXPECT_EQ(clock.latest(), (Moment{1200, 0})) << hertz;
  }
}

TEST(FixedClock, ALateFrameGainsAQuarterOfASecondAtMostAndAPauseNothing) {
  FixedClock clock;
  clock.moment_of(0s, 1s);
  EXPECT_EQ(clock.moment_of(1h, 1s).ticks, 150);
  clock.suspend();
  EXPECT_EQ(clock.moment_of(2h, 1s).ticks, 150);
}

TEST(FixedClock, AnEarlierMomentDoesNotTurnItBack) {
  FixedClock clock;
  clock.moment_of(1s, 1s);
  clock.moment_of(2s, 1s);
  EXPECT_EQ(clock.moment_of(1500ms, 1s).ticks, 60);
  EXPECT_EQ(clock.moment_of(3s, 1s).ticks, 240);
}

TEST(FixedClock, IsAsSmoothAfterTenYears) {
  constexpr Nanos age = 3650 * 24h;
  FixedClock young;
  FixedClock old;
  old.moment_of(0s, age);
  for (int frame = 0; frame < 500; ++frame) {
    const Nanos now = Nanos(1s) * frame / 144;
    const Moment moment = young.moment_of(now, {});
    ASSERT_EQ(old.moment_of(age + now, age),
              (Moment{moment.ticks + to_ticks(to_seconds(age)), moment.lag}));
  }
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

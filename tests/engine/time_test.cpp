#include "engine/core/time.hpp"

#include <gtest/gtest.h>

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

}  // namespace
}  // namespace lull

#include "engine/rules/lanes.hpp"

#include <gtest/gtest.h>

namespace lull {
namespace {

TEST(Lanes, AWaitingLaneRestartsAtTheRespawnRate) {
  for (const double stay : {0.12, 0.5, 0.9, 0.98}) {
    Lanes lanes(1, 300, 4, {3, stay});
    double waited_ticks = 0;
    double restarts = 0;
    for (int tick = 0; tick < 3000; ++tick) {
      const std::vector<Lane> before(lanes.all().begin(), lanes.all().end());
      lanes.advance(1);
      for (std::size_t i = 0; i < before.size(); ++i) {
        waited_ticks += before[i].waiting ? 1 : 0;
        restarts += before[i].waiting && !lanes.all()[i].waiting ? 1 : 0;
      }
    }
    EXPECT_NEAR(restarts / (waited_ticks / 2), 1 - stay, 0.05 * (1 - stay)) << stay;
  }
}

TEST(Lanes, RunAtFifteenToThirtyRowsASecond) {
  const Lanes lanes(1, 200, 60, {});
  double slowest = 100;
  double fastest = 0;
  for (const Lane& lane : lanes.all()) {
    const double speed = lane.now.head() - lane.now.head(ticks_per_second);
    slowest = std::min(slowest, speed);
    fastest = std::max(fastest, speed);
  }
  EXPECT_NEAR(slowest, 15, 1);
  EXPECT_NEAR(fastest, 30, 1);
}

TEST(Lanes, AChangeOfPaceMovesNoHead) {
  Lanes lanes(1, 1, 60, {});
  const double head = lanes.all()[0].now.head();
  lanes.set_pace({2.5, 0.5});
  EXPECT_EQ(lanes.all()[0].now.head(), head);
}

}  // namespace
}  // namespace lull

#include "engine/rules/watch_policy.hpp"

#include <gmock/gmock.h>

namespace lull {
namespace {

using namespace std::chrono_literals;

TEST(WatchPolicy, WantsOneSaverForEachTimeAway) {
  WatchPolicy policy(4min);
  AbsenceCounter user;
  EXPECT_FALSE(policy.wants_saver(user.absence()));
  user.set_away(true);
  EXPECT_TRUE(policy.wants_saver(user.absence()));
  EXPECT_EQ(policy.time_to_wait(false, 1h), 0s);
  policy.settle(user.absence());
  user.set_away(true);
  EXPECT_FALSE(policy.wants_saver(user.absence()));
  user.set_away(false);
  user.set_away(true);
  EXPECT_TRUE(policy.wants_saver(user.absence()));
}

TEST(WatchPolicy, CountsTheIdleTimeAgainFromTheEndOfAVideo) {
  WatchPolicy policy(4min);
  EXPECT_EQ(policy.time_to_wait(true, 60min), 1min);
  EXPECT_EQ(policy.time_to_wait(true, 61min), 1min);
  EXPECT_EQ(policy.time_to_wait(false, 62min), 1min);
  EXPECT_EQ(policy.time_to_wait(false, 64min + 50s), 10s);
  EXPECT_EQ(policy.time_to_wait(false, 65min), 0s);
}

TEST(WatchPolicy, BacksOffFromASaverThatFailsUntilOneSucceeds) {
  WatchPolicy policy(1s);
  std::vector<Nanos> pauses(9);
  for (Nanos& pause : pauses) pause = policy.saver_failed(1h);
  EXPECT_THAT(pauses, testing::ElementsAre(5s, 10s, 20s, 40s, 80s, 160s, 320s, 10min, 10min));
  EXPECT_EQ(policy.time_to_wait(false, 1h + 1min), 9min);
  policy.saver_succeeded();
  EXPECT_EQ(policy.saver_failed(2h), 5s);
}

}  // namespace
}  // namespace lull

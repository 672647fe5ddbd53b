#include "engine/rules/pacing.hpp"

#include <gtest/gtest.h>

namespace lull {
namespace {

using namespace std::chrono_literals;

TEST(PacedFps, WithNoCeilingIsTheEvenStepNearestSixty) {
  for (const auto& [hz, fps] : {std::pair{0.0, 60.0},
                                {30, 30},
                                {59.94, 59.94},
                                {60, 60},
                                {75, 75},
                                {90, 45},
                                {120, 60},
                                {144, 72},
                                {165, 55},
                                {240, 60}}) {
    EXPECT_DOUBLE_EQ(paced_fps(hz, {}), fps) << hz;
  }
}

TEST(PacedFps, UnderACeilingIsAnEvenStepWithinAFifthOrElseTheCeiling) {
  struct Case {
    double hz;
    int ceiling;
    double fps;
  };
  for (const Case& c : {Case{0, 45, 45},
                        {59.94, 60, 59.94},
                        {60.05, 60, 60.05},
                        {59.94, 30, 29.97},
                        {60, 360, 60},
                        {60, 37, 30},
                        {60, 38, 38},
                        {60, 45, 45},
                        {75, 60, 60},
                        {75, 30, 25},
                        {144, 60, 48},
                        {143.86, 60, 143.86 / 3},
                        {144, 61, 61},
                        {144, 1, 1}}) {
    EXPECT_DOUBLE_EQ(paced_fps(c.hz, {c.ceiling}), c.fps) << c.hz << " Hz under " << c.ceiling;
  }
}

TEST(FramePacer, ARestEndsAtARefreshHoweverLateTheLoopWakes) {
  const Refresh refresh{60, 0s};
  FramePacer pacer;
  pacer.start_frame(1s, refresh, 60);
  for (int frame = 1; frame < 100; ++frame) {
    const Nanos due = pacer.due(refresh, 60, to_nanos(1.0 / 30));
    ASSERT_NEAR(to_seconds(due), 1 + frame / 30.0, 1e-6);
    pacer.start_frame(due + (frame % 2) * 3ms, refresh, 60);
  }
}

TEST(PacedFps, IsHalvedOnBattery) {
  EXPECT_EQ(paced_fps(144, {.halved = true}), 36);
  EXPECT_EQ(paced_fps(60, {360, true}), 30);
  EXPECT_EQ(paced_fps(0, {1, true}), 1);
}

TEST(FramePacer, LateFramesDoNotAddUpAndAStallBringsNoBurst) {
  for (const Refresh refresh : {Refresh{}, {50, 0s}}) {
    FramePacer pacer;
    pacer.start_frame(1s, refresh, 50);
    EXPECT_EQ(pacer.start_frame(1023ms, refresh, 50).seen, 1040ms);
    EXPECT_EQ(pacer.due(refresh, 50), 1040ms);
    pacer.start_frame(5005ms, refresh, 50);
    EXPECT_EQ(pacer.due(refresh, 50), 5020ms);
  }
}

TEST(FramePacer, FollowsADisplayWhosePhaseDrifts) {
  FramePacer pacer;
  pacer.start_frame(1s, {50, 0s}, 25);
  EXPECT_EQ(pacer.due({50, 3ms}, 25), 1043ms);
  EXPECT_EQ(pacer.due({50, 997ms}, 25), 1037ms);
}

TEST(FramePacer, KeepsTheDisplaysRateHoweverSoonACompositorAnswers) {
  for (const Nanos delay : {1ms, 4ms, 9ms, 12ms, 18ms}) {
    FramePacer pacer;
    Refresh refresh{50};
    Nanos now = 1s;
    for (int frame = 0; frame < 100; ++frame) {
      now = std::max(now, pacer.due(refresh, 50));
      pacer.start_frame(now, refresh, 50);
      const Nanos sent = now + 2ms;
      now = sent + delay;
      refresh = after_answer(refresh, sent, now);
    }
    EXPECT_LE(now, 3s) << delay.count();
  }
}

TEST(RefreshTracker, LearnsTheExactRateAndThePhase) {
  RefreshTracker tracker;
  tracker.set_stated_hz(60);
  tracker.add({5s, 100});
  EXPECT_EQ(tracker.refresh().hz, 60);
  tracker.add({6001ms, 160});
  EXPECT_NEAR(tracker.refresh().hz, 59.94, 0.001);
  EXPECT_EQ(tracker.refresh().at, 6001ms);
}

TEST(RefreshTracker, IgnoresReportsThatDisagreeWithTheStatedRate) {
  for (const double stated : {0.0, 144.0}) {
    RefreshTracker tracker;
    tracker.set_stated_hz(stated);
    for (std::uint64_t i = 1; i < 5; ++i) tracker.add({1s * i, 60 * i});
    tracker.add({5s, 7});
    EXPECT_EQ(tracker.refresh().hz, stated);
    EXPECT_EQ(tracker.refresh().at, 0s);
  }
}

}  // namespace
}  // namespace lull

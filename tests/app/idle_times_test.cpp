// When Lull starts beside a desktop's own times, and when a host then locks.
#include <gtest/gtest.h>

#include "app/desktop/idle_steps.hpp"
#include "app/switches/host_lock.hpp"

namespace lull::desktop {
namespace {

using StepAction = IdleStep::Action;

TEST(IdleTimes, WithNoTimeItIsFiveMinutesOrThreeFifthsOfTheFirstStep) {
  const auto start_s = [](double lock_s, double off_s) {
    return automatic_idle_s({{"", StepAction::locks, lock_s}, {"", StepAction::turns_off, off_s}});
  };
  EXPECT_EQ(start_s(300, 600), 180);
  EXPECT_EQ(start_s(300, 60), 36);
  EXPECT_EQ(start_s(0, 120), 72);
  EXPECT_EQ(start_s(900, 600), 300);
  EXPECT_EQ(start_s(0, 0), 300);
  EXPECT_EQ(start_s(1, 0), 1);
}

TEST(IdleTimes, TheTimelineIsInOrderAndNamesEachUnitOnce) {
  const IdleSteps gnome{{"GNOME", StepAction::locks, 300}};
  EXPECT_EQ(timeline(gnome, 180, {}), "Lull after 3 min, GNOME locks after 5");
  EXPECT_EQ(timeline(gnome, 180, 30), "Lull after 3 min, password after 3.5, GNOME locks after 5");
  EXPECT_EQ(timeline(gnome, 180, 120), "Lull after 3 min, GNOME locks after 5");
  EXPECT_EQ(timeline(gnome, 300, {}), "Lull after 5 min, GNOME locks after 5");
  const IdleSteps others{{"X", StepAction::turns_off, 7200},
                         {"KDE", StepAction::turns_off, 3600},
                         {"KDE", StepAction::locks, 0}};
  EXPECT_EQ(timeline(others, 36, 0), "Lull after 36 s, password after 36, display off after 1 h");
}

TEST(IdleTimes, AHostKeepsItsLocksTimeAsFarAsItCan) {
  const HostTimes own{600, 300};
  EXPECT_EQ(times_for(own, 720, {}).lock_s(), 900);
  EXPECT_EQ(times_for(own, 900, {}).lock_s(), 900);
  EXPECT_EQ(times_for(own, 1200, {}).lock_s(), 1200);
  EXPECT_EQ(times_for(own, 60, {}).lock_s(), 360);
  EXPECT_EQ(times_for(own, 60, 30).lock_s(), 90);
  EXPECT_EQ(times_for(own, 60, 3600).lock_s(), 360);
  EXPECT_EQ(times_for({600}, 60, 30).lock_s(), 90);
  EXPECT_EQ(times_for({600}, 60, {}).lock_s(), std::nullopt);
}

TEST(IdleTimes, OnlyALockThatIsLaterThanTheUserHasAgreedToIsAWarning) {
  const HostTimes own{600, 300};
  EXPECT_EQ(later_lock_message("MATE", own, own, {1200, 0}),
            "MATE can't lock the screen before its saver starts, so it will lock after 20 minutes "
            "instead of 15 minutes.");
  EXPECT_EQ(later_lock_message("", own, {60, 300}, {900, 0}), "");
  EXPECT_EQ(later_lock_message("", own, {1800, 0}, {1200, 0}), "");
  EXPECT_EQ(later_lock_message("", {600}, {600, 60}, {1200, 60}), "");
}

}  // namespace
}  // namespace lull::desktop

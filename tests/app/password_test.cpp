// `lock-after` in the saver, on the fake backend.
#include "tests/support/loop_rig.hpp"

namespace lull::test {
namespace {

using Password = LoopRig;

TEST_F(Password, ItLocksOnTimeEvenOnAStillPictureAndThenEnds) {
  start_locking_saver(30.5, {{"reduced-motion", "on"}});
  EXPECT_TRUE(run_for(30490ms));
  EXPECT_EQ(session_->requests, 0);
  EXPECT_FALSE(run_for(20ms));
  EXPECT_EQ(session_->requests, 1);
  EXPECT_FALSE(duty_->lock_timer.is_running());
}

TEST_F(Password, AUserWhoIsBackInTimeNeedsNone) {
  start_locking_saver(30);
  run_for(29s);
  backend_.keys_down.set(36);  // so the gesture outlasts the time
  EXPECT_TRUE(press(Key::enter));
  EXPECT_FALSE(run_for(11s));
  EXPECT_EQ(session_->requests, 0);
  EXPECT_FALSE(duty_->lock_timer.is_running());
}

TEST_F(Password, NothingUncoversTheScreenUntilTheLockIsConfirmed) {
  start_locking_saver(2, {{"exit-after", "3s"}});
  run_for(1900ms);
  backend_.job_time = 5s;
  run_for(200ms);
  backend_.keyboard_is_beneath = true;
  EXPECT_TRUE(press(Key::space) && send({Event::Type::close_requested, &window()}) && run_for(4s));
  EXPECT_FALSE(window().concealed);
  EXPECT_FALSE(run_for(1s));
  EXPECT_TRUE(session_->locked);
}

TEST_F(Password, TimeAsleepCountsAndTheKeyThatWakesTheMachineIsTooLate) {
  start_locking_saver(600);
  run_for(1s);
  backend_.queue.push_back({Event::Type::input, nullptr, {.type = Input::Type::key_pressed}});
  backend_.calendar_offset_s += 3600;
  EXPECT_FALSE(run_for(100ms));
  EXPECT_TRUE(session_->locked);
}

TEST_F(Password, SettingTheClockBackDelaysNothing) {
  start_locking_saver(5);
  backend_.calendar_offset_s -= 3600;
  EXPECT_FALSE(run_for(5100ms));
  EXPECT_TRUE(session_->locked);
}

TEST_F(Password, WithNoLockerItSaysSoKeepsCoveringAndTriesAgain) {
  session_->obstacle = "there is none";
  start_locking_saver(5);
  EXPECT_TRUE(run_for(1s));
  EXPECT_THAT(
      take_printed(),
      testing::ElementsAre("lull: warning: Lull can't ask for your password: there is none"));
  EXPECT_TRUE(run_for(66s));
  EXPECT_EQ(session_->requests, 2);
  EXPECT_FALSE(press(Key::space));
}

TEST_F(Password, ItIsStillOwedAfterExitAfterOrTheDesktopsOwnSaver) {
  start_locking_saver(60, {{"exit-after", "1s"}});
  EXPECT_FALSE(run_for(2s));
  EXPECT_TRUE(duty_->lock_timer.is_running());
  start_locking_saver(60);
  session_->locked = true;
  EXPECT_FALSE(run_for(2s));
  EXPECT_TRUE(duty_->lock_timer.is_running());
}

TEST_F(Password, APreviewNeverLocks) {
  start<SaverMode>({{"lock-after", "0s"}});
  EXPECT_TRUE(run_for(5s));
  EXPECT_EQ(session_->requests, 0);
}

}  // namespace
}  // namespace lull::test

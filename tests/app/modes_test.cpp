// The saver, the kiosk, a host's window and an ordinary one, on the fake backend.
#include "tests/support/held_background.hpp"
#include "tests/support/loop_rig.hpp"

namespace lull::test {
namespace {

using Modes = LoopRig;

TEST_F(Modes, TheSaverIgnoresItsGraceAndThenEndsAtAnyInput) {
  for (const auto type : {Input::Type::key_pressed, Input::Type::pointer_pressed,
                          Input::Type::wheel_turned, Input::Type::button_pressed}) {
    start<SaverMode>();
    run_for(450ms);
    EXPECT_TRUE(send({.type = type}, &window()) && !window().concealed);
    EXPECT_EQ(backend_.needs,
              (Needs{.cursor = false, .typing = false, .controllers = true, .all_input = true}));
    run_for(20ms);
    EXPECT_TRUE(!send({.type = type}, &window()) || window().concealed);
    EXPECT_FALSE(run_for(500ms));
  }
}

TEST_F(Modes, TheSaverKeepsTheWakingKeyUntilItIsLetGoWithNoPicture) {
  for (const bool is_stuck : {false, true}) {
    backend_.keys_down.reset().set(9);  // since before the start, so it does not count
    start<SaverMode>();
    run_for(1s);
    press(Key::enter);
    backend_.keys_down.set(36);
    EXPECT_TRUE(press(Key::enter) && window().concealed);
    EXPECT_THAT(frames_in(9s), testing::ElementsAre(0));
    backend_.keys_down.set(36, is_stuck);
    EXPECT_EQ(send(Input{.type = Input::Type::key_released}), is_stuck);
    EXPECT_FALSE(run_for(1s));
  }
}

TEST_F(Modes, TheSaverKeepsTheRestOfADoubleClickButNotEndlessClicks) {
  start<SaverMode>();
  run_for(1s);
  int clicks = 0;
  while (send({.type = Input::Type::pointer_pressed}, &window()) && run_for(410ms)) ++clicks;
  EXPECT_EQ(clicks, 4);
}

TEST_F(Modes, ALockEndsTheSaver) {
  start<SaverMode>();
  EXPECT_TRUE(run_for(3s));
  session_->locked = true;
  EXPECT_FALSE(run_for(1100ms));
}

TEST_F(Modes, AKioskGoesOnBehindALockButNeverWakesTheDisplayThere) {
  session_->locked = true;
  backend_.job_time = 100ms;
  start<KioskMode>();
  for (int step = 0; step < 300; ++step) {
    ASSERT_TRUE(run_for(20ms));
    ASSERT_FALSE(backend_.needs.display_awake);
  }
  session_->obstacle = "it needs no password";
  run_for(6s);
  EXPECT_TRUE(backend_.needs.display_awake);
}

TEST_F(Modes, TheSaverMeasuresThePointerFromWhereItRestedOnAnyMonitor) {
  backend_.plugged_in.push_back({{320, 0, 320, 200}});
  backend_.pointer_place = {318, 50};
  start<SaverMode>();
  run_for(1s);
  for (int jitter = 0; jitter < 5; ++jitter)
    ASSERT_TRUE(move_to({8, 50}, 1) && move_to({308, 50}, 0));
  EXPECT_FALSE(move_to({9, 50}, 1));
}

TEST_F(Modes, AMonitorThatGoesFromUnderThePointerIsNotInput) {
  backend_.plugged_in.push_back({{320, 0, 320, 200}});
  backend_.pointer_place = {600, 50};
  start<SaverMode>();
  run_for(1s);
  backend_.plugged_in.pop_back();
  backend_.pointer_place = {319, 50};
  EXPECT_TRUE(move_to({319, 50}));
  send({Event::Type::monitors_changed});
  run_for(1s);
  EXPECT_TRUE(move_to({315, 50}));
  EXPECT_FALSE(move_to({300, 50}));
}

TEST_F(Modes, AKeyHeldSinceBeforeTheSaverIsNotInput) {
  backend_.keys_down.set(36);
  start<SaverMode>();
  run_for(600ms);
  EXPECT_TRUE(press(Key::enter));
  EXPECT_TRUE(send(Input{.type = Input::Type::key_pressed, .repeat = true}));
  backend_.keys_down.reset();
  EXPECT_FALSE(press(Key::enter));
}

TEST_F(Modes, AKeyThatWentDownAfterTheSaverBeganIsInput) {
  backend_.keys_down.set(36);
  start<SaverMode>();
  run_for(600ms);
  backend_.keys_down.reset().set(37);
  press(Key::space);
  EXPECT_TRUE(window().concealed);
}

TEST_F(Modes, TheGraceCountsFromTheBlackCoverAndNotAgainFromALateScene) {
  for (const Nanos wait : {550ms, 2100ms}) {
    backend_.job_time = 2s;
    start<SaverMode>();
    run_for(wait);
    EXPECT_FALSE(press(Key::space));
  }
}

TEST_F(Modes, TheSaverCoversInBlackWhileItsFilesLoad) {
  for (const bool user_returns : {false, true}) {
    HeldBackground disk;
    loading_ = disk.run([] {});
    start<SaverMode>({{"exit-after", "2s"}});
    EXPECT_TRUE(run_for(5s));
    EXPECT_LT(shown_time(), 0);
    if (user_returns) {
      EXPECT_FALSE(press(Key::space));
      continue;
    }
    disk.run_jobs();
    EXPECT_TRUE(run_for(1s));
    EXPECT_NEAR(shown_time(), 1, 0.05);
  }
}

TEST_F(Modes, AFileThatIsRefusedEndsTheSaverWithItsError) {
  loading_ = backend_.run([] { throw std::range_error("no picture"); });
  start<SaverMode>();
  EXPECT_THROW(run_for(1s), std::range_error);
}

TEST_F(Modes, ActivityThatNoWindowOfOursHearsEndsTheSaver) {
  const Input activity{.type = Input::Type::activity};
  start<SaverMode>();
  EXPECT_TRUE(send(activity) && move_to({50, 50}) && run_for(3s));  // in the grace
  EXPECT_TRUE(move_to({52, 50}) && send(activity) && run_for(3s));
  EXPECT_TRUE(send(activity) && move_to({54, 50}) && run_for(3s));
  EXPECT_FALSE(move_to({54, 50}) && send(activity) && run_for(150ms));
}

TEST_F(Modes, TheSaverDoesNotHideAWindowThatKeepsTheKeyboard) {
  start_locking_saver(60);
  EXPECT_TRUE(run_for(1s));
  backend_.keyboard_is_beneath = true;
  EXPECT_FALSE(run_for(100ms));
  EXPECT_TRUE(duty_->lock_timer.is_running());
}

TEST_F(Modes, InputEndsASaverWhoseSceneIsAwayForLong) {
  start<SaverMode>();
  run_for(1s);
  backend_.job_time = 44s;
  window().pixels = {100, 100};
  run_for(100ms);
  EXPECT_FALSE(press(Key::space));
}

TEST_F(Modes, AKioskTakesOnlyCtrlAltQAndKeepsTheDisplayAwake) {
  start<KioskMode>();
  run_for(1s);
  Input key{.type = Input::Type::key_pressed, .key = letter('q'), .control = true};
  EXPECT_TRUE(send(key) && press(letter('q')) && press(Key::escape) && move_to({5, 5}) &&
              move_to({99, 5}));
  EXPECT_TRUE(send({Event::Type::close_requested, &window()}));
  EXPECT_EQ(
      backend_.needs,
      (Needs{.cursor = false, .typing = false, .display_awake = true, .computer_awake = true}));
  key.alt = true;
  EXPECT_FALSE(send(key));
}

TEST_F(Modes, AHostedWindowTakesNoInputAndALittleOneIsScaledDown) {
  start<UnattendedMode>({}, WindowRole::hosted);
  run_for(1s);
  EXPECT_TRUE(press(letter('q')));
  EXPECT_EQ(run_->first_composition().context().view, (View{{640, 400}, 0.5}));
  EXPECT_FALSE(send({Event::Type::stop}));
}

TEST_F(Modes, WithReducedMotionAKioskShowsAStillThatChangesOnceAMinute) {
  desktop_.prefers_reduced_motion = true;
  start<KioskMode>();
  run_for(59s);
  EXPECT_EQ(shown_time(), 0);
  run_for(2s);
  EXPECT_EQ(shown_time(), 60);
  desktop_.prefers_reduced_motion = false;
  run_for(3s);
  EXPECT_GT(shown_time(), 61);
}

TEST_F(Modes, AWindowPausesWhenReducedMotionTurnsOnAndMayBePlayed) {
  start_window();
  run_for(1s);
  desktop_.prefers_reduced_motion = true;
  run_for(2s);
  EXPECT_TRUE(run_->paused());
  press(letter('p'));
  run_for(2s);
  EXPECT_FALSE(run_->paused());
}

TEST_F(Modes, APausedWindowSleepsResumesWithoutAJumpAndResetsToItsFirstFrame) {
  start_window();
  run_for(1s);
  press(letter('p'));
  const double paused_at = shown_time();
  run_for(15s);
  EXPECT_LE(frames_in(10s)[0], 20);
  EXPECT_EQ(shown_time(), paused_at);
  press(letter('p'));
  EXPECT_NEAR(shown_time(), paused_at + 0.03, 0.02);

  backend_.job_time = 20ms;
  press(letter('p'));
  press(letter('r'));
  EXPECT_EQ(shown_time(), 0);
}

TEST_F(Modes, TheNextSceneIsMadeWhileTheLastOneKeepsMoving) {
  start_window({{"scene", "bounce"}});
  run_for(1s);
  backend_.job_time = 500ms;
  press(letter('n'));
  EXPECT_EQ(window().title, "Lull · Space · seed a");
  EXPECT_NEAR(frames_in(1s)[0], 60, 1);
  EXPECT_EQ(run_->first_composition().scenes().shown_look().type->name(), "space");
}

TEST_F(Modes, AWindowKeepsDrawingWhileItIsResizedFasterThanItsSceneFollows) {
  start_window();
  run_for(1s);
  backend_.job_time = 30ms;
  window().frames.clear();
  for (int step = 0; step < 200; ++step) {
    ++window().pixels.width;
    run_for(5ms);
  }
  EXPECT_GE(window().frames.size(), 25U);
}

TEST_F(Modes, TheCursorHidesWhenStillInFullscreen) {
  start_window();
  press(letter('f'));
  move_to({1, 1});
  move_to({2, 1});
  EXPECT_TRUE(backend_.needs.cursor);
  run_for(2s);
  EXPECT_FALSE(backend_.needs.cursor);
  press(Key::escape);
  EXPECT_TRUE(backend_.needs.cursor);
}

class Preview : public LoopRig {
 protected:
  /// By the keyboard: it is the fourth control from the end, before Save picture, Live and Save.
  void start_preview(bool refused = false) {
    start_window();
    backend_.refuses_windows = refused;
    press(letter('f'));
    press(letter('s'));
    for (int i = 0; i < 4; ++i)
      send(Input{.type = Input::Type::key_pressed, .key = Key::tab, .shift = true});
    press(Key::enter);
  }
};

TEST_F(Preview, CoversTheMonitorsFollowsTheExitPolicyAndReturns) {
  start_preview();
  const double left_at = shown_time();
  EXPECT_EQ(window(1).request.role, WindowRole::cover);
  press(letter('q'));
  EXPECT_THAT(frames_in(10s), testing::ElementsAre(0, 600));

  EXPECT_TRUE(press(letter('q')));
  EXPECT_EQ(backend_.windows.size(), 1U);
  EXPECT_NEAR(shown_time(), left_at, 0.05);
  EXPECT_TRUE(window().is_fullscreen());
  EXPECT_EQ(backend_.needs, Needs{});
}

TEST_F(Preview, ASignalEndsTheWindowToo) {
  start_preview();
  EXPECT_FALSE(send({Event::Type::stop}));
}

TEST_F(Preview, ThatIsRefusedLeavesTheWindowAsItWas) {
  start_preview(true);
  EXPECT_TRUE(window().is_fullscreen());
  EXPECT_THAT(frames_in(1s), testing::ElementsAre(60));
}

}  // namespace
}  // namespace lull::test

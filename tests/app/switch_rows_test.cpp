#include <gmock/gmock.h>

#include "tests/support/overlay_rig.hpp"

namespace lull::test {
namespace {

class SwitchRowsTest : public OverlayRig {
 protected:
  void SetUp() override {
    start({}, view_of({640, 900}, 1));
    settle();
  }
};

TEST_F(SwitchRowsTest, TurningOnSavesTheLookAndTakesTheChosenTime) {
  use("show:space");
  fill("start-after:typed", "90");
  settle();
  EXPECT_EQ(saver_->turns, 0);
  use("use-as-screensaver");
  settle();
  EXPECT_EQ(saved_for("saver"), (Settings{{"scene", "space"}}));
  EXPECT_TRUE(saver_->state.enabled && !wallpaper_->state.enabled);
  EXPECT_EQ(saver_->state.idle_s, 90);
  use("use-as-screensaver");
  use("use-as-wallpaper");
  settle();
  EXPECT_TRUE(!saver_->state.enabled && wallpaper_->state.enabled);
}

TEST_F(SwitchRowsTest, TheLockScreenGetsTheSaversLookAndLeavesItsSwitchAlone) {
  use("show:space");
  fill("start-after:typed", "90");
  use("show-on-lock-screen");
  settle();
  EXPECT_EQ(saved_for("saver"), (Settings{{"scene", "space"}}));
  EXPECT_TRUE(lock_screen_->state.enabled && !saver_->state.enabled);
  use("use-as-screensaver");
  use("show-on-lock-screen");
  settle();
  EXPECT_TRUE(!lock_screen_->state.enabled && saver_->state.enabled);
  EXPECT_EQ(saver_->state.idle_s, 90);
}

TEST_F(SwitchRowsTest, ADraggedTimeIsSetOnceWhenItIsLetGo) {
  use("use-as-screensaver");
  settle();
  const Rect slider = area_of("start-after");
  point(Input::Type::pointer_pressed, centre_of(slider));
  for (int x = centre_of(slider).x; x < slider.right(); x += 20) {
    point(Input::Type::pointer_moved, {x + 20, slider.y + 9});
    settle();
  }
  EXPECT_EQ(saver_->turns, 1);
  point(Input::Type::pointer_released, {slider.right(), slider.y + 9});
  settle();
  EXPECT_EQ(saver_->turns, 2);
  EXPECT_EQ(saver_->state.idle_s, 86400);
}

TEST_F(SwitchRowsTest, ABadTimeChangesNothing) {
  use("use-as-screensaver");
  for (const char* text : {"soon", "0", "2d", ""}) fill("start-after:typed", text);
  settle();
  EXPECT_EQ(saver_->turns, 1);
  EXPECT_EQ(saver_->state.idle_s, 300);
}

TEST_F(SwitchRowsTest, ASwitchThatRefusesIsOffAgain) {
  saver_->error = "no";
  use("use-as-screensaver");
  settle();
  saver_->error.clear();
  use("use-as-screensaver");
  settle();
  EXPECT_TRUE(saver_->state.enabled);
}

TEST_F(SwitchRowsTest, QuittingWaitsForTheSwitch) {
  use("use-as-screensaver");
  press(letter('q'));
  EXPECT_THAT(actions_, testing::IsEmpty());
  settle();
  EXPECT_THAT(actions_, testing::ElementsAre(Action::quit));
}

TEST_F(SwitchRowsTest, QuittingWaitsForATimeThatWasChosenInTheSameFrame) {
  use("use-as-screensaver");
  settle();
  reach("start-after");
  for (const Key key : {Key::right, letter('q')})
    overlay_->handle({.type = Input::Type::key_pressed, .key = key});
  EXPECT_THAT(actions_, testing::IsEmpty());
  settle();
  EXPECT_EQ(saver_->state.idle_s, 600);
}

TEST_F(SwitchRowsTest, ATimeThatDelaysTheLockWaitsForConsent) {
  saver_->lock_s = 600;
  use("use-as-screensaver");
  for (const bool agrees : {false, true}) {
    fill("start-after:typed", "20m");
    settle();
    EXPECT_EQ(saver_->state.idle_s, 300);
    use(agrees ? "later-lock:yes" : "later-lock:no");
    settle();
    EXPECT_EQ(saver_->state.idle_s, agrees ? 1200 : 300);
  }
}

TEST_F(SwitchRowsTest, ThePasswordsTimeNeedsNoSaveAndLeavesTheSwitchAlone) {
  fill("lock-after:typed", "2 minutes");
  settle();
  EXPECT_EQ(saver_->state.lock_after_s, 120);
  fill("lock-after:typed", "never");
  settle();
  EXPECT_EQ(saver_->state.lock_after_s, std::nullopt);
  EXPECT_EQ(saver_->turns, 0);
}

TEST_F(SwitchRowsTest, AButtonOpensTheDesktopsSettings) {
  saver_->state.timeline = "Lull after 3 min, GNOME locks after 5";
  saver_->state.has_settings = true;
  use("use-as-screensaver");
  settle();
  use("desktop-settings");
  settle();
  EXPECT_EQ(saver_->settings_opened, 1);
}

TEST_F(SwitchRowsTest, TheLineToAddCanBeCopied) {
  saver_->state.report = {.advice = "Add this:", .line_to_add = "exec lull watch"};
  use("use-as-screensaver");
  settle();
  use("use-as-screensaver:copy");
  EXPECT_EQ(clipboard_, "exec lull watch");
}

}  // namespace
}  // namespace lull::test

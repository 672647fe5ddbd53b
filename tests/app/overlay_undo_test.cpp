#include "tests/support/overlay_rig.hpp"

namespace lull::test {
namespace {

using Undo = OverlayRig;

TEST_F(Undo, TakesBackEachEditInTurnAndDoesItAgain) {
  start();
  EXPECT_FALSE(has("undo"));
  use("matrix.theme");
  use("show:space");
  undo();
  EXPECT_EQ(composition().scenes().type().name(), "matrix");
  EXPECT_EQ(running("matrix.theme"), "cyan");
  use("undo");
  EXPECT_EQ(running("matrix.theme"), "unset");
  press(Key::enter);
  EXPECT_EQ(overlay_->ui().focused(), "undo");
  EXPECT_FALSE(has("revert"));
  press(letter('z'), true, true);
  use("redo");
  EXPECT_EQ(running("matrix.theme"), "cyan");
  EXPECT_EQ(running("scene"), "space");
}

TEST_F(Undo, ADragOrAPhraseIsOneStep) {
  start({}, view_of({1280, 1250}, 1));
  const Point knob = centre_of(area_of("matrix.speed"));
  for (const int way : {-1, 1}) {
    point(Input::Type::pointer_pressed, knob);
    for (const int x : {20, 60, 500}) point(Input::Type::pointer_moved, knob + Point{way * x, 0});
    point(Input::Type::pointer_released, knob + Point{way * 500, 0});
  }
  reach("matrix.message");
  for (const char* letter : {"H", "i"}) type(letter);
  undo();
  EXPECT_EQ(running("matrix.message"), "unset");
  EXPECT_EQ(running("matrix.speed"), "3");
  undo();
  EXPECT_EQ(running("matrix.speed"), "0.3");
  type("x");
  EXPECT_EQ(running("matrix.message"), "x");
}

TEST_F(Undo, TextThatIsNotHandedInGoesFirst) {
  start();
  use("matrix.theme");
  reach("matrix.speed:typed");
  type("2");
  undo();
  press(Key::tab);
  EXPECT_EQ(running("matrix.speed"), "unset");
  EXPECT_EQ(running("matrix.theme"), "cyan");
}

TEST_F(Undo, ReachesBackPastSaveAndRevertAndNeverStoresAFlag) {
  start({{"matrix.speed", "2"}});
  use("matrix.theme");
  fill("matrix.speed:typed", "1.5");
  use("revert");
  undo();
  undo();
  EXPECT_EQ(running("matrix.speed"), "2");
  use("save");
  finish_jobs();
  EXPECT_EQ(saved(), (Settings{{"matrix.theme", "cyan"}}));
  undo();
  EXPECT_EQ(running("matrix.theme"), "green");
  use("save");
  finish_jobs();
  EXPECT_EQ(saved(), (Settings{{"matrix.theme", "green"}}));
}

}  // namespace
}  // namespace lull::test

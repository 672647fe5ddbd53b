#include "engine/draw/rotation.hpp"

#include <gtest/gtest.h>

#include "tests/support/difference.hpp"
#include "tests/support/scene_run.hpp"

namespace lull::test {
namespace {

TEST(Rotation, GivesEachScenesPictureTurned) {
  for (const char* name : {"matrix", "bounce", "space", "snow", "ribbons", "warp"}) {
    SceneRun run(name, {}, {400, 250});
    run.tick(333);
    Rotator rotator;
    Bitmap expected = run.picture();
    for (const Rotation rotation : {Rotation::right, Rotation::upside_down, Rotation::left}) {
      expected = mirrored(transposed(expected));
      run.draw();
      rotator.rotate(run.list, rotation);
      const Bitmap turned = paint_whole(run.list);
      ASSERT_EQ(turned.size(), expected.size());
      EXPECT_LE(largest_difference(turned, expected), 6) << name << static_cast<int>(rotation);
    }
  }
}

TEST(Rotation, LeavesAnUnchangedFrameUnchangedAndFreesWhatHasGone) {
  Rotator rotator;
  DrawList list;
  const auto turned = [&](const Sprite& sprite) {
    list.clear({20, 10});
    list.draw(sprite, {});
    rotator.rotate(list, Rotation::right);
    return list.hash();
  };
  Sprite sprite(disc(8));
  EXPECT_EQ(turned(sprite), turned(sprite));
  const std::weak_ptr<const void> copy = list.sprites()[0].lifetime();
  sprite = Sprite(disc(6));
  turned(sprite);
  EXPECT_TRUE(copy.expired());
}

}  // namespace
}  // namespace lull::test

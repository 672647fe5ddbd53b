#include <gtest/gtest.h>

#include <set>

#include "engine/scene/scene_manager.hpp"
#include "tests/support/scene_run.hpp"

namespace lull::test {
namespace {

class Playing : public testing::Test {
 protected:
  SceneManager start() { return {playlist_, 3, {view_of({160, 90}, 1)}, art_}; }

  static std::uint64_t drawn(const SceneManager& scenes) {
    DrawList list;
    list.clear({160, 90});
    scenes.draw(list, {});
    return list.hash();
  }

  PlainArt art_;
  Playlist playlist_{{catalog().begin(), catalog().end()}, 3 * second};
};

TEST_F(Playing, ScenesTakeTurnsAndFadeFromTheLastFrame) {
  SceneManager scenes = start();
  scenes.skip(3 * second - 1);
  EXPECT_EQ(&scenes.type(), catalog()[0]);
  scenes.tick();
  EXPECT_EQ(&scenes.type(), catalog()[1]);

  playlist_.turn_length = 0;
  SceneManager alone = start();
  alone.skip(3 * second);
  EXPECT_EQ(drawn(scenes), drawn(alone));
}

TEST_F(Playing, AHeldSceneStaysUntilItIsLetGo) {
  SceneManager scenes = start();
  scenes.hold(true);
  scenes.skip(10 * second);
  EXPECT_EQ(&scenes.type(), catalog()[0]);
  scenes.hold(false);
  scenes.skip(2);
  EXPECT_EQ(&scenes.type(), catalog()[1]);
}

TEST_F(Playing, AJumpEqualsTicking) {
  playlist_.shuffle = true;
  SceneManager ticked = start();
  SceneManager jumped = start();
  const Ticks span = 21 * second + 50;
  for (Ticks i = 0; i < span; ++i) ticked.tick();
  jumped.skip(span);
  EXPECT_EQ(drawn(ticked), drawn(jumped));
}

TEST_F(Playing, AShuffleShowsEachSceneInARoundAndNeverOneTwiceRunning) {
  playlist_.shuffle = true;
  std::set<const SceneType*> seen;
  for (int turn = 0; turn < 300; ++turn) {
    if (seen.size() == catalog().size()) seen.clear();
    ASSERT_TRUE(seen.insert(&scene_of_turn(playlist_, 5, turn)).second);
    ASSERT_NE(&scene_of_turn(playlist_, 5, turn), &scene_of_turn(playlist_, 5, turn + 1));
  }
}

}  // namespace
}  // namespace lull::test

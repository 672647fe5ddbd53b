#include <gmock/gmock.h>

#include <set>

#include "engine/core/bad_input.hpp"
#include "engine/scene/player.hpp"
#include "tests/support/difference.hpp"
#include "tests/support/held_background.hpp"
#include "tests/support/scene_run.hpp"

namespace lull::test {
namespace {

const SceneType* nth(int index) { return &catalog().types().at(index); }

class Playing : public testing::Test {
 protected:
  SceneManager start(Background& background) {
    return {playlist_, 3, {view_of({160, 90}, 1)}, {catalog(), tools_, background}};
  }
  SceneManager start() { return start(inline_background()); }

  static std::uint64_t drawn(SceneManager& scenes) {
    DrawList list;
    list.clear({160, 90});
    scenes.draw(list, {});
    return list.hash();
  }

  PlainTools tools_;
  HeldBackground held_;
  Playlist playlist_{{{nth(0)}, {nth(1)}, {nth(2)}}, 3 * second};
};

TEST_F(Playing, ScenesTakeTurnsAndFadeFromTheLastFrame) {
  SceneManager scenes = start();
  scenes.skip(3 * second - 1);
  EXPECT_EQ(&scenes.type(), nth(0));
  scenes.advance(1, true);
  EXPECT_EQ(&scenes.type(), nth(1));

  playlist_.turn_length = 0;
  SceneManager alone = start();
  alone.skip(3 * second);
  EXPECT_EQ(drawn(scenes), drawn(alone));
}

TEST_F(Playing, AFadeIsATrueMixOfTheTwoScenes) {
  SceneManager scenes = start();
  scenes.skip(3 * second + Crossfade::length / 2);
  const auto picture_of = [](auto draw) {
    DrawList list;
    list.clear({160, 90});
    draw(list);
    return paint_whole(list);
  };
  const auto alone = [&](const SceneSlot& slot) {
    return picture_of([&](DrawList& list) { slot.scene()->draw(list, {}); });
  };
  const Bitmap going = alone(*scenes.crossfade().fading);
  const Bitmap coming = alone(*scenes.crossfade().shown);
  const Bitmap halfway = generate(
      {160, 90}, [&](int x, int y) { return between(going.at(x, y), coming.at(x, y), 128); });
  EXPECT_LE(largest_difference(picture_of([&](DrawList& list) { scenes.draw(list, {}); }), halfway),
            1);
}

TEST_F(Playing, AHeldSceneStaysUntilItIsLetGo) {
  SceneManager scenes = start();
  scenes.turns().hold(true);
  scenes.skip(10 * second);
  EXPECT_EQ(&scenes.type(), nth(0));
  scenes.turns().hold(false);
  scenes.skip(2);
  EXPECT_EQ(&scenes.type(), nth(1));
}

TEST_F(Playing, AJumpEqualsTicking) {
  playlist_.shuffle = true;
  for (const Ticks into_turn : {Ticks{50}, Crossfade::length - 1, Crossfade::length}) {
    SceneManager ticked = start();
    SceneManager jumped = start();
    ticked.advance(21 * second + into_turn, true);
    jumped.skip(21 * second + into_turn);
    EXPECT_EQ(drawn(ticked), drawn(jumped)) << into_turn;
  }
}

TEST_F(Playing, AScenePreparedAheadGivesTheSameFrames) {
  SceneManager plain = start();
  SceneManager prepared = start(held_);
  for (int step = 0; step < 20; ++step) {
    prepared.prepare_next();
    held_.run_jobs();
    ASSERT_TRUE(prepared.collect());
    for (SceneManager* scenes : {&plain, &prepared}) scenes->advance(second / 2, true);
    ASSERT_EQ(drawn(plain), drawn(prepared)) << step;
  }
}

TEST_F(Playing, ASceneThatComesLateLeavesTheLastOnShowAndThenCatchesUp) {
  playlist_.turn_length = 10 * second;
  SceneManager punctual = start();
  SceneManager late = start(held_);
  EXPECT_FALSE(late.collect());
  held_.run_jobs();
  late.collect();
  for (SceneManager* scenes : {&punctual, &late}) scenes->advance(14 * second, true);
  EXPECT_TRUE(late.collect());
  EXPECT_EQ(late.shown_look().type, nth(0));

  while (held_.run_jobs() > 0) late.catch_up();
  late.collect();
  for (SceneManager* scenes : {&punctual, &late}) scenes->advance(2 * second, true);
  EXPECT_EQ(drawn(punctual), drawn(late));
}

TEST_F(Playing, AScenePastItsTurnIsNotMade) {
  int made = 0;
  SceneType counted = *nth(1);
  counted.create = [&](Seed seed, const SceneContext& context, const Toolbox& tools) {
    ++made;
    return nth(1)->create(seed, context, tools);
  };
  playlist_.looks = {{nth(0)}, {&counted}};
  SceneManager scenes = start(held_);
  scenes.advance(34 * second, true);
  held_.run_jobs();
  EXPECT_EQ(made, 1);
}

TEST_F(Playing, APlayerKeepsTheSceneUntilTheNextTurnIsAskedFor) {
  SceneManager scenes = start();
  scenes.go_to(2);
  Player player(scenes);
  player.start_game(0);
  player.advance(10 * second, true);
  EXPECT_THAT(scenes.describe({}),
              testing::Contains(Fact{"pilot", std::string("player"), "Pilot"}));
  scenes.next();
  EXPECT_FALSE(player.plays());
}

TEST_F(Playing, ANewCatalogLeavesTheTurnAsItIs) {
  SceneManager scenes = start();
  scenes.skip(10 * second);
  const Catalog newer = built_in_scenes();
  for (Look& look : playlist_.looks) look.type = &newer.named(look.type->name());
  scenes.set_playlist(playlist_);
  scenes.reload(newer);
  EXPECT_EQ(scenes.turns().current(), 3);
  EXPECT_EQ(scenes.turns().ticks_left(), 2 * second);
}

TEST_F(Playing, AScriptNamedOffIsNotTheBlackOfOffHours) {
  const SceneType script{"Off", "", Section(std::string(script_heading) + "off"), nth(0)->create};
  ASSERT_EQ(script.name(), no_scene().name());
  playlist_ = {{{&script}}};
  SceneManager scenes = start();
  scenes.set_playlist({{{&no_scene()}}});
  EXPECT_EQ(scenes.rest_s(), to_seconds(Turns::endless));

  FailedScenes failed([](const std::string& /*warning*/) {});
  failed.add(script, std::make_exception_ptr(std::runtime_error("broken")));
  EXPECT_FALSE(failed.contains(no_scene()));
}

TEST(Catalog, OwnsItsNamesAndRefusesOneThatIsTaken) {
  Catalog scenes = built_in_scenes();
  const auto add = [&](const std::string& name) {
    scenes.add({name, name, Section(name), nth(0)->create});
  };
  add(std::string(40, 'x'));
  EXPECT_EQ(Catalog(scenes).named(std::string(40, 'x')).title, std::string(40, 'x'));
  for (const char* name : {"matrix", "all", ""}) EXPECT_THROW(add(name), BadInput) << name;
  EXPECT_EQ(catalog().types().size() + 1, scenes.types().size());
}

TEST_F(Playing, AShuffleShowsEachSceneInARoundAndNeverOneTwiceRunning) {
  playlist_.shuffle = true;
  std::set<const SceneType*> seen;
  for (int turn = 0; turn < 300; ++turn) {
    if (seen.size() == playlist_.looks.size()) seen.clear();
    ASSERT_TRUE(seen.insert(look_of_turn(playlist_, 5, turn).type).second);
    ASSERT_NE(&look_of_turn(playlist_, 5, turn), &look_of_turn(playlist_, 5, turn + 1));
  }
}

}  // namespace
}  // namespace lull::test

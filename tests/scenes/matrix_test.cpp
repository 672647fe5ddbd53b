#include <gmock/gmock.h>

#include "scenes/matrix/ramp.hpp"
#include "tests/support/scene_run.hpp"

namespace lull::test {
namespace {

Settings rain(const Settings& keys) {
  Settings settings;
  for (const auto& [key, value] : keys) settings["matrix." + key] = value;
  return settings;
}

double lit_share(const Bitmap& picture) {
  const auto lit = std::ranges::count_if(picture.cells(), [](Pixel p) { return p.g > 24; });
  return static_cast<double>(lit) / static_cast<double>(picture.cells().size());
}

TEST(Matrix, ASeedIsTheSameRunOnEverySystem) {
  const SceneRun run("matrix", {}, {1920, 1080});
  EXPECT_EQ(run.word("lanes_hash"), "6361755bd6228c4a");
  run.scene->skip(600 * second);
  EXPECT_EQ(run.word("lanes_hash"), "517cf6e339da1e1b");
}

TEST(Matrix, AnotherSizeGivesAnotherLayout) {
  EXPECT_NE(SceneRun("matrix", {}, {640, 360}).word("lanes_hash"),
            SceneRun("matrix", {}, {641, 360}).word("lanes_hash"));
}

TEST(Matrix, TheGridFollowsDensityAndScale) {
  struct Case {
    const char* density;
    const char* scale;
    int width, glyph_px, columns;
  };
  for (const Case& c : {Case{"low", "100", 1920, 24, 80},
                        {"medium", "100", 1920, 18, 106},
                        {"high", "125", 1920, 18, 106},
                        {"ultra", "70", 1920, 8, 240},
                        {"low", "180", 10, 43, 1}}) {
    const SceneRun run("matrix", rain({{"density", c.density}, {"char-scale", c.scale}}),
                       {c.width, 10});
    EXPECT_EQ(run.count("glyph_px"), c.glyph_px);
    EXPECT_EQ(run.count("columns"), c.columns);
  }
}

TEST(Matrix, EachProfileBoundaryFromBothSides) {
  const Settings clean{{"flicker", "false"}, {"dim", "20"}, {"glow", "35"}};
  const std::vector<std::pair<Settings, std::string>> cases{
      {{}, "clean"},
      {{{"dim", "21"}}, "balanced"},
      {{{"glow", "36"}}, "balanced"},
      {{{"wave", "100"}}, "clean"},
      {{{"motion", "sine"}, {"wave", "10"}}, "clean"},
      {{{"motion", "sine"}, {"wave", "11"}}, "balanced"},
      {{{"flicker", "true"}, {"flicker-rate", "20"}}, "clean"},
      {{{"flicker", "true"}, {"flicker-rate", "21"}}, "balanced"},
      {{{"speed", "2.39"}}, "clean"},
      {{{"speed", "2.4"}}, "heavy"},
      {{{"flicker", "true"}, {"flicker-rate", "79"}, {"noise", "true"}}, "balanced"},
      {{{"flicker", "true"}, {"flicker-rate", "80"}, {"noise", "true"}}, "heavy"},
      {{{"dim", "54"}, {"glow", "70"}}, "balanced"},
      {{{"dim", "55"}, {"glow", "69"}}, "balanced"},
      {{{"dim", "55"}, {"glow", "70"}}, "heavy"}};
  for (const auto& [change, profile] : cases) {
    EXPECT_EQ(SceneRun("matrix", rain(layered(clean, change)), {40, 40}).word("profile"), profile)
        << testing::PrintToString(change);
  }
}

TEST(Matrix, DescribesItsLoads) {
  const SceneRun run("matrix", rain({{"speed", "3"},
                                     {"density", "ultra"},
                                     {"flicker-rate", "40"},
                                     {"noise", "true"},
                                     {"scanlines", "50"},
                                     {"tail", "21"},
                                     {"glow", "30"},
                                     {"head", "50"}}));
  EXPECT_NEAR(run.number("vector_load"), 4.05, 1e-9);
  EXPECT_NEAR(run.number("pressure/motion"), 100, 1e-9);
  EXPECT_EQ(run.number("pressure/texture"), 55);
  EXPECT_EQ(run.number("pressure/trail"), 25);
  EXPECT_EQ(run.number("pressure/lighting"), 40);
  EXPECT_THAT(run.word("brief/0/cue"), testing::HasSubstr("speed"));
  EXPECT_THAT(run.scene->describe({.delivery = 0.5}),
              testing::Contains(Fact{"brief/0/cue", std::string("Lower density or fps"), "", "",
                                     Fact::Style::headline}));
}

TEST(Matrix, TheFirstFrameIsFullOfRainAndTheGapsAreExactlyBlack) {
  const Bitmap picture = SceneRun("matrix", {}, {1280, 720}).picture();
  EXPECT_GT(lit_share(picture), 0.15);
  EXPECT_GT(std::ranges::count(picture.cells(), premultiplied(black)), 1280 * 720 / 10);
}

TEST(Matrix, EveryRampRisesSmoothlyFromExactlyBlack) {
  for (const Settings& keys : {Settings{},
                               {{"theme", "cyan"}},
                               {{"theme", "amber"}},
                               {{"theme", "violet"}},
                               {{"color", "#ff2040"}}}) {
    const matrix::Ramp ramp(matrix::palette_of(matrix::settings().read(rain(keys))));
    EXPECT_EQ(ramp.at(0), black);
    for (int life = 1; life < matrix::Ramp::steps; ++life) {
      ASSERT_GE(luminance(ramp.at(life)), luminance(ramp.at(life - 1)));
      ASSERT_LE(ramp.at(life).g - ramp.at(life - 1).g, 3);
    }
  }
}

TEST(Matrix, EveryKeyChangesThePicture) {
  const Settings base{{"motion", "sine"}, {"charset", "mixed"}, {"message", "hello"}};
  const Settings changes{{"theme", "cyan"},      {"color", "#ff0000"}, {"glow", "20"},
                         {"head", "20"},         {"dim", "70"},        {"charset", "hex"},
                         {"characters", "xy"},   {"density", "low"},   {"char-scale", "120"},
                         {"message", "hi"},      {"speed", "2"},       {"tail", "10"},
                         {"respawn", "200"},     {"direction", "up"},  {"motion", "turbulent"},
                         {"wave", "80"},         {"depth", "50"},      {"message-every", "1m"},
                         {"message-hold", "2s"}, {"flicker", "false"}, {"flicker-rate", "90"},
                         {"noise", "true"},      {"scanlines", "50"}};
  const auto picture = [](const Settings& keys) {
    SceneRun run("matrix", rain(keys));
    run.scene->skip(32 * second);
    return run.picture();
  };
  const Bitmap plain = picture(base);
  for (const Setting& setting : matrix::settings().rows()) {
    const std::string key(setting.key);
    EXPECT_FALSE(picture(layered(base, {{key, changes.at(key)}})) == plain) << key;
  }
}

TEST(Matrix, ReducedMotionTurnsOffWaveAndFlicker) {
  SceneRun wild("matrix", rain({{"motion", "turbulent"}, {"flicker-rate", "100"}}));
  wild.context.reduced_motion = true;
  wild.adapt();
  EXPECT_EQ(wild.draw().hash(), SceneRun("matrix", rain({{"flicker", "false"}})).draw().hash());
}

TEST(Matrix, ATrailHasOneHeadAndSomeBlankCells) {
  for (const char* speed : {"0.3", "1"}) {
    // One column, which is short enough to have a single lane.
    SceneRun run("matrix", rain({{"speed", speed}, {"glow", "0"}}), {18, 540});
    const Color head = matrix::palette_of(matrix::settings().read({})).head;
    std::ptrdiff_t heads = 0;
    int blanks = 0;
    for (int frame = 0; frame < 400; ++frame) {
      run.tick(17);
      const auto is_head = [&](const DrawItem& item) { return item.tint.r > 0.9 * head.r; };
      const std::ptrdiff_t now = std::ranges::count_if(run.draw().items(), is_head);
      ASSERT_LE(now, 1);
      heads += now;
      const Bitmap picture = run.picture();
      const auto green = [&](int row) { return picture.at(9, 18 * row + 9).g; };
      for (int row = 1; row < 29; ++row)
        blanks += green(row - 1) > 100 && green(row) == 0 && green(row + 1) > 100 ? 1 : 0;
    }
    EXPECT_GT(heads, 100);
    EXPECT_GT(blanks, 10);
  }
}

/// In how many of the first hundred seconds all of the message stands.
int seconds_readable(const Settings& keys) {
  SceneRun run("matrix", rain(layered({{"message", "abcde"}}, keys)));
  const Color lit = matrix::palette_of(matrix::settings().read({})).saturated;
  const auto is_letter = [&](const DrawItem& item) {
    return item.area.height > 40 && item.tint == Pixel{lit.b, lit.g, lit.r, 0};
  };
  int seconds = 0;
  for (int step = 0; step < 100; ++step) {
    run.scene->skip(second);
    seconds += std::ranges::count_if(run.draw().items(), is_letter) == 5 ? 1 : 0;
  }
  return seconds;
}

TEST(Matrix, AMessageComesAsOftenAndHoldsAsLongAsItIsTold) {
  EXPECT_NEAR(seconds_readable({{"message-every", "50s"}, {"message-hold", "30s"}}), 61, 1);
  EXPECT_NEAR(seconds_readable({{"message-every", "10s"}, {"message-hold", "3s"}}), 35, 5);
  EXPECT_NEAR(seconds_readable({{"message-every", "1s"}, {"message-hold", "45s"}}), 91, 1);
}

TEST(Matrix, ALoopEndsOnItsFirstPictureAndLeavesTheLanesAlone) {
  const Settings everything{{"motion", "turbulent"},
                            {"noise", "true"},
                            {"depth", "60"},
                            {"flicker-rate", "100"},
                            {"message", "loop"}};
  for (const Settings& keys : {Settings{}, everything, {{"speed", "3"}, {"tail", "60"}}}) {
    for (const double length : {12.0, 244.8, 1200.0, 7204.5}) {
      SceneRun looped("matrix", rain(keys));
      const SceneRun plain("matrix", rain(keys));
      looped.tick(777);
      ASSERT_TRUE(looped.scene->loop(length));
      const Bitmap first = looped.picture();
      const auto ticks = static_cast<Ticks>(std::ceil(length));
      looped.tick(ticks / 2);
      EXPECT_FALSE(looped.picture() == first);
      looped.tick(ticks - ticks / 2);
      EXPECT_TRUE(paint_whole(looped.draw({std::ceil(length) - length})) == first) << length;
      plain.tick(777 + ticks);
      EXPECT_EQ(looped.word("lanes_hash"), plain.word("lanes_hash"));
    }
  }
}

TEST(Matrix, ALoopHasAsMuchRainAsTheRun) {
  for (const Ticks length : {2 * second, 20 * second}) {
    SceneRun run("matrix", {}, {1920, 1080});
    const auto usual = static_cast<double>(run.draw().items().size());
    run.scene->loop(static_cast<double>(length));
    for (int step = 0; step < 10; ++step) {
      EXPECT_NEAR(static_cast<double>(run.draw().items().size()), usual, 0.25 * usual);
      run.tick(length / 10);
    }
  }
}

TEST(Matrix, EachStepDownInQualityIsNoMoreToPaint) {
  SceneRun run("matrix", rain({{"depth", "50"}}), {1280, 720});
  const std::size_t full = run.draw().items().size();
  std::size_t last = full;
  for (int quality = 95; quality >= lowest_quality; quality -= 5) {
    const std::size_t items = run.draw({.quality = quality}).items().size();
    EXPECT_LE(items, last);
    last = items;
  }
  EXPECT_LT(last, full * 9 / 10);
}

}  // namespace
}  // namespace lull::test

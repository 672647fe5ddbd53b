// What every scene in the catalog must keep to.
#include <gtest/gtest.h>

#include "engine/core/formatted.hpp"
#include "engine/draw/resizing.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/extreme_texts.hpp"
#include "tests/support/scene_run.hpp"

namespace lull::test {
namespace {

class Contract : public testing::TestWithParam<std::string> {
 protected:
  static const std::string& name() { return GetParam(); }
  static const Section& section() { return every_scene().named(name()).settings; }
  /// Such as a clock: it has no use for a seed, and does not change from second to second.
  static bool is_still() { return name() == "flip" || name() == "blank"; }
};

std::vector<std::string> extremes_of(const Setting& setting) {
  if (setting.is_number()) return {formatted("{}", setting.min), formatted("{}", setting.max)};
  if (setting.is_text()) return extreme_texts(setting);
  switch (setting.kind) {
    case Kind::toggle: return {"true", "false"};
    case Kind::color:
    case Kind::palette: return {"#000000", "#ffffff"};
    case Kind::point: return {"0,0", "16384,16384"};
    case Kind::image:
    case Kind::pictures: return {"picture"};
    default: return setting.choices;
  }
}

void expect_finite(const SceneRun& run) {
  for (const Fact& fact : run.facts()) {
    const double* number = std::get_if<double>(&fact.value);
    EXPECT_TRUE(number == nullptr || std::isfinite(*number)) << fact.path;
  }
}

TEST_P(Contract, DefaultsAreValid) {
  for (const Setting& setting : section().rows())
    EXPECT_EQ(validate(setting, setting.default_value), setting.default_value);
}

TEST_P(Contract, TheSameSeedGivesTheSameFramesWhateverElseRuns) {
  SceneRun first(name());
  SceneRun other(name(), {}, {640, 360}, 8);
  SceneRun again(name());
  const bool uses_the_seed = !is_still();
  for (int step = 0; step < 10; ++step) {
    for (const SceneRun* run : {&first, &other, &again}) run->tick(97);
    ASSERT_TRUE(first.picture() == again.picture());
    ASSERT_EQ(first.picture() != other.picture(), uses_the_seed);
  }
}

TEST_P(Contract, TheRefreshRateDoesNotMatter) {
  SceneRun skipped(name());
  skipped.scene->skip(5 * second);
  for (const int hertz : {30, 60, 120, 144}) {
    SceneRun run(name());
    FixedClock clock;
    for (int frame = 0; frame <= 5 * hertz; ++frame) {
      const Ticks before = clock.latest().ticks;
      const Moment moment = clock.moment_of(Nanos(std::chrono::seconds(frame)) / hertz, {});
      run.tick(moment.ticks - before);
      run.draw({moment.lag, frame % 2 == 0 ? full_quality : lowest_quality});
    }
    EXPECT_EQ(run.facts(), skipped.facts()) << hertz;
    EXPECT_EQ(run.picture(), skipped.picture()) << hertz;
  }
}

/// As when another monitor has moved the same run on.
TEST_P(Contract, ALagOfSeveralTicksIsSafe) {
  SceneRun run(name());
  for (int step = 0; step < 300; ++step) {
    EXPECT_NO_THROW(run.draw({.lag = 4})) << step;
    run.tick(step < 10 ? 1 : 23);
  }
}

TEST_P(Contract, AListKeepsItsSpritesAfterTheSceneHasGone) {
  SceneRun run(name());
  run.tick(5 * second);
  const Bitmap picture = run.picture();
  run.scene.reset();
  EXPECT_EQ(paint_whole(run.list), picture);
}

TEST_P(Contract, TheScaleChangesOnlyThePicture) {
  SceneRun plain(name());
  SceneRun sharp(name());
  sharp.context.view.scale = 2;
  sharp.adapt();
  plain.tick(5 * second);
  sharp.tick(5 * second);
  EXPECT_EQ(plain.facts(), sharp.facts());
}

TEST_P(Contract, AnySizeIsSafe) {
  SceneRun resized(name());
  for (const Size size :
       {Size{1, 1}, {2, 3000}, {3000, 2}, {152, 112}, {1080, 1920}, {7680, 4320}}) {
    const SceneRun fresh(name(), {}, size);
    fresh.tick(second);
    expect_finite(fresh);
    resized.context.view = view_of(size, 1);
    resized.adapt();
    resized.tick(second);
    expect_finite(resized);
    EXPECT_EQ(resized.picture().size(), size);
  }
}

TEST_P(Contract, EverySettingIsSafeAtItsLimits) {
  for (const Size size : {Size{3, 2}, {200, 120}}) {
    SceneRun run(name(), {}, size);
    for (const Setting& setting : section().rows()) {
      for (const std::string& value : extremes_of(setting)) {
        run.context.settings[setting.name()] = validate(setting, value);
        run.adapt();
        run.tick(2 * second);
        expect_finite(run);
        EXPECT_EQ(run.picture().size(), size);
      }
    }
  }
}

/// Each alone, since another setting may hide a text, and for long enough that it comes to be
/// shown.
TEST_P(Contract, EveryTextIsSafeAtItsLimits) {
  for (const Setting& setting : section().rows()) {
    if (!setting.is_text()) continue;
    for (const std::string& text : extreme_texts(setting)) {
      for (const Size size : {Size{3, 2}, {40, 400}, {400, 240}}) {
        SceneRun run(name(), {{setting.name(), validate(setting, text)}}, size);
        for (int step = 0; step < 8; ++step) {
          run.scene->skip(3 * second);
          expect_finite(run);
          EXPECT_EQ(run.picture().size(), size);
        }
      }
    }
    SceneRun plain(name());
    SceneRun full(name(), {{setting.name(), extreme_texts(setting).front()}});
    for (const SceneRun* run : {&plain, &full}) run->scene->skip(6 * second);
    EXPECT_NE(plain.draw().hash(), full.draw().hash()) << setting.key << " is never shown";
  }
}

TEST_P(Contract, AWarmFrameAllocatesNothing) {
  // Reading the next photo allocates, and here that is not done in the background.
  SceneRun run(name(), {{"photos.every", "1h"}});
  const auto allocations_in = [&](int frames) {
    const std::size_t before = allocations();
    for (int frame = 0; frame < frames; ++frame) {
      run.tick(8);
      run.draw();
    }
    return allocations() - before;
  };
  allocations_in(300);
  // The flip clock makes strings for the time and the date in each frame. It draws seldom.
#ifdef _WIN32
  constexpr std::size_t clock_strings = 8;
#else
  constexpr std::size_t clock_strings = 4;
#endif
  // The clock's frames end before its first minute does, when it bakes new digits.
  const int frames = name() == "flip" ? 500 : 900;
  EXPECT_LE(allocations_in(frames), name() == "flip" ? clock_strings * frames : 0);
  const std::size_t after = allocations();
  run.picture();
  EXPECT_GT(allocations(), after) << "the counter does not count";
}

TEST_P(Contract, SkippingIsSilent) {
  // The photos have no tones, and a test of their own for a clip's sound.
  const Setting* sound = name() == "photos" ? nullptr : section().find("sound");
  SceneRun run(name(), sound == nullptr ? Settings{} : Settings{{sound->name(), "true"}});
  run.scene->skip(20 * second);
  EXPECT_EQ(run.tools.tones, 0);
  run.tick(20 * second);
  EXPECT_EQ(run.tools.tones > 0, sound != nullptr);
}

TEST_P(Contract, PartialRepaintsEqualAFullOne) {
  SceneRun run(name());
  CpuPainter painter;
  Bitmap picture;
  for (int frame = 0; frame < 90; ++frame) {
    run.tick(frame % 10 == 0 ? 70 : 2);
    painter.paint(run.draw({0.4}), picture);
    ASSERT_TRUE(picture == paint_whole(run.list)) << frame;
  }
}

TEST_P(Contract, EnduranceOfAWeek) {
  SceneRun run(name());
  const bool moves = !is_still();
  for (int days = 0; days < 7; ++days) {
    run.scene->skip(day);
    expect_finite(run);
    const Facts before = run.facts();
    const Bitmap picture = run.picture();
    EXPECT_LT(run.list.items().size(), 5000U);
    run.tick(5 * second);
    EXPECT_TRUE(!moves || run.facts() != before);
    EXPECT_TRUE(!moves || run.picture() != picture);
  }
}

std::vector<std::string> scene_names() {
  std::vector<std::string> names;
  for (const SceneType& type : every_scene().types()) names.push_back(type.name());
  return names;
}

INSTANTIATE_TEST_SUITE_P(Scene, Contract, testing::ValuesIn(scene_names()),
                         [](const auto& scene) { return scene.param; });

}  // namespace
}  // namespace lull::test

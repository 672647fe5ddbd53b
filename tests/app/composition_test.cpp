#include <gmock/gmock.h>

#include "app/art/asset_cache.hpp"
#include "app/export/frame_renderer.hpp"
#include "tests/support/extreme_texts.hpp"
#include "tests/support/scene_run.hpp"
#include "tests/support/schema.hpp"

namespace lull::test {
namespace {

TEST(Captions, WritesTheClockBothWays) {
  std::tm time{};
  time.tm_min = 5;
  const std::string night = clock_text(time, ClockStyle::hours_12);
  EXPECT_THAT(night, testing::HasSubstr("12:05"));
  EXPECT_EQ(clock_text(time, ClockStyle::hours_24), "00:05");
  time.tm_hour = 13;
  EXPECT_THAT(clock_text(time, ClockStyle::hours_12), testing::HasSubstr("1:05"));
  time.tm_hour = 12;
  EXPECT_NE(clock_text(time, ClockStyle::hours_12), night);
}

DrawItem last_item(Composition& composition) {
  DrawList list;
  list.clear(composition.context().view.pixels());
  composition.draw(list, {}, 1000000);
  return list.items().back();
}

TEST(Composition, TheCaptionWandersOnlyWhenUnattended) {
  for (const bool unattended : {false, true}) {
    PlainArt art;
    Composition composition(
        run_settings({view_of({640, 360}, 1), {{"caption", "Hello"}}, false, unattended}),
        offline_services(art));
    const Rect place = last_item(composition).area;
    composition.scenes().skip(60 * second);
    EXPECT_EQ(last_item(composition).area != place, unattended);
  }
}

/// The contract suite does the same without a real font, and for scenes alone.
TEST(Composition, EveryTextIsSafeAtItsLimitsInTheRealFont) {
  Warnings warnings(nullptr);
  AssetCache assets(warnings);
  for (const Setting* setting : schema().settings()) {
    if (!setting->is_text()) continue;
    for (const std::string& text : extreme_texts(*setting)) {
      const Settings settings{
          {"scene", setting->section.empty() ? "bounce" : std::string(setting->scene())},
          {setting->name(), validate(*setting, text)}};
      for (const Size size : {Size{3, 2}, {320, 200}}) {
        FrameRenderer renderer(run_settings({view_of(size, 1), settings}), offline_services(assets),
                               6 * second, false);
        EXPECT_EQ(renderer.render(0, 1).size(), size) << setting->name();
      }
    }
  }
}

TEST(Composition, DimsAfterItsTimeUntilWoken) {
  PlainArt art;
  Composition composition(run_settings({view_of({640, 360}, 1), {{"dim-after", "1m"}}}),
                          offline_services(art));
  const auto is_dimmed = [&] { return last_item(composition).sprite == nullptr; };
  composition.scenes().skip(59 * second);
  EXPECT_FALSE(is_dimmed());
  composition.scenes().skip(5 * second);
  EXPECT_TRUE(is_dimmed());
  composition.wake();
  EXPECT_FALSE(is_dimmed());
  EXPECT_TRUE(composition.loop(59 * second));
  EXPECT_FALSE(composition.loop(61 * second));
}

}  // namespace
}  // namespace lull::test

#include <gmock/gmock.h>

#include "app/art/assets.hpp"
#include "app/export/frame_renderer.hpp"
#include "tests/support/extreme_texts.hpp"
#include "tests/support/scene_run.hpp"
#include "tests/support/schema.hpp"

namespace lull::test {
namespace {

TEST(Captions, WritesTheClockAndTheDateInEachFormat) {
  std::tm time{};
  time.tm_min = 5;
  const WordLine night = clock_line(time, ClockStyle::hours_12, ClockFormat::minutes);
  EXPECT_EQ(night.text, "12:05");
  EXPECT_EQ(clock_line(time, ClockStyle::hours_24, ClockFormat::seconds).text, "00:05:00");
  time.tm_hour = 13;
  const WordLine noon = clock_line(time, ClockStyle::hours_12, ClockFormat::minutes);
  EXPECT_EQ(noon.text, "1:05");
  EXPECT_NE(noon.mark, night.mark);
  time.tm_mday = 2;
  EXPECT_EQ(date_text(time, DateFormat::iso), "1900-01-02");
}

DrawList drawn(OfflineRun& run, std::time_t now = 1000000) {
  DrawList list;
  list.clear(run.composition().context().view.pixels());
  run.composition().draw(list, {}, now);
  return list;
}

/// Over the blank scene, a card is the item before its rim.
std::vector<Rect> cards_of(OfflineRun& run, std::time_t now = 1000000) {
  const DrawList list = drawn(run, now);
  std::vector<Rect> cards;
  for (std::size_t i = 1; i < list.items().size(); ++i) {
    if (list.items()[i].area == list.items()[i - 1].area) cards.push_back(list.items()[i].area);
  }
  return cards;
}

TEST(Captions, DriftOnlyWhenUnattended) {
  for (const bool unattended : {false, true}) {
    PlainTools tools;
    OfflineRun run(offline(
        {view_of({640, 360}, 1), {{"scene", "blank"}, {"caption", "Hello"}}, false, unattended},
        tools));
    const Rect place = cards_of(run).at(0);
    run.seek_to(60 * second);
    EXPECT_EQ(cards_of(run).at(0) != place, unattended);
  }
}

TEST(Captions, StayOnScreenAndApartInEveryPlaceAtTheirLargest) {
  PlainTools tools;
  const std::vector<std::string>& places = schema().named("clock-position").choices;
  for (const Size size : {Size{480, 270}, {270, 480}}) {
    for (std::size_t i = 0; i < 81; ++i) {
      const Settings settings{{"scene", "blank"},
                              {"clock", "24h"},
                              {"clock-size", "40"},
                              {"clock-position", places[i / 9]},
                              {"caption", "Welcome to the house by the harbour"},
                              {"caption-size", "20"},
                              {"caption-position", places[i % 9]}};
      OfflineRun run(offline({view_of(size, 1), settings, false, true}, tools));
      run.seek_to(static_cast<Ticks>(i) * 7 * second);
      const std::vector<Rect> cards = cards_of(run);
      ASSERT_EQ(cards.size(), i / 9 == i % 9 ? 1 : 2) << i;
      for (const Rect card : cards)
        EXPECT_EQ(intersection(card, {1, 1, size.width - 2, size.height - 2}), card) << i;
      EXPECT_TRUE(cards.size() == 1 || intersection(cards[0], cards[1]).empty()) << i;
    }
  }
}

TEST(Captions, AWordIsMadeSmallerRatherThanBroken) {
  PlainTools tools;
  OfflineRun run(offline({view_of({200, 400}, 1),
                          {{"scene", "blank"}, {"caption", "Corporation"}, {"caption-size", "20"}}},
                         tools));
  EXPECT_EQ(drawn(run).items().size(), 3);  // the card, its rim and one line
}

TEST(Captions, TheCardHoldsStillAsTheSecondsPass) {
  Warnings warnings;
  Assets assets(warnings);
  OfflineRun run(offline({view_of({640, 360}, 1),
                          {{"scene", "blank"},
                           {"clock", "24h"},
                           {"clock-format", "seconds"},
                           {"clock-position", "center"}}},
                         assets.tools()));
  const std::vector<Rect> first = cards_of(run, 0);
  for (std::time_t now = 1; now < 20; ++now) {
    const std::uint64_t before = drawn(run, now - 1).hash();
    EXPECT_NE(drawn(run, now).hash(), before);
    EXPECT_EQ(cards_of(run, now), first);
  }
  EXPECT_LT(run.composition().rest_s(), 0.5);
}

/// The contract suite does the same without a real font, and for scenes alone.
TEST(Composition, EveryTextIsSafeAtItsLimitsInTheRealFont) {
  Warnings warnings(nullptr);
  Assets assets(warnings);
  for (const Setting* setting : schema().settings()) {
    if (!setting->is_text()) continue;
    for (const std::string& text : extreme_texts(*setting)) {
      const Settings settings{
          {"scene", setting->section.empty() ? "bounce" : std::string(setting->scene())},
          {setting->name(), validate(*setting, text)}};
      for (const Size size : {Size{3, 2}, {320, 200}}) {
        EXPECT_EQ(render_moment(offline({view_of(size, 1), settings}, assets.tools()), 6).size(),
                  size)
            << setting->name();
      }
    }
  }
}

TEST(Composition, DimsAfterItsTimeUntilWoken) {
  PlainTools tools;
  OfflineRun run(offline({view_of({640, 360}, 1), {{"dim-after", "1m"}}}, tools));
  Composition& composition = run.composition();
  const auto is_dimmed = [&] { return drawn(run).items().back().sprite == 0; };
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

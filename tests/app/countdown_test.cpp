// The countdown over a scene, the one to the badge's next corner, and the search for a corner's
// time.

#include "app/composition/countdown.hpp"

#include "app/art/assets.hpp"
#include "app/config/settings_file.hpp"
#include "app/export/badge_path.hpp"
#include "app/export/frame_renderer.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/own_variable.hpp"
#include "tests/support/scene_run.hpp"
#include "tests/support/schema.hpp"

namespace lull::test {
namespace {

std::int64_t left_at(std::string_view deadline, int day_of_march, int hour, int minute) {
  std::tm time{};
  time.tm_year = 127;
  time.tm_mon = 2;
  time.tm_mday = day_of_march;
  time.tm_hour = hour;
  time.tm_min = minute;
  time.tm_isdst = -1;
  return seconds_left(parse_deadline(deadline).value(), {std::mktime(&time), 100}) / 60;
}

TEST(Countdown, TakesATimeADateOrALengthAndRefusesAGuess) {
  const Setting& setting = schema().named("countdown");
  for (const auto& [text, value] :
       std::map<std::string, std::string>{{"5m", "5m"},
                                          {"90", "90s"},
                                          {"2h", "2h"},
                                          {"1h30m", "90m"},
                                          {"5 PM", "17:00"},
                                          {"17.30", "17:30"},
                                          {"Midnight", "00:00"},
                                          {"2027-3-5", "2027-03-05 00:00"},
                                          {"2027-03-05T18:00:30", "2027-03-05 18:00:30"},
                                          {"2027-03-05 6 pm", "2027-03-05 18:00"},
                                          {"", "off"}})
    EXPECT_EQ(validate(setting, text), value) << text;
  for (const char* text : {"2027-02-30", "3/5/2027", "25:00", "0", "-5m", "2027-03-05T18:00:00Z"})
    EXPECT_THAT([&] { validate(setting, text); }, is_refused_with("such as 17:00")) << text;
  EXPECT_THAT([&] { validate(setting, "17h30"); }, is_refused_with("17:30 or 17h30m"));
  EXPECT_THAT([&] { validate(setting, "3:00"); }, is_refused_with("03:00 or 3m"));
  EXPECT_EQ(
      parse_settings(schema(), "countdown = 2027-03-05 18:00:00", "x").settings.at("countdown"),
      "2027-03-05 18:00");
}

TEST(Countdown, ATimeOfDayStaysAtZeroForAnHourAndADateForGood) {
  EXPECT_EQ(left_at("17:00", 5, 16, 15), 45);
  EXPECT_EQ(left_at("17:00", 5, 17, 59), 0);
  EXPECT_EQ(left_at("17:00", 5, 18, 0), 23 * 60);
  EXPECT_EQ(left_at("00:00", 5, 23, 50), 10);
  EXPECT_EQ(left_at("23:30", 6, 0, 15), 0);
  EXPECT_EQ(left_at("2027-03-06 12:00", 5, 11, 0), 25 * 60);
  EXPECT_EQ(left_at("2027-03-06 12:00", 9, 11, 0), 0);
  EXPECT_EQ(left_at("5m", 5, 0, 0), 3);
}

#ifndef _WIN32  // its TZ knows only America's rules
TEST(Countdown, AllowsForSummerTime) {
  const OwnVariable zone("TZ", "CET-1CEST,M3.5.0,M10.5.0/3");
  EXPECT_EQ(left_at("09:00", 27, 21, 0), 11 * 60);
}
#endif

class CountdownPictures : public testing::Test {
 protected:
  OfflineSetup setup_of(const Settings& settings) {
    return {schema(),
            {.given = layered({{"seed", "a"}}, settings)},
            {.view = view_of({640, 360}, 1), .launch_time_s = 1'700'000'000},
            tools_};
  }
  Bitmap words_at(const std::string& length, double at_s, const std::string& at_zero = "") {
    return render_moment(
        setup_of({{"scene", "blank"}, {"countdown", length}, {"countdown-zero", at_zero}}), at_s);
  }

  Warnings warnings_{nullptr};
  Assets assets_{warnings_};
  Toolbox tools_ = assets_.tools();
};

TEST_F(CountdownPictures, ALengthCountsFromTheStartAndEndsInItsWords) {
  EXPECT_TRUE(words_at("5m", 60) == words_at("4m", 0.9));
  EXPECT_FALSE(words_at("5m", 59.9) == words_at("4m", 0));
  EXPECT_TRUE(words_at("5s", 4.9, "Go") == words_at("1s", 0));
  EXPECT_FALSE(words_at("5s", 5, "Go") == words_at("5s", 5));
  EXPECT_TRUE(words_at("5s", 5, "Go") == words_at("1s", 500, "Go"));
}

TEST_F(CountdownPictures, ALoopedClipOpensWithTheCountersOfItsStart) {
  const OfflineSetup setup = setup_of({{"scene", "bounce"},
                                       {"bounce.start", "0,0"},
                                       {"bounce.angle", "0"},
                                       {"countdown", "10s"},
                                       {"clock-position", "right"}});
  const Rect below_the_badge{0, 100, 640, 260};
  FrameRenderer looped(setup, {.fps = 10}, inline_background());
  looped.loop(setup, 100);
  for (const int frame : {0, 7}) {
    looped.render(frame);
    EXPECT_TRUE(cropped(looped.picture(), below_the_badge) ==
                cropped(render_moment(setup, frame / 10.0), below_the_badge))
        << frame;
  }
}

TEST_F(CountdownPictures, ASeedIsFoundForACornerAtThreeMinutesAndTheCountStaysAtZeroThere) {
  SceneRun run("bounce", {{"bounce.countdown", "true"}, {"bounce.counters", "false"}});
  const SceneContext& context = run.context;
  const std::string seed = BadgePath(context, run.tools).find_seed("a", {180, true});
  run.scene = every_scene().named("bounce").create(seed_from(seed), context, run.tools);
  const auto count_after = [&](Ticks ticks) {
    run.scene->skip(ticks);
    run.list.clear(context.view.pixels());
    run.scene->draw_counters(run.list);
    return run.list.hash();
  };
  const std::uint64_t before = count_after(179 * second);
  EXPECT_EQ(run.count("corner_hits"), 0);
  const std::uint64_t at_zero = count_after(second);
  EXPECT_EQ(run.count("corner_hits"), 1);
  EXPECT_NE(at_zero, before);
  EXPECT_EQ(count_after(20 * second), at_zero);
  EXPECT_NE(count_after(20 * second), at_zero);
}

TEST_F(CountdownPictures, TheDefaultClockIsUnderAFifthOfTheWidthAndLegibleOnWhite) {
  const Settings on_white{{"scene", "bounce"},
                          {"bounce.background", "#ffffff"},
                          {"bounce.start", "600,300"},
                          {"bounce.counters", "false"},
                          {"clock", "24h"}};
  const Bitmap picture = render_moment(setup_of(on_white), 0);
  const std::span<const Pixel> row = picture.row(19);  // through the card, above its figures
  const auto darker = std::ranges::count_if(row, [](Pixel pixel) { return pixel.g < 250; });
  EXPECT_TRUE(darker > 50 && darker < 640 / 5) << darker;
  const Pixel card = row[40];
  EXPECT_GT(1.05 / (luminance({card.r, card.g, card.b, 255}) + 0.05), 7);
}

}  // namespace
}  // namespace lull::test

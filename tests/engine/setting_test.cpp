#include "engine/settings/setting.hpp"

#include <gmock/gmock.h>

#include <map>

#include "engine/core/bad_input.hpp"

namespace lull {
namespace {

TEST(Validate, GivesOneSpelling) {
  EXPECT_EQ(validate({.kind = Kind::choice, .choices = {"amber"}}, " Amber "), "amber");
  EXPECT_EQ(validate({.kind = Kind::number, .max = 9}, "1.50"), "1.5");
  EXPECT_EQ(validate({.kind = Kind::toggle}, "Yes"), "true");
  EXPECT_EQ(validate({.kind = Kind::color}, "#F0a"), "#ff00aa");
  EXPECT_EQ(validate({.kind = Kind::palette, .max = 4}, "f00, #00FF00"), "#ff0000,#00ff00");
  EXPECT_EQ(validate({.kind = Kind::size, .max = 999}, "640X480"), "640x480");
  EXPECT_EQ(validate({.kind = Kind::choices, .choices = {"a", "b"}}, "all"), "a,b");
}

TEST(Validate, RefusesWithWhatIsAllowed) {
  const Setting speed{.kind = Kind::number, .min = 0.3, .max = 3};
  for (const char* text : {"3.01", "0.29", "nan", "inf", "", "1x", "0x1", "1,5"}) {
    EXPECT_THAT([&] { validate(speed, text); },
                testing::ThrowsMessage<BadInput>(testing::HasSubstr("from 0.3 to 3")))
        << text;
  }
}

TEST(Validate, CountsCharactersNotBytes) {
  const Setting text{.kind = Kind::line, .max = 3};
  EXPECT_EQ(validate(text, "жж😀"), "жж😀");
  EXPECT_THROW(validate(text, "abcd"), BadInput);
  EXPECT_THROW(validate(text, "\xff"), BadInput);
}

TEST(Duration, HasFourUnits) {
  EXPECT_EQ(parse_duration("90"), 90);
  EXPECT_EQ(parse_duration("90s"), 90);
  EXPECT_EQ(parse_duration("1.5m"), 90);
  EXPECT_EQ(parse_duration("2h"), 7200);
  EXPECT_EQ(parse_duration("30d"), 2592000);
  for (const char* spoken : {"10min", "10 minute", "10 minutes", "600 seconds"})
    EXPECT_EQ(parse_duration(spoken), 600) << spoken;
  for (const char* other : {"5ms", "1 month", "m", "inf", ""})
    EXPECT_FALSE(parse_duration(other)) << other;
}

TEST(Duration, ItsExamplesLieWithinItsRange) {
  EXPECT_EQ(allowed_values({.kind = Kind::duration, .max = 60}),
            "a time from 0s to 1m, such as 0.5 or 10s");
  EXPECT_EQ(allowed_values({.kind = Kind::duration, .min = 2, .max = 86400}),
            "a time from 2s to 1d, such as 90, 1.5m or 2h");
}

TEST(Duration, TakesShortFormsAndSeveralParts) {
  for (const auto& [text, seconds] : std::map<std::string, double>{{"5 mins", 300},
                                                                   {"2 hrs", 7200},
                                                                   {"1 hr", 3600},
                                                                   {"30 secs", 30},
                                                                   {"5 min.", 300},
                                                                   {"1h30m", 5400},
                                                                   {"1h 30", 5400},
                                                                   {"1 hour and 30 minutes", 5400},
                                                                   {"1 day, 2 hours", 93600},
                                                                   {"2m30s", 150},
                                                                   {"1e2s", 100}})
    EXPECT_EQ(parse_duration(text), seconds) << text;
  for (const char* other : {"30m1h", "1h1h", "1h-30m", "1 30m", "1,5h", "1h30m5s5", "1h x", "1:30"})
    EXPECT_FALSE(parse_duration(other)) << other;
}

TEST(Colors, AreReadAsInCss) {
  for (const auto& [text, hex] :
       std::map<std::string, std::string>{{"Red", "#ff0000"},
                                          {"light blue", "#add8e6"},
                                          {"RebeccaPurple", "#663399"},
                                          {"rgb(255, 100, 200)", "#ff64c8"},
                                          {"RGB(255 100 200)", "#ff64c8"},
                                          {"rgb(100%, 0%, 20%)", "#ff0033"},
                                          {"rgba(1, 2, 3, 1)", "#010203"},
                                          {"255,100,200", "#ff64c8"},
                                          {"0x0000FF", "#0000ff"},
                                          {"202020", "#202020"},
                                          {"#255", "#225555"},
                                          {"111", "#111111"},
                                          {"008", "#000088"},
                                          {"1e2", "#11ee22"}})
    EXPECT_EQ(validate({.kind = Kind::color}, text), hex) << text;
  for (const char* text : {"255", "0xff", "0xf00", "redd", "rgb(256, 0, 0)", "rgb(1, 2)",
                           "rgba(1, 2, 3, 0.5)", "1, 0.5, 0", "rgb(", "#"})
    EXPECT_THROW(validate({.kind = Kind::color}, text), BadInput) << text;
}

TEST(Colors, InAPaletteHaveCommasOrSpacesBetweenThem) {
  const Setting palette{.kind = Kind::palette, .max = 3};
  EXPECT_EQ(validate(palette, "red rgb(0, 255, 0), light blue"), "#ff0000,#00ff00,#add8e6");
  EXPECT_EQ(validate(palette, "f40,100"), "#ff4400,#110000");
  EXPECT_EQ(validate(palette, "blue violet"), "#0000ff,#ee82ee");
  EXPECT_EQ(validate(palette, "255,100,200"), "#ff64c8");
  for (const char* text : {"255,100", "255,100,300", "red,red,red,red", ","})
    EXPECT_THROW(validate(palette, text), BadInput) << text;
}

TEST(Validate, NamesSmartQuotes) {
  EXPECT_THAT([] { validate({.kind = Kind::color}, "“red”"); },
              testing::ThrowsMessage<BadInput>(testing::HasSubstr("smart")));
  EXPECT_EQ(validate({.kind = Kind::line, .max = 9}, "“Joe’s”"), "“Joe’s”");
}

}  // namespace
}  // namespace lull

#include "engine/settings/setting.hpp"

#include <gmock/gmock.h>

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

}  // namespace
}  // namespace lull

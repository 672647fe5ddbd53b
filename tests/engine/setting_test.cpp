#include "engine/settings/setting.hpp"

#include <gmock/gmock.h>

#include "engine/core/bad_input.hpp"
#include "engine/core/math.hpp"
#include "engine/core/random.hpp"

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
  EXPECT_FALSE(parse_duration("5ms"));
}

TEST(Numbers, AreTheSameOnEverySystem) {
  EXPECT_EQ(Random(0).next(), 0xe220a8397b1dcdaf);  // SplitMix64's published first value
  for (int degrees = -720; degrees <= 720; degrees += 7) {
    EXPECT_NEAR(sin_degrees(degrees), std::sin(degrees * std::numbers::pi / 180), 1e-14);
  }
  EXPECT_EQ(heading(45).x, heading(45).y);
}

}  // namespace
}  // namespace lull

#include <gmock/gmock.h>

#include "engine/core/unicode.hpp"
#include "engine/core/wrapping.hpp"

namespace lull {
namespace {

using testing::ElementsAre;

TEST(Wrap, BreaksAtSpacesAndWithinAWordThatIsTooLong) {
  EXPECT_THAT(wrap("one two  three", 7), ElementsAre("one two", "three"));
  EXPECT_THAT(wrap("a ёёёёё b", 3), ElementsAre("a", "ёёё", "ёё", "b"));
  EXPECT_THAT(wrap("", 3), ElementsAre());
}

TEST(Wrap, GoesByWidthsAndNeverLosesACharacter) {
  EXPECT_THAT(wrap("iiiWi", 6, std::array{2, 2, 2, 9, 2}), ElementsAre("iii", "W", "i"));
  EXPECT_THAT(wrap("👋🏽🇧🇷👩‍🚀", 2),
              ElementsAre("👋🏽🇧🇷", "👩‍🚀"));
  EXPECT_EQ(fitting("e\u0301e\u0301", 3, std::array{2, 2}), "e\u0301");
}

TEST(Wrap, KeepsAThaiVowelWithItsConsonant) {
  EXPECT_THAT(wrap("งงใหม", 3), ElementsAre("งง", "ใหม"));
  EXPECT_THAT(wrap("งงราย", 3), ElementsAre("งง", "ราย"));
}

TEST(Wrap, ALineKeepsItsParagraphsDirection) {
  EXPECT_EQ(in_direction_of("12 של Google!", "Google!"), "\u200fGoogle!");
  EXPECT_EQ(in_direction_of("Hello שלום!", "שלום!"), "\u200eשלום!");
  EXPECT_EQ(in_direction_of("Floor 12!", "12!"), "12!");
}

TEST(Characters, AreWhatAReaderSeesAsOne) {
  EXPECT_THAT(
      characters_of("e\u0301👋🏽🇧🇷🇯🇵👨‍👩‍👧‍👦1️⃣"),
      ElementsAre("e\u0301", "👋🏽", "🇧🇷", "🇯🇵", "👨‍👩‍👧‍👦", "1️⃣"));
  EXPECT_THAT(characters_of("स्वागत"), ElementsAre("स्वा", "ग", "त"));
  EXPECT_THAT(characters_of("ต้อน\u1112\u1161\u11ab"),
              ElementsAre("ต้", "อ", "น", "\u1112\u1161\u11ab"));
  EXPECT_THAT(characters_of(""), ElementsAre());
}

}  // namespace
}  // namespace lull

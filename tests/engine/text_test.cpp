#include "engine/core/text.hpp"

#include <gmock/gmock.h>

namespace lull {
namespace {

using testing::ElementsAre;

TEST(Wrap, BreaksAtSpacesAndWithinAWordThatIsTooLong) {
  EXPECT_THAT(wrap("one two  three", 7), ElementsAre("one two", "three"));
  EXPECT_THAT(wrap("a ёёёёё b", 3), ElementsAre("a", "ёёё", "ёё", "b"));
  EXPECT_THAT(wrap("", 3), ElementsAre());
}

TEST(Wrap, GoesByWidthsAndNeverLosesACharacter) {
  const auto width_of = [](char32_t c) { return c == U'W' ? 9 : 2; };
  EXPECT_THAT(wrap("iiiWi", 6, width_of), ElementsAre("iii", "W", "i"));
}

}  // namespace
}  // namespace lull

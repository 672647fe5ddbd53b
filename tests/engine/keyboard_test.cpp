#include "engine/rules/keyboard.hpp"

#include <gtest/gtest.h>

namespace lull {
namespace {

TEST(Keyboard, ALatinLayoutGoesByItsLetters) {
  EXPECT_EQ(key_of({U'a', U'q', U'f'}), letter(U'a')) << "French";
  EXPECT_EQ(key_of({U'\'', U'q', U'u'}), letter(U'\'')) << "Dvorak";
  EXPECT_EQ(key_of({U'ı', U'r', U'a'}), Key::none) << "Turkish F";
}

TEST(Keyboard, AnotherLayoutGoesByThePlacesOfItsLetterKeys) {
  EXPECT_EQ(key_of({U';', U'q', U'φ'}), letter(U'q')) << "Greek";
  EXPECT_EQ(key_of({U'/', U'q', U'כ'}), letter(U'q')) << "Hebrew";
  EXPECT_EQ(key_of({U'ы', U's', U'а'}), letter(U's')) << "Russian";
  EXPECT_EQ(key_of({U'\r', 0, U'а'}), Key::enter);
}

}  // namespace
}  // namespace lull

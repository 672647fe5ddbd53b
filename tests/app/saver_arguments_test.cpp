#include "app/os/saver_arguments.hpp"

#include <gmock/gmock.h>

namespace lull::test {
namespace {

TEST(SaverArguments, EverySpellingIsUnderstood) {
  using Words = std::vector<std::string>;
  const std::vector<std::pair<Words, Words>> cases{
      {{"x", "/s"}, {"x", "--saver"}},
      {{"x", "-S", "--seed", "1"}, {"x", "--saver", "--seed", "1"}},
      {{"x", "/p", "123"}, {"x", "--window-id", "123"}},
      {{"x", "/P:123"}, {"x", "--window-id", "123"}},
      {{"x", "-p123"}, {"x", "--window-id", "123"}},
      {{"x", "/c"}, {"x", "--settings"}},
      {{"x", "/C:456"}, {"x", "--settings"}},
      {{"x", "/c", "456"}, {"x", "--settings"}},
      {{"x"}, {"x"}},
      {{"x", "--scene", "space"}, {"x", "--scene", "space"}},
      {{"x", "/something"}, {"x", "/something"}}};
  for (const auto& [given, meant] : cases) EXPECT_EQ(os::translate_saver_arguments(given), meant);
  EXPECT_FALSE(os::translate_saver_arguments({"x", "/a", "12"}));
}

}  // namespace
}  // namespace lull::test

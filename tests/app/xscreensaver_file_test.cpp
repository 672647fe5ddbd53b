#include "app/desktop/xscreensaver_file.hpp"

#include <gtest/gtest.h>

namespace lull::desktop::xscreensaver {
namespace {

const std::string as_its_dialog_writes =
    "# XScreenSaver Preferences File\n\ntimeout:\t0:10:00\nmode:\t\tone\nselected:\t1\n\n"
    "programs:\t\t\t\\\n\t\tmaze --root\t\\n\\\n- GL: \t\"Gears\"\tgears --root\t\\n\\\n\n\nnice: "
    "10\n";

TEST(XScreenSaverFile, SettingValuesBackGivesTheSameBytes) {
  for (const std::string& before : std::vector<std::string>{
           as_its_dialog_writes, "", "mode: blank", "# mode: x\nMODE :  off \r\nmode:random\r\n",
           "programs:\n", "programs: a \\", "mode:\nselected: -1\n",
           "textLiteral: caf\xe9 \\\nmode: x\n"}) {
    std::string text = with_value(before, lull_program, "'/a b\\c/lull' --root");
    const auto selected = value_in(text, "selected");
    const auto mode = value_in(text, "mode");
    text = with_value(with_value(text, "selected", "0"), "mode", "one");
    EXPECT_EQ(value_in(text, lull_program), "'/a b\\c/lull' --root");
    EXPECT_EQ(value_in(text, "mode"), "one");
    text = with_value(with_value(text, "mode", mode), "selected", selected);
    EXPECT_EQ(with_value(text, lull_program, std::nullopt), before);
  }
}

TEST(XScreenSaverFile, TheSelectionStaysWithItsProgram) {
  const std::string added = with_value(as_its_dialog_writes, lull_program, "lull --root");
  EXPECT_EQ(value_in(added, "selected"), "2");
  EXPECT_EQ(value_in(with_value(added, lull_program, "/opt/lull --root"), "selected"), "2");
}

TEST(XScreenSaverFile, LullsLineIsFoundWhereverItHasGone) {
  const std::string text =
      "selected: 2\nprograms: \\\n maze \\n\\\n  \"Lull, as saved\" \\\n\tlull --root\t\\n\\\n "
      "gears \\n\\\n\n";
  EXPECT_EQ(place_of_lull(text), 1);
  EXPECT_EQ(value_in(text, lull_program), "lull --root");
  EXPECT_EQ(with_value(text, lull_program, std::nullopt),
            "selected: 1\nprograms: \\\n maze \\n\\\n gears \\n\\\n\n");
}

TEST(XScreenSaverFile, Times) {
  EXPECT_EQ(parse_time("1:02:03"), 3723);
  EXPECT_EQ(parse_time("10"), 600);
  EXPECT_EQ(parse_time("soon"), std::nullopt);
  EXPECT_EQ(format_time(3722.5), "1:02:03");
}

}  // namespace
}  // namespace lull::desktop::xscreensaver

#include "app/config/presets.hpp"
#include "app/config/saving.hpp"
#include "tests/support/schema.hpp"
#include "tests/support/scratch_folder.hpp"

namespace lull::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(SettingsFile, NotepadsFileEqualsTheCleanOne) {
  const Source clean = without_problems(read_settings(schema(), input_file("clean.toml")));
  EXPECT_EQ(clean.settings.at("matrix.char-scale"), "120");
  EXPECT_EQ(without_problems(read_settings(schema(), input_file("notepad.toml"))).settings,
            clean.settings);
}

TEST(SettingsFile, EachProblemNamesItsLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"typo.toml", "did you mean theme"},
      {"decimal-comma.toml", "speed = 1,5"},
      {"windows-path.toml", "single quotes keep backslashes"},
      {"not-a-number.toml", "from 20 to 2000"}};
  for (const auto& [name, cause] : cases) {
    EXPECT_THAT(read_settings(schema(), input_file(name)).problems,
                ElementsAre(AllOf(HasSubstr(name + ", line 2"), HasSubstr(cause))));
  }
}

TEST(SettingsFile, PastedTextIsExplained) {
  const Settings causes{{"fps = 30\rdate = true", "bare CR"},
                        {"fps =\u00a030", "no-break space"},
                        {"```toml", "Markdown"},
                        {"seed = “a”", "straight"}};
  for (const auto& [text, cause] : causes)
    EXPECT_THAT(parse_settings(schema(), text, "x").problems, ElementsAre(HasSubstr(cause)));
}

TEST(SettingsFile, WhatCanBeReadIsUsed) {
  const Source source =
      parse_settings(schema(), "fps = 30\n[matrix]\nspeed = 1,5\ntheme = 'cyan'\n", "x");
  EXPECT_EQ(source.settings, (Settings{{"fps", "30"}, {"matrix.theme", "cyan"}}));
  EXPECT_EQ(source.problems.size(), 1U);
}

TEST(SettingsFile, APathIsRelativeToTheFile) {
  const ScratchFolder folder;
  const Source source =
      read_settings(schema(), folder.write("a.toml", "[bounce]\nimage = 'logo.png'"));
  EXPECT_EQ(to_path(source.settings.at("bounce.image")), folder.path / "logo.png");
}

TEST(SettingsFile, AFileOfVersionOneOpensWhole) {
  const Source source = without_problems(read_settings(schema(), input_file("version-1.toml")));
  EXPECT_EQ(source.settings.size(), 60U);
  EXPECT_THAT(parse_settings(schema(), "version = 2", "x").problems,
              ElementsAre(HasSubstr("newer Lull")));
}

TEST(Saving, KeepsCommentsUnknownKeysAndLineEndings) {
  EXPECT_EQ(
      with_settings(schema(),
                    "version = 1\r\n# mine\r\n[Matrix]\r\nchar_scale = 90 # small\r\nlater = 1\r\n",
                    {{"matrix.char-scale", "120"}, {"matrix.theme", "cyan"}, {"fps", "30"}}),
      "version = 1\r\nfps = 30\r\n# mine\r\n[Matrix]\r\nchar_scale = 120 # small\r\nlater = "
      "1\r\ntheme = \"cyan\"\r\n");
}

TEST(Saving, TextStaysText) {
  const ScratchFolder folder;
  const Settings settings{{"bounce.text", "\"ж\" \\n %s {}\n[x] # 😀"}};
  save_settings(schema(), folder.path / "lull.toml", settings);
  save_settings(schema(), folder.path / "lull.toml", settings);
  EXPECT_EQ(without_problems(read_settings(schema(), folder.path / "lull.toml")).settings,
            settings);
}

TEST(Saving, BacksUpAFileThatItCannotRead) {
  const ScratchFolder folder;
  const std::string damaged = read_file(input_file("after-power-loss.toml"), 1);
  const fs::path file = folder.write("lull.toml", damaged);
  EXPECT_EQ(read_file(save_settings(schema(), file, {{"fps", "30"}}).value(), 1), damaged);
  EXPECT_EQ(without_problems(read_settings(schema(), file)).settings.at("fps"), "30");
}

TEST(Saving, OneBadLineCostsNoOther) {
  const ScratchFolder folder;
  const fs::path file = folder.write(
      "lull.toml", "version = 1\n[matrix]\ntheme = amber\nspeed = 2 # fast\nglo = 3\n");
  EXPECT_THAT(read_settings(schema(), file).problems.at(0), HasSubstr("as \"amber\""));
  EXPECT_TRUE(save_settings(schema(), file, {{"matrix.theme", "cyan"}}));
  EXPECT_EQ(
      read_file(file, 1),
      "version = 1\n[matrix]\n# theme = amber\nspeed = 2 # fast\nglo = 3\ntheme = \"cyan\"\n");
}

TEST(Saving, KeysUnderABadHeadingJoinNoOtherSection) {
  const ScratchFolder folder;
  const fs::path file = folder.write("lull.toml", "[matrix]\n[bounce\nspeed = 2\n");
  save_settings(schema(), file, {{"fps", "30"}});
  EXPECT_EQ(read_settings(schema(), file).settings, (Settings{{"fps", "30"}}));
}

TEST(Saving, TheOldFileStandsUntilTheNewOneIsWhole) {
  const ScratchFolder folder;
  const fs::path file = folder.write("lull.toml", "fps = 30\n");
  {
    const PendingFile pending(file);
    pending.write("fps = ");
    EXPECT_EQ(read_file(file, 1), "fps = 30\n");
  }
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path), {}), 1);
}

TEST(Presets, EverySceneHasAtLeastTwoThatLoad) {
  std::map<std::string, int> counts;
  for (const PresetInfo& preset : list_presets(schema())) {
    if (preset.built_in) ++counts[load_preset(schema(), preset.name).settings.at("scene")];
  }
  for (const Section* section : schema().sections().subspan(1))
    EXPECT_GE(counts[std::string(section->name())], 2);
}

TEST(Presets, SetOnlyLooksAndReadOnlyTheirOwnFiles) {
  const ScratchFolder folder;
  const auto load = [&](std::string_view text) {
    folder.write("lull.toml", text);
    return load_preset(schema(), to_text(folder.path));
  };
  EXPECT_EQ(load("[bounce]\nimage = 'logo.png'").settings.size(), 1U);
  EXPECT_THAT([&] { load("exit-distance = 1000"); }, is_refused_with("only how scenes look"));
  EXPECT_THAT([&] { load("[bounce]\nimage = '../logo.png'"); },
              is_refused_with("inside its own folder"));
  EXPECT_THAT([&] { load("[bounce]\nfont = '~/x.ttf'"); },
              is_refused_with("inside its own folder"));
}

}  // namespace
}  // namespace lull::test

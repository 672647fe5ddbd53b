#include "app/config/presets.hpp"
#include "app/config/toml.hpp"
#include "engine/core/formatted.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/schema.hpp"
#include "tests/support/scratch_folder.hpp"

namespace lull::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(SettingsFile, NotepadsFileEqualsTheCleanOne) {
  const SettingsSource clean = without_errors(read_settings(schema(), input_file("clean.toml")));
  EXPECT_EQ(clean.settings.at("matrix.char-scale"), "120");
  EXPECT_EQ(without_errors(read_settings(schema(), input_file("notepad.toml"))).settings,
            clean.settings);
}

TEST(SettingsFile, EachProblemNamesItsLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"typo.toml", "did you mean theme"},
      {"decimal-comma.toml", "speed = 1,5"},
      {"windows-path.toml", "single quotes keep backslashes"},
      {"not-a-number.toml", "from 20 to 2000"}};
  for (const auto& [name, cause] : cases) {
    EXPECT_THAT(read_settings(schema(), input_file(name)).errors,
                ElementsAre(AllOf(HasSubstr(name + ", line 2"), HasSubstr(cause))));
  }
}

TEST(SettingsFile, PastedTextIsExplained) {
  const Settings causes{{"fps = 30\rdate = true", "bare CR"},
                        {"fps =\u00a030", "no-break space"},
                        {"```toml", "Markdown"},
                        {"[matrix", "closing ] is missing"},
                        {"[=]", "line 1"},
                        {"thème = 20", "plain letters"},
                        {"matrix = {\n}", "same line"},
                        {"colors = [#f00, #0f0]", "each colour in quotation marks"},
                        {"seed = “a”", "smart"},
                        {"seed = „a“", "smart"},
                        {"seed = \"a”", "smart"},
                        {"clock = \"‘24h’\"", "smart"},
                        {"playlist = [“a”, “b”]", "smart"},
                        {"seed = “C:\\a\"", "smart"},
                        {"seed = \"Joe’s\\q\"", "keep backslashes"}};
  for (const auto& [text, cause] : causes)
    EXPECT_THAT(parse_settings(schema(), text, "x").errors, ElementsAre(HasSubstr(cause)));
}

TEST(SettingsFile, AKeyOrHeadingThatIsRepeatedIsNamed) {
  for (const char* text : {"fps = 30\nfps = 40", "[matrix]\n[matrix]\nspeed = 2",
                           "playlist = ['film']\nplaylist = [\n'film',\n]"}) {
    EXPECT_THAT(parse_settings(schema(), text, "x").errors,
                ElementsAre(AllOf(HasSubstr("line 2"), HasSubstr("twice"))));
  }
}

TEST(Toml, TextThatTheLibraryMishandlesIsAnOrdinaryError) {
  for (const std::string line :
       {"[=]", "[[=]]", "[é]", "a = [}", "a = 1979-05-27T", "a = 1979-05-27 1", "é = 1", "a = é",
        "a = [ж]", "a = 1 あ", "a = 1\"é\"", "a = true々", "a = \"\"\"\\é\"\"\""}) {
    const TomlDocument document = parse_toml("b = 1\n" + line + "\n");
    EXPECT_THAT(document.errors, ElementsAre(testing::Field(&TomlError::line, 2))) << line;
    EXPECT_EQ(document.entries.size(), 1U) << line;
  }
}

TEST(Toml, NonAsciiKeysAndStringsAreReadExactly) {
  const TomlDocument document =
      parse_toml("'é' = \"\"\"a\\\n  é\"\"\"\n'è' = ['ж\U000400e9', \"\\u00e9\", 0x10]");
  ASSERT_EQ(document.entries.size(), 2U);
  EXPECT_EQ(document.entries[0].key, "é");
  EXPECT_EQ(document.entries[0].value, "aé");
  EXPECT_EQ(document.entries[1].as_typed, "ж\U000400e9,é,0x10");
}

TEST(SettingsFile, WhatCanBeReadIsUsed) {
  const SettingsSource source =
      parse_settings(schema(), "fps = 30\n[matrix]\nspeed = 1,5\ntheme = 'cyan'\n", "x");
  EXPECT_EQ(source.settings, (Settings{{"fps", "30"}, {"matrix.theme", "cyan"}}));
  EXPECT_EQ(source.errors.size(), 1U);
}

TEST(SettingsFile, APathIsRelativeToTheFile) {
  const ScratchFolder folder;
  const SettingsSource source =
      read_settings(schema(), folder.write("a.toml", "[bounce]\nimage = 'logo.png'"));
  EXPECT_EQ(to_path(source.settings.at("bounce.image")), folder.path / "logo.png");
}

TEST(SettingsFile, AFileOfVersionOneOpensWhole) {
  const SettingsSource source =
      without_errors(read_settings(schema(), input_file("version-1.toml")));
  EXPECT_EQ(source.settings.size(), 60U);
  EXPECT_THAT(parse_settings(schema(), "version = 2", "x").errors,
              ElementsAre(HasSubstr("newer Lull")));
}

TEST(SettingsFile, AValueThatIsNotClosedIsBlamedOnItsFirstLineAndCostsNoOther) {
  EXPECT_THAT(read_settings(schema(), input_file("save-open-list.toml")).errors,
              ElementsAre(AllOf(HasSubstr("line 3"), HasSubstr("closing ] is missing"))));
  for (const std::string open :
       {"colors = [", "colors = ['#f00',", "colors = [\n'#f00', # a=]\n\n'#00f'", "text = \"\"\"a",
        "text = 'a", "colors = ['#f00]"}) {
    for (const std::string after :
         {"\nsize = 30", "\n'size' = 30", "\n\n# b\n[matrix]\nspeed = 2\n", "", "\n\n"}) {
      const SettingsSource source =
          parse_settings(schema(), formatted("[bounce]\n{}{}", open, after), "x");
      EXPECT_THAT(source.errors, ElementsAre(HasSubstr("line 2"))) << open << after;
      EXPECT_EQ(source.settings.size(), after.size() > 2 ? 1U : 0U) << open << after;
    }
  }
}

TEST(SettingsFile, AFaultWithinAListIsBlamedOnItsOwnLine) {
  const SettingsSource source =
      parse_settings(schema(), "[bounce]\ncolors = [\n'#f00' '#0f0',\n'#00f',\n]\nsize = 30", "x");
  EXPECT_THAT(source.errors, ElementsAre(HasSubstr("line 3")));
  EXPECT_EQ(source.settings, (Settings{{"bounce.size", "30"}}));
}

TEST(SettingsFile, AFaultyListCostsNoHeadingAndIsOneProblem) {
  for (const std::string list : {"[\n'#f00',\n'#0f0,\n", "[\n'#f00'\n}",
                                 "[\n'#f00' 1, # [a]\n'#0f0'\n]", "['#f00' '#0f0',\n'#00f',\n]"}) {
    const SettingsSource source =
        parse_settings(schema(), "[bounce]\ncolors = " + list + "\n[space]\nsound = true", "x");
    EXPECT_EQ(source.errors.size(), 1U) << list;
    EXPECT_EQ(source.settings, (Settings{{"space.sound", "true"}})) << list;
  }
}

TEST(SettingsFile, OnlyAValueNeedsToBeUtf8) {
  const SettingsSource source =
      parse_settings(schema(), "fps = 30 # caf\xe9\ncaption = 'caf\xe9'\nseed = 'a?' # \x92", "x");
  EXPECT_EQ(source.settings, (Settings{{"fps", "30"}, {"seed", "a?"}}));
  EXPECT_THAT(source.errors, ElementsAre(HasSubstr("line 2: this is not UTF-8")));
}

TEST(Presets, EverySceneWithSettingsHasAtLeastTwoThatLoad) {
  std::map<std::string, int> counts;
  for (const PresetInfo& preset : list_presets(schema())) {
    if (preset.built_in) ++counts[load_preset(schema(), preset.name).settings.at("scene")];
  }
  for (const SceneType& type : schema().catalog().types())
    EXPECT_GE(counts[type.name()], type.settings.rows().empty() ? 0 : 2) << type.name();
}

TEST(Presets, PlainHasEveryDefaultOfTheRain) {
  const Settings plain = load_preset(schema(), "plain").settings;
  for (const Setting& setting : schema().catalog().named("matrix").settings.rows())
    EXPECT_THAT(plain, testing::Contains(testing::Pair(setting.name(), setting.default_value)));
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

TEST(SettingsFile, AnOpenQuotationIsNamed) {
  for (const char* line : {"caption = \"Welcome", "caption = 'Welcome # all"}) {
    EXPECT_THAT(parse_settings(schema(), line, "lull.toml").errors,
                testing::ElementsAre(testing::EndsWith("the closing quotation mark is missing")));
  }
}

TEST(SettingsFile, ANumberThatIsNoAmountIsReadAsItWasTyped) {
  EXPECT_EQ(
      read_settings(schema(), input_file("colour-as-number.toml")).settings.at("bounce.background"),
      "#0000ff");
  const auto read = [](std::string_view text) { return parse_settings(schema(), text, "x"); };
  EXPECT_EQ(read("caption = 2.50\nseed = 1.50\n[bounce]\ncolors = [255,100,200]").settings,
            (Settings{{"caption", "2.50"}, {"seed", "1.5"}, {"bounce.colors", "#ff64c8"}}));
  EXPECT_EQ(read("bounce.colors = [0x000100, 'red', 202020]").settings.at("bounce.colors"),
            "#000100,#ff0000,#202020");
  EXPECT_THAT(read("[bounce]\nbackground = 255").errors, ElementsAre(HasSubstr("line 2")));
}

}  // namespace
}  // namespace lull::test

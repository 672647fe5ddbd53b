// A script's name and settings, from its table to the file and the overlay.
#include "app/base/embedded.hpp"
#include "app/config/presets.hpp"
#include "app/config/saving.hpp"
#include "engine/core/text.hpp"
#include "scenes/built_in.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/facts.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/overlay_rig.hpp"
#include "tests/support/scene_run.hpp"
#include "tests/support/script_folder.hpp"

namespace lull::test {
namespace {

constexpr std::string_view every_type = R"(scene.settings = {
  { key = "count", default = 4, min = 1, max = 9, unit = "px", label = "How many", help = "Of them." },
  { key = "wind_Speed", default = 1, min = 0, max = 2.5 },
  { key = "on", default = true },
  { key = "words", default = "Hi" },
  { key = "mood", default = "Calm", choices = { "Calm", "Wild" } },
  { key = "ink", type = "color", default = 0x20c0ff },
  { key = "logo", type = "image", default = "logo.png" },
}
function scene.report() return lull.settings end)";

class ScriptSettings : public OverlayRig {
 protected:
  const Schema& install(std::string_view name, std::string_view body) {
    write_scene(folder_.path / "scenes" / to_path(name), body);
    library_ = new_library(warnings_, folder_.path / "scenes");
    library_->read(any_name);
    return library_->schema();
  }
  std::string error_of(std::string_view body) {
    return install("trial", body).catalog().named("trial").error;
  }
};

TEST_F(ScriptSettings, TheNameIsTheFoldersInLowerCaseWithDashes) {
  EXPECT_EQ(script::Folder("My  Snow_2/").name(), "my-snow-2");
  EXPECT_EQ(script::Folder(to_path("(Снег), हिम!")).name(), "снег-हिम");
}

TEST_F(ScriptSettings, EachTypeArrivesAsTheScriptSpellsIt) {
  const Schema& schema = install("trial", every_type);
  SceneRun run(schema.catalog().named("trial"), {});
  const auto values = [&] {
    std::vector<Fact::Value> all;
    for (const char* key : {"count", "wind_Speed", "on", "words", "mood", "ink", "logo"}) {
      all.push_back(fact_in(run.facts(), key).value);
    }
    return all;
  };
  using Values = std::vector<Fact::Value>;
  using Whole = std::int64_t;
  EXPECT_EQ(values(), (Values{Whole{4}, 1.0, true, "Hi", "Calm", Whole{0x20c0ff}, "logo.png"}));

  const SettingsSource source =
      parse_settings(schema,
                     "[scenes.Trial]\ncount = '7px'\nwind_speed = 2.5\non = 'no'\nwords = 'Yo'\n"
                     "mood = 'WILD'\nink = '#f00'\nlogo = 'a.png'",
                     file_);
  run.context.settings = without_errors(source).settings;
  run.adapt();
  EXPECT_EQ(values(), (Values{Whole{7}, 2.5, false, "Yo", "Wild", Whole{0xff0000},
                              to_text(folder_.path / "a.png")}));
  EXPECT_THAT(parse_settings(schema, "[scenes.trial]\ncount = 2.5", file_).errors.at(0),
              testing::HasSubstr("use a whole number from 1 to 9 px"));
  EXPECT_EQ(schema.named("scenes.trial.wind-speed").flag(), "--trial-wind-speed");
}

TEST_F(ScriptSettings, AWrongTableNamesItsLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"scene.settings = {\n{ key = 'n', default = 0, min = 1, max = 5 } }",
       ":3: setting \"n\": default: \"0\" is not allowed"},
      {"scene.settings = { { key = 'n' } }", ":2: setting \"n\": it needs a default"},
      {"scene.settings = { { key = 'n', default = 1, type = 'int' } }",
       ":2: setting \"n\": type \"int\" is not allowed"},
      {"scene.settings = { { key = 'a b', default = 1 } }",
       ":2: setting \"a b\": it needs a key of plain letters"},
      {"scene.settings = { { key = 'a_b', default = 1 }, { key = 'a-b', default = 1 } }",
       ":2: setting \"a-b\": it is there twice"},
      {"scene.settings = { n = { default = 1 } }", ":2: settings must be a list of tables"},
      {"scene.tick = 5", ":2: tick must be a function, not a number"},
      {"scene.draw = nil", ":1: the scene needs a draw function"},
      {"scene.api = 2", ":1: this scene needs a newer Lull, one with api 2"},
      {"scene = nil", ":3: the file must end by returning the scene's table"}};
  for (const auto& [body, error] : cases)
    EXPECT_THAT(error_of(body), testing::StartsWith("trial/scene.lua" + error));
}

TEST_F(ScriptSettings, AUsersSceneHidesAScriptButNeverACoreOne) {
  for (const char* name : {"matrix", "All", "Snow", "photos"})
    install(name, "scene.title = 'Mine'");
  const Schema& schema = library_->schema();
  EXPECT_EQ(schema.catalog().named("snow").title, "Mine");
  EXPECT_EQ(schema.catalog().named("photos").title, "Mine");
  EXPECT_FALSE(schema.catalog().named("matrix").is_script());
  EXPECT_THAT(warnings_.take(),
              testing::ElementsAre(testing::HasSubstr("can't be named \"matrix\""),
                                   testing::HasSubstr("can't be named \"all\"")));
  EXPECT_EQ(validate(schema.named("scene"), "all"), "matrix,bounce,space");
  library_->exchange("photos", std::nullopt);
  EXPECT_FALSE(library_->schema().catalog().named("photos").is_script());
}

TEST_F(ScriptSettings, AFlagThatIsTakenIsLeftOutAndItsKeyStillWorks) {
  const Schema& schema = install(
      "exit", "scene.settings = { { key = 'after', default = 1 }, { key = 'sign', default = 1 } }");
  EXPECT_FALSE(schema.named("scenes.exit.after").has_flag);
  EXPECT_TRUE(schema.named("scenes.exit.sign").has_flag);
  EXPECT_THAT(warnings_.take(), testing::ElementsAre(testing::HasSubstr("--exit-after is taken")));
  EXPECT_EQ(parse_settings(schema, "[scenes.exit]\nafter = 5", file_).settings,
            (Settings{{"scenes.exit.after", "5"}}));
}

TEST_F(ScriptSettings, TheSettingsOfABrokenOrAbsentSceneRefuseNoFile) {
  const Schema& schema = install("trial", "oops(");
  const SettingsSource source =
      parse_settings(schema, "fps = 9\n[scenes.trial]\nn = 1\n[scenes.gone]\nn = 1", file_);
  EXPECT_EQ(without_errors(source).settings, (Settings{{"fps", "9"}}));
  EXPECT_THAT(source.warnings,
              testing::ElementsAre(testing::HasSubstr("line 4: no scene here is named \"gone\"")));
  EXPECT_THAT(parse_settings(schema, "[snow]", file_).errors.at(0),
              testing::HasSubstr("did you mean [scenes.snow]?"));
}

TEST_F(ScriptSettings, SavingFindsItsPlaceHoweverTheTablesAreWritten) {
  install("снег", every_type);
  const Schema& schema = install("trial", every_type);
  const Settings changes{{"scenes.trial.on", "false"}, {"scenes.снег.count", "2"}};
  for (const char* text :
       {"[scenes.trial]\ncount = 5\n", "scenes.trial.count = 5\n",
        "[scenes]\ntrial.count = 5 # mine\n", "[scenes]\ntrial = { count = 5 }\n",
        "[scenes.trial]\ncount = 5\n[scenes.'снег']\n"}) {
    EXPECT_EQ(
        without_errors(parse_settings(schema, with_settings(schema, text, changes, file_), file_))
            .settings,
        layered(changes, {{"scenes.trial.count", "5"}}))
        << text;
  }
}

TEST_F(ScriptSettings, APresetSetsThemButReadsOnlyItsOwnPictures) {
  const Schema& schema = install("trial", every_type);
  const fs::path preset = folder_.path / "look";
  make_folders(preset);
  fs::copy_file(input_file("plain.png"), preset / "p.png");
  write_file(preset / "lull.toml", "scene = 'trial'\n[scenes.trial]\ncount = 2\nlogo = 'p.png'");
  EXPECT_EQ(load_preset(schema, to_text(preset)).settings.at("scenes.trial.logo"),
            to_text(preset / "p.png"));
  write_file(preset / "lull.toml", "[scenes.trial]\nlogo = '../p.png'");
  EXPECT_THAT([&] { load_preset(schema, to_text(preset)); },
              is_refused_with("only files inside its own folder"));
}

TEST_F(ScriptSettings, TheOverlayHasARowForEachAndADroppedPictureGoesToTheScene) {
  install("trial", every_type);
  start({{"scene", "trial"}});
  use("scenes.trial.mood");
  fill("scenes.trial.count:typed", "8");
  drop(input_file("plain.png"));
  use("save");
  finish_jobs();
  EXPECT_EQ(saved(),
            (Settings{{"scene", "trial"},
                      {"scenes.trial.mood", "wild"},
                      {"scenes.trial.count", "8"},
                      {"scenes.trial.logo", to_text(fs::absolute(input_file("plain.png")))}}));
}

TEST(BuiltInScripts, AreAllInTheCatalogAndUnderTheContract) {
  int count = 0;
  for (const EmbeddedFile& file : embedded_files()) {
    if (!file.name.starts_with("scenes/")) continue;
    ++count;
    EXPECT_NE(every_scene().find(split(file.name, '/')[1]), nullptr) << file.name;
  }
  EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace lull::test

// The parts of the settings file: how they are read, merged and saved.

#include "app/config/loading.hpp"
#include "app/config/part_draft.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/schema.hpp"
#include "tests/support/scratch_folder.hpp"

namespace lull::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Places : public testing::Test {
 protected:
  Loaded load(std::string_view text, const Where& where = {}, const Settings& flags = {}) {
    return load_configuration(
        schema(),
        {.file = folder_.write("lull.toml", text), .flags = {flags, {}, {}}, .where = where});
  }
  /// The value in the first look that shows at that hour of a Sunday.
  std::string value(std::string_view text, const Where& where, const std::string& name,
                    int hour = 0, const Settings& flags = {}) {
    const Loaded loaded = load(text, where, flags);
    EXPECT_THAT(loaded.errors, ElementsAre());
    std::tm time{};
    time.tm_hour = hour;
    const Showing showing = showing_of(schema(), loaded.configuration, time);
    if (name == scene_key) return showing.looks[0].type->name();
    return value_of(schema().named(name), layered(showing.settings, showing.looks[0].settings));
  }
  /// The text after that change of its parts has been saved into `now`.
  static std::string saved(const std::string& text, const std::function<void(PartDraft&)>& change,
                           const std::optional<std::string>& now = {}) {
    PartDraft draft(parse_settings(schema(), text, "lull.toml").parts);
    change(draft);
    return with_settings(schema(), now.value_or(text), {}, "lull.toml",
                         {draft.saved(), draft.shown()});
  }

  ScratchFolder folder_;
};

TEST_F(Places, TheLayersAreTheFileThePlaceTheMonitorTheScheduleAPresetAndTheFlags) {
  folder_.write("presets/late/lull.toml", "scene = 'bounce'\nbounce.speed = 500");
  const std::string text = R"(scene = "bounce"
bounce.speed = 100
[[schedule]]
from = "07:00"
to = "11:00"
bounce.speed = 400
[[schedule]]
from = "20:00"
playlist = ["late"]
[schedule.bounce]
speed = 401
[[monitor]]
name = "hdmi-2"
bounce = {speed = 300}
[kiosk.bounce]
speed = 200
)";
  const Where tv{Place::kiosk, "HDMI-2"};
  EXPECT_EQ(value(text, {}, "bounce.speed"), "100");
  EXPECT_EQ(value(text, {Place::saver}, "bounce.speed"), "100");
  EXPECT_EQ(value(text, {Place::kiosk, "eDP-1"}, "bounce.speed"), "200");
  EXPECT_EQ(value(text, tv, "bounce.speed"), "300");
  EXPECT_EQ(value(text, tv, "bounce.speed", 8), "400");
  EXPECT_EQ(value(text, tv, "bounce.speed", 21), "500");
  EXPECT_EQ(value(text, tv, "bounce.speed", 21, {{"bounce.speed", "600"}}), "600");
}

TEST_F(Places, AnEntryMayBeLimitedAndTheNarrowerOfTwoForAMonitorWins) {
  const std::string text = R"(playlist = ["film"]
[wallpaper]
scene = "snow"
scenes.snow.flakes = 99
[[monitor]]
name = "TV"
places = "kiosk"
scene = "space"
[[monitor]]
name = "TV"
scene = "warp"
[[schedule]]
from = "12:00"
places = ["saver", "kiosk"]
monitors = ["TV"]
scene = "flip"
)";
  EXPECT_EQ(value(text, {Place::wallpaper}, "scene"), "snow");
  EXPECT_EQ(value(text, {Place::wallpaper}, "scenes.snow.flakes"), "99");
  EXPECT_EQ(value(text, {Place::kiosk, "TV"}, "scene"), "space");
  EXPECT_EQ(value(text, {Place::saver, "TV"}, "scene", 13), "flip");
  EXPECT_EQ(value(text, {Place::wallpaper, "TV"}, "scene", 13), "warp");
  EXPECT_EQ(value(text, {Place::kiosk, "Till"}, "scene", 13), "matrix");
}

TEST_F(Places, APathInAPartStartsAtTheFile) {
  EXPECT_EQ(to_path(value("[[schedule]]\nphotos.from = ['menus/breakfast']", {}, "photos.from")),
            folder_.path / "menus/breakfast");
}

TEST_F(Places, AMissingPresetOfAnotherPlaceTroublesNoOne) {
  const std::string text = "[kiosk]\nplaylist = ['gone']";
  EXPECT_THAT(load(text, {Place::saver}).errors, ElementsAre());
  EXPECT_THAT(load(text, {Place::kiosk}).errors, ElementsAre(HasSubstr("line 2")));
}

TEST_F(Places, EachMistakeIsNamed) {
  for (const auto& [text, words] : std::map<std::string, std::string>{
           {"[screensaver]\nscene = 'snow'", "did you mean [saver]?"},
           {"[walpaper]\nscene = 'snow'", "did you mean [wallpaper]?"},
           {"[monitor]\nname = 'TV'", "did you mean [[monitor]]?"},
           {"[kiosk.snow]\nflakes = 99", "did you mean [kiosk.scenes.snow]?"},
           {"[kiosk]\ntheme = 'amber'", "here as matrix.theme"},
           {"[kiosk]\nleave-alone = true", "under [[monitor]]"},
           {"[saver]\nlock-after = 5", "move it to the top"},
           {"[[monitor]]\nscene = 'snow'", "needs a name"},
           {"[[monitor]]\nname = 'TV'\nrotate = 45", "0, 90, 180 or 270"},
           {"[[monitor]]\nname = 'TV'\nfps = 30", "monitor to monitor"},
           {"[[schedule]]\nplaces = ['lobby']", "saver, wallpaper or kiosk"}})
    EXPECT_THAT(load(text).errors, ElementsAre(HasSubstr(words))) << text;
}

TEST_F(Places, AMonitorWhoseLimitIsMistypedIsNotLeftAloneByTheSaver) {
  for (const std::string line : {"places = 'kisok'", "place = 'kiosk'", "places = kiosk"}) {
    const Loaded loaded =
        load("[[monitor]]\nname = 'TV'\nleave-alone = true\n" + line, {Place::saver});
    EXPECT_FALSE(loaded.errors.empty() || loaded.configuration.leaves_alone("TV")) << line;
  }
}

TEST_F(Places, AKioskThatLosesItsSceneDoesNotFallBackOnThePhotos) {
  for (const std::string line :
       {"scene = 'snwo'", "scene = snow", "scen = 'snow'", "playlist = ['gone']"}) {
    const Loaded loaded = load("scene = 'photos'\n[kiosk]\n" + line, {Place::kiosk});
    EXPECT_EQ(showing_of(schema(), loaded.configuration, {}).looks[0].type->name(), "matrix")
        << line;
  }
}

TEST_F(Places, APresetWithAPlaceStillOpensWithoutIt) {
  folder_.write("presets/old/lull.toml", "scene = 'space'\n[kiosk]\nscene = 'snow'");
  const Loaded loaded = load("playlist = ['old']", {Place::kiosk});
  EXPECT_THAT(loaded.warnings, ElementsAre(HasSubstr("the kiosk is left out")));
  EXPECT_EQ(showing_of(schema(), loaded.configuration, {}).looks[0].type->name(), "space");
}

TEST_F(Places, ASavedPartReadsAsAPersonWouldWriteIt) {
  EXPECT_EQ(
      saved("version = 1\n",
            [](PartDraft& parts) {
              parts.set({{Place::wallpaper}}, {{"scene", "snow"}, {"scenes.snow.flakes", "99"}});
              parts.set({{Place::kiosk, "TV"}}, {{"rotate", "90"}});
              parts.add_hours({{"from", "07:00"}, {"monitors", "TV"}, {"bounce.speed", "99"}});
            }),
      R"(version = 1

[wallpaper]
scene = "snow"
scenes.snow.flakes = 99

[[monitor]]
name = "TV"
places = ["kiosk"]
rotate = 90

[[schedule]]
from = "07:00"
monitors = ["TV"]
bounce.speed = 99
)");
}

constexpr const char* week_text = R"(version = 1

# breakfast
[[schedule]]
to = "11:00"  # early
[schedule.bounce]
speed = 99

[matrix]
glow = 5

# broken
[[schedule]]
to = "noonish"

# night
[[schedule]]
from = "22:00"
off = true
)";

TEST_F(Places, EntriesMoveWithTheirCommentsAndOneWithAFaultStays) {
  const std::string swapped =
      saved(week_text, [](PartDraft& parts) { parts.swap("schedule[0]", "schedule[2]"); });
  EXPECT_THAT(swapped, testing::StartsWith("version = 1\n\n# night\n[[schedule]]\nfrom"));
  EXPECT_THAT(swapped,
              HasSubstr("glow = 5\n\n# broken\n[[schedule]]\nto = \"noonish\"\n\n# breakfast"));
  const std::string removed =
      saved(week_text, [](PartDraft& parts) { parts.remove("schedule[0]"); });
  EXPECT_THAT(removed, testing::AllOf(HasSubstr("# breakfast\n# early\n\n[matrix]"),
                                      Not(HasSubstr("speed")), HasSubstr("noonish")));
}

TEST_F(Places, AnEditFindsItsEntryInAFileThatHasChangedOrIsRefused) {
  const auto edit = [](PartDraft& parts) { parts.mend("schedule[2]", {{"caption", "Closed"}}); };
  const std::string with_more =
      replace_all(week_text, "# breakfast", "[[schedule]]\nfrom = '01:00'\n");
  const Parts parts = parse_settings(schema(), saved(week_text, edit, with_more), "x").parts;
  ASSERT_EQ(parts.size(), 3);
  EXPECT_EQ(parts[2].values(),
            (Settings{{"from", "22:00"}, {"off", "true"}, {"caption", "Closed"}}));
  EXPECT_THAT([&] { saved(week_text, edit, replace_all(week_text, "22:00", "23:00")); },
              is_refused_with("every day, 22:00–24:00"));
}

TEST(Weekdays, AreWrittenAsTheyAreRead) {
  EXPECT_EQ(format_weekdays(Weekdays("0111110")), "mon-fri");
  EXPECT_EQ(format_weekdays(Weekdays("1001011")), "mon, wed, sat, sun");
  for (unsigned days = 1; days < 128; ++days)
    EXPECT_EQ(parse_weekdays(format_weekdays(days)), days);
}

}  // namespace
}  // namespace lull::test

// The schedule and the playlist: how they are read, and what they show when.

#include "app/config/loading.hpp"
#include "app/config/saving.hpp"
#include "engine/core/formatted.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/schema.hpp"
#include "tests/support/scratch_folder.hpp"

namespace lull::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

enum Day { sun, mon, tue, wed, thu, fri, sat };

std::tm on(Day day, std::string_view clock) {
  std::tm time{};
  const int seconds = parse_time_of_day(clock).value();
  time.tm_wday = day;
  time.tm_hour = seconds / 3600;
  time.tm_min = seconds / 60 % 60;
  time.tm_sec = seconds % 60;
  return time;
}

class Scheduling : public testing::Test {
 protected:
  Loaded load(std::string_view text, const Settings& flags = {}, const std::string& preset = "") {
    return load_configuration(
        schema(),
        {.file = folder_.write("lull.toml", text), .preset = preset, .flags = {flags, {}, {}}});
  }
  static std::string shown_by(const Loaded& loaded, const std::tm& time = {}) {
    std::vector<std::string> names;
    for (const Look& look : showing_of(schema(), loaded.configuration, time).looks)
      names.push_back(look.preset.empty() ? look.type->name() : look.preset);
    return list_of(names);
  }
  void add_preset(const std::string& folder, std::string_view text) {
    make_folders(folder_.path / folder);
    folder_.write(folder + "/lull.toml", text);
  }

  ScratchFolder folder_;
};

TEST(Weekdays, TakeNamesListsAndRanges) {
  // From Saturday down to Sunday.
  for (const auto& [text, days] : std::map<std::string, std::string>{{"mon-fri", "0111110"},
                                                                     {"Monday – Friday", "0111110"},
                                                                     {"mon to fri", "0111110"},
                                                                     {"sat,sun", "1000001"},
                                                                     {"fri-mon, wed", "1101011"},
                                                                     {"Tues Thurs", "0010100"},
                                                                     {"Weekdays", "0111110"},
                                                                     {"weekends", "1000001"},
                                                                     {"fri and weekend", "1100001"},
                                                                     {"every day", "1111111"},
                                                                     {"sun-sun", "0000001"}})
    EXPECT_EQ(parse_weekdays(text), Weekdays(days)) << text;
  for (const char* text : {"", "mo", "mon-", "mon-wed-fri", "1-5", "montag"})
    EXPECT_THAT([&] { validate({.kind = Kind::weekdays}, text); }, is_refused_with("mon-fri"))
        << text;
}

TEST(TimeOfDay, TakesBothClocksAndRefusesAGuess) {
  for (const auto& [text, minutes] : std::map<std::string, int>{{"08:00", 480},
                                                                {"8:05", 485},
                                                                {"24:00", 1440},
                                                                {"6:30 PM", 1110},
                                                                {"12am", 0},
                                                                {"12 pm", 720},
                                                                {"17.00", 1020},
                                                                {"8.30", 510},
                                                                {"17h30", 1050},
                                                                {"17h", 1020},
                                                                {"5 p.m.", 1020},
                                                                {"5.30 A.M.", 330},
                                                                {"Noon", 720},
                                                                {"5\u202fPM", 1020},
                                                                {"midnight", 0},
                                                                {"18:00:00", 1080}})
    EXPECT_EQ(parse_time_of_day(text), 60 * minutes) << text;
  for (const char* text : {"", "8", "800", "8.5", "8:5", "24:01", "25:00", "13pm", "-1:00", "8:60"})
    EXPECT_THAT([&] { validate({.kind = Kind::time_of_day}, text); }, is_refused_with("08:30"))
        << text;
}

TEST_F(Scheduling, TheFirstEntryWinsAndANightBelongsToTheDayOnWhichItBegan) {
  const Loaded loaded = load(R"(scene = "bounce"
[[schedule]]
days = "mon-fri"
from = "08:00"
to = 18:00:00
playlist = ["film", "voyage"]
[[shedule]]
[[schedule]]
days = ["fri"]
from = "17:00"
to = "06:00"
off = true
[[schedule]]
days = "sat"
scene = "space"
)");
  EXPECT_THAT(loaded.errors, ElementsAre(HasSubstr("did you mean [[schedule]]?")));
  const std::vector<std::tuple<Day, std::string, std::string>> cases{
      {mon, "07:59:59", "bounce"}, {mon, "08:00", "film,voyage"},    {mon, "18:00", "bounce"},
      {fri, "03:00", "bounce"},    {fri, "17:59:59", "film,voyage"}, {fri, "18:00", "off"},
      {sat, "05:59:59", "off"},    {sat, "06:00", "space"},          {sat, "23:59:59", "space"},
      {sun, "00:00", "bounce"}};
  for (const auto& [day, clock, wanted] : cases)
    EXPECT_EQ(shown_by(loaded, on(day, clock)), wanted) << day << clock;
}

TEST_F(Scheduling, AnEntryWithAFaultIsNamedAndLeftOutWhole) {
  for (const auto& [line, words] :
       std::map<std::string, std::string>{{"to = 18:00", "quotation marks"},
                                          {"to = '6'", "to: \"6\" is not allowed"},
                                          {"day = 'mon'", "did you mean days?"},
                                          {"fps = 30", "move it to the top"},
                                          {"clock = 'maybe'", "12h"},
                                          {"OFF = true", "twice"},
                                          {"playlist = 'gone'", "no preset"}}) {
    const Loaded loaded =
        load(formatted("[[schedule]]\noff = true\n{}\n[[schedule]]\nscene = 'space'", line));
    EXPECT_THAT(loaded.errors, ElementsAre(testing::AllOf(HasSubstr("line 3"), HasSubstr(words))));
    EXPECT_EQ(shown_by(loaded), "space") << line;
  }
  EXPECT_THAT(load("[schedule]\noff = true").errors, ElementsAre(HasSubstr("[[schedule]]")));
  EXPECT_THAT(load("from = '08:00'").errors, ElementsAre(HasSubstr("under [[schedule]]")));
}

TEST_F(Scheduling, AHeadingInAnotherCaseIsAnEntryAndABrokenOneHarmsNoOther) {
  EXPECT_EQ(
      shown_by(load(
          "[[schedule]]\ndays = 'mon'\n[[Schedule]]\nscene = 'space'\n[[schedule]]\noff = true")),
      "space");
  for (const std::string heading : {"[[schedule]", "[schedule]", "[bounce"})
    EXPECT_EQ(shown_by(load("[[schedule]]\nscene = 'space'\n" + heading + "\noff = true")), "space")
        << heading;
}

TEST_F(Scheduling, APlaylistOutranksASceneFromItsOwnSourceOrALowerOne) {
  const std::string both = "playlist = ['film', 'storm']\nscene = 'space'\n";
  EXPECT_EQ(shown_by(load(both)), "film,storm");
  EXPECT_EQ(shown_by(load(both, {{"scene", "bounce"}})), "bounce");
  EXPECT_EQ(shown_by(load(both, {}, "comet")), "bounce");
  EXPECT_EQ(shown_by(load(both, {{"playlist", ""}})), "space");
  EXPECT_EQ(shown_by(load(both, {{"scene", "bounce"}, {"playlist", "voyage"}}, "comet")), "voyage");
  EXPECT_EQ(shown_by(load(both + "[[schedule]]\nscene = 'snow'")), "snow");
  EXPECT_EQ(shown_by(load("[[schedule]]\nplaylist = 'film'", {{"scene", "bounce"}})), "bounce");
}

TEST_F(Scheduling, APresetLiesBetweenTheFileAndTheFlagsInItsTurnAlone) {
  add_preset("presets/Red", "cycle = '9s'\ncaption = 'Red'\n[bounce]\nspeed = 100\nsize = 30");
  add_preset("looks/a, b", "scene = 'bounce'");
  const Loaded loaded =
      load("playlist = ['red', 'looks/a, b', 'classic']\n[bounce]\nspeed = 50\ntrail = 7",
           {{"bounce.size", "40"}});
  const Showing showing = showing_of(schema(), loaded.configuration, {});
  const auto values = [&](const std::string& name) {
    std::vector<std::string> all;
    for (const Look& look : showing.looks)
      all.push_back(value_of(schema().named(name), layered(showing.settings, look.settings)));
    return all;
  };
  EXPECT_THAT(values("bounce.speed"), ElementsAre("100", "50", "140"));
  EXPECT_THAT(values("bounce.trail"), ElementsAre("7", "7", "0"));
  EXPECT_THAT(values("bounce.size"), testing::Each("40"));
  EXPECT_THAT(values("caption"), ElementsAre("Red", "", ""));
  EXPECT_THAT(values("cycle"), testing::Each("5m"));
  EXPECT_EQ(showing.looks[0].type->name(), "bounce");
}

TEST_F(Scheduling, APresetCanNameNoOtherAndSetNoHours) {
  for (const char* text : {"playlist = ['/elsewhere']", "[[schedule]]\noff = true"}) {
    add_preset("guest", text);
    const Loaded loaded = load("playlist = ['guest', 'film']");
    EXPECT_THAT(loaded.errors, ElementsAre(HasSubstr("sets only how scenes look")));
    EXPECT_EQ(shown_by(loaded), "film");
  }
}

TEST_F(Scheduling, SavingPutsAGeneralKeyAboveTheSchedule) {
  const std::string hours = "[[schedule]]\nfrom = '22:00'\n\nplaylist = ['film']  # nights\n";
  const std::string text =
      with_settings(schema(), hours, {{"playlist", "storm"}, {"matrix.glow", "5"}}, "lull.toml");
  EXPECT_THAT(text, HasSubstr(hours));
  EXPECT_EQ(shown_by(load(text), on(mon, "12:00")), "storm");
}

TEST_F(Scheduling, ReadsAFileAsPeopleTypeIt) {
  const Loaded loaded = load(read_file(input_file("as-typed.toml"), 1));
  EXPECT_THAT(loaded.errors, ElementsAre());
  EXPECT_EQ(loaded.configuration.saved.at("cycle"), "90m");
  EXPECT_EQ(loaded.configuration.saved.at("clock-color"), "#ff0000");
  const auto is_off = [&](Day day, const char* time) {
    return showing_of(schema(), loaded.configuration, on(day, time)).off;
  };
  EXPECT_TRUE(is_off(mon, "17:00") && is_off(fri, "23:59"));
  EXPECT_FALSE(is_off(mon, "16:59") || is_off(tue, "00:00") || is_off(sat, "18:00"));
  EXPECT_EQ(load("[[schedule]]\nfrom = 17.30").configuration.parts.at(0).scope().from_s, 63000);
}

TEST_F(Scheduling, APresetWithAnUnknownKeyWarnsAndGivesTheRest) {
  add_preset("presets/mine",
             "scene = 'matrix'\n[matrix]\ntheme = 'amber'\nsparkle = 1\n[later]\nx = 1");
  const Loaded loaded = load("playlist = ['mine']");
  EXPECT_EQ(loaded.configuration.presets.at("mine").at("matrix.theme"), "amber");
  EXPECT_THAT(loaded.errors, ElementsAre());
  EXPECT_THAT(loaded.warnings, ElementsAre(HasSubstr("sparkle"), HasSubstr("later")));
}

#ifndef _WIN32
TEST_F(Scheduling, APresetsPicturesAreListedAgainOnlyOnceTheirFolderHasChanged) {
  add_preset("presets/mine", "[bounce]\nimage = 'logos'");
  const fs::path logos = folder_.path / "presets/mine/logos";
  make_folders(logos);
  const auto long_ago = fs::last_write_time(logos) - std::chrono::hours(1);
  fs::last_write_time(logos, long_ago);
  const LoadRequest request{.file = folder_.write("lull.toml", "playlist = ['mine']")};
  EXPECT_THAT(load_configuration(schema(), request).errors, ElementsAre());

  fs::create_symlink(input_file("plain.png"), logos / "out.png");
  const auto changed = fs::last_write_time(logos);
  fs::last_write_time(logos, long_ago);
  EXPECT_THAT(load_configuration(schema(), request).errors, ElementsAre());
  fs::last_write_time(logos, changed);
  EXPECT_THAT(load_configuration(schema(), request).errors,
              ElementsAre(HasSubstr("only files inside its own folder")));
}
#endif

}  // namespace
}  // namespace lull::test

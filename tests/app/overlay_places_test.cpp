// Editing places, monitors and the schedule in the overlay.

#include <gmock/gmock.h>

#include "tests/support/inputs.hpp"
#include "tests/support/overlay_rig.hpp"

namespace lull::test {
namespace {

using testing::HasSubstr;

class PlacesInOverlay : public OverlayRig {
 protected:
  void start_with(std::string_view text, const Settings& flags = {}) {
    folder_.write("lull.toml", text);
    std::tm monday{};  // at 09:00
    monday.tm_year = 127;
    monday.tm_mday = 4;
    monday.tm_hour = 9;
    monday.tm_isdst = -1;
    now_ = std::mktime(&monday);
    start(flags, view_of({640, 900}, 1));
  }
  /// Clicks a segment of the "place" or the "monitor" control.
  void choose(const std::string& id, int index) {
    const auto control = std::ranges::find(controls(), id, &Ui::Control::id);
    click(centre_of(column_of(control->area, index, static_cast<int>(control->parts.size()))));
  }
  void edit(Place place) { choose("place", 1 + static_cast<int>(place)); }
  void turn_on(const std::string& id) {
    use(id);
    settle();
  }
  std::string scene() { return composition().scenes().type().name(); }
  /// Row 0 is Monday.
  Point spot(int row, double hour) const {
    const Rect week = area_of("week");
    return {week.x + 36 + round_to_int((week.width - 36) * hour / 24), week.y + 31 + 22 * row};
  }
  void drag(Point from, Point to) {
    point(Input::Type::pointer_pressed, from);
    point(Input::Type::pointer_moved, to);
    point(Input::Type::pointer_released, to);
  }
};

TEST_F(PlacesInOverlay, SnowAsTheWallpaperLeavesTheSaverItsPhotosAndItsClock) {
  start_with("scene = 'photos'\nclock = '24h'\n");
  use("show:snow");
  turn_on("use-as-wallpaper");
  EXPECT_TRUE(wallpaper_->state.enabled);
  EXPECT_EQ(saved(), (Settings{{"scene", "photos"}, {"clock", "24h"}}));
  EXPECT_EQ(saved_for("wallpaper"), (Settings{{"scene", "snow"}, {"clock", "off"}}));
  EXPECT_EQ(std::pair(scene(), running("clock")),
            std::pair(std::string("snow"), std::string("off")));
  edit(Place::saver);
  EXPECT_EQ(scene(), "photos");
}

TEST_F(PlacesInOverlay, TurningAPlaceOnNeverChangesThePlaceOnShowOrAPlaylist) {
  start_with("playlist = ['film', 'storm']\n[saver]\nscene = 'bounce'\nbounce.speed = 99\n");
  edit(Place::saver);
  use("bounce.counters");
  turn_on("start-as-kiosk");
  EXPECT_EQ(saved_for("saver"), (Settings{{"scene", "bounce"}, {"bounce.speed", "99"}}));
  EXPECT_EQ(saved_for("kiosk"),
            (Settings{{"scene", "bounce"}, {"bounce.speed", "99"}, {"bounce.counters", "false"}}));
  EXPECT_THAT(actions_, testing::Contains(Action::hold_off_kiosk));

  choose("place", 0);
  use("show:warp");
  turn_on("use-as-wallpaper");
  EXPECT_EQ(saved(), (Settings{{"playlist", "film,storm"}}));
  EXPECT_EQ(saved_for("wallpaper"), (Settings{{"scene", "warp"}}));
}

TEST_F(PlacesInOverlay, HoursAndMonitorsThatWereSetUpForEverywhereGoToThePlaceThatIsTurnedOn) {
  monitors_ = {{{0, 0, 800, 600}, "Till"}, {{800, 0, 1280, 720}, "TV"}};
  start_with("scene = 'snow'\n");
  turn_to(Page::more);
  fill("exit-distance:typed", "30");
  turn_to(Page::schedule);
  use("add-hours");
  turn_to(Page::scene);
  choose("monitor", 1);
  use("leave-alone");
  choose("monitor", 0);
  turn_on("start-as-kiosk");
  EXPECT_EQ(saved(), (Settings{{"scene", "snow"}, {"exit-distance", "30"}}));
  EXPECT_EQ(saved_for("kiosk"), (Settings{{"scene", "snow"}}));
  for (const char* entry : {"schedule[0]", "monitor[0]"})
    EXPECT_EQ(saved_for(entry)["places"], "kiosk") << entry;
  EXPECT_EQ(saved_for("monitor[1]"), Settings());
}

TEST_F(PlacesInOverlay, AKioskThatWasSetUpOnOneMonitorAsksAboutTheOthers) {
  monitors_ = {{{0, 0, 800, 600}, "Till"}, {{800, 0, 1280, 720}, "TV"}};
  start_with("scene = 'photos'\n");
  edit(Place::kiosk);
  choose("monitor", 2);
  use("show:snow");
  turn_on("start-as-kiosk");
  EXPECT_FALSE(kiosk_->state.enabled);
  turn_on("kiosk:only");
  EXPECT_TRUE(kiosk_->state.enabled);
  EXPECT_EQ(saved_for("monitor[1]"),
            (Settings{{"name", "Till"}, {"places", "kiosk"}, {"leave-alone", "true"}}));
  EXPECT_EQ(saved_for("kiosk"), (Settings{{"scene", "snow"}}));  // for the TV in any other socket
  EXPECT_THAT(told_, HasSubstr("covers TV,"));
}

TEST_F(PlacesInOverlay, UndoLeavesWhatAnotherProgramSavedMeanwhile) {
  folder_.write("lull/presets/lobby/lull.toml", "scene = 'space'");
  start_with("scene = 'photos'\n[saver]\nplaylist = ['lobby']\n");
  folder_.write("lull.toml", read_file(file_, 1) + "caption = 'Hi'\n[kiosk]\nscene = 'snow'\n");
  turn_to(Page::presets);
  use("preset:lobby:delete");
  EXPECT_EQ(saved_for("saver").at("scene"), "matrix");
  undo();
  save();
  EXPECT_EQ(saved_for("kiosk"), (Settings{{"scene", "snow"}}));
  EXPECT_THAT(saved_for("saver"),
              testing::IsSupersetOf(Settings{{"playlist", "lobby"}, {"caption", "Hi"}}));
}

TEST_F(PlacesInOverlay, APlaceThatIsTurnedOnAgainKeepsItsLook) {
  start_with("scene = 'space'\n[wallpaper]\nscene = 'snow'\n");
  turn_on("use-as-wallpaper");
  EXPECT_EQ(saved_for("wallpaper"), (Settings{{"scene", "snow"}}));
  EXPECT_EQ(scene(), "snow");
}

TEST_F(PlacesInOverlay, APlaceIsPreviewedWithoutTheFlagsAndWithItsHours) {
  start_with(
      "[kiosk]\nplaylist = ['voyage', 'film']\n[[schedule]]\nplaces = 'kiosk'\ncaption = 'Open'\n",
      {{"scene", "bounce"}});
  EXPECT_EQ(running("caption"), "unset");
  edit(Place::kiosk);
  EXPECT_EQ(composition().scenes().shown_look().preset, "voyage");
  EXPECT_EQ(running("caption"), "Open");
}

TEST_F(PlacesInOverlay, AnEditThatTheScheduleOverridesSaysSoAndLeadsThere) {
  start_with("[[schedule]]\nfrom = '07:00'\nto = '11:00'\ncaption = 'Breakfast'\n");
  edit(Place::kiosk);
  turn_to(Page::clock);
  fill("caption", "Brunch");
  save();
  EXPECT_THAT(told_, HasSubstr("07:00–11:00 has its own “Caption”"));
  EXPECT_EQ(running("caption"), "Breakfast");
  use("caption:overrider");
  fill("caption", "Brunch");
  save();
  EXPECT_THAT(told_, HasSubstr("Saved"));
  EXPECT_EQ(saved_for("schedule[0]").at("caption"), "Brunch");
  EXPECT_FALSE(has("caption:overrider"));
}

TEST_F(PlacesInOverlay, AValueIsTakenOutAgainAndUndoGoesBackToItsPlace) {
  start_with("[matrix]\ntheme = 'amber'\n[kiosk]\nmatrix.theme = 'cyan'  # ours\n");
  edit(Place::kiosk);
  use("matrix.theme:default");
  EXPECT_EQ(running("matrix.theme"), "amber");
  save();
  EXPECT_THAT(read_file(file_, 1), testing::EndsWith("[kiosk]\n# ours\n"));
  edit(Place::saver);
  undo();
  EXPECT_EQ(running("matrix.theme"), "cyan");
  save();
  EXPECT_EQ(saved_for("kiosk"), (Settings{{"matrix.theme", "cyan"}}));
}

TEST_F(PlacesInOverlay, AMonitorIsEditedOnlyForThePlaceAndWhatCantDifferGoesWider) {
  monitors_ = {{{0, 0, 800, 600}, "Till"}, {{800, 0, 1280, 720}, "TV"}};
  start_with("");
  edit(Place::kiosk);
  choose("monitor", 1);
  use("leave-alone");
  EXPECT_TRUE(composition().settings().off);
  choose("monitor", 2);
  use("rotate");
  EXPECT_EQ(overlay_->size_of_scene(), (Vec2{720, 1280}));
  turn_to(Page::more);
  fill("fps:typed", "30");
  save();
  EXPECT_EQ(saved_for("monitor[0]"),
            (Settings{{"name", "Till"}, {"places", "kiosk"}, {"leave-alone", "true"}}));
  EXPECT_EQ(saved_for("monitor[1]"),
            (Settings{{"name", "TV"}, {"places", "kiosk"}, {"rotate", "90"}}));
  EXPECT_EQ(saved_for("kiosk"), (Settings{{"fps", "30"}}));
}

TEST_F(PlacesInOverlay, HoursAreDrawnOnTheWeekMovedAndPreviewed) {
  start_with("[[schedule]]\nfrom = '22:00'\nto = '06:00'\noff = true\n");
  edit(Place::kiosk);
  turn_to(Page::schedule);
  drag(spot(1, 16), spot(4, 17));
  drag(spot(2, 17), spot(2, 18.5));
  use("day:sunday");
  use("hours:Caption…");
  type("Quiz");
  press(Key::enter);
  turn_to(Page::schedule);
  use("hours:Scene…");
  use("show:snow");
  save();
  EXPECT_EQ(saved_for("schedule[0]"), (Settings{{"days", "tue-fri, sun"},
                                                {"from", "16:00"},
                                                {"to", "18:30"},
                                                {"places", "kiosk"},
                                                {"caption", "Quiz"},
                                                {"scene", "snow"}}));
  turn_to(Page::schedule);
  for (const auto& [row, hour, wanted] :
       {std::tuple(0, 17, "matrix"), {6, 17, "snow"}, {3, 2, "off"}}) {
    click(spot(row, hour));
    EXPECT_EQ(scene(), wanted) << row << " " << hour;
  }
  press(Key::escape);
  EXPECT_EQ(scene(), "matrix");
}

TEST_F(PlacesInOverlay, HoursAreReorderedAndRemovedAcrossSavesAndUndone) {
  start_with("[[schedule]]\ncaption = 'A'\n[[schedule]]\ncaption = 'B'\n");
  turn_to(Page::schedule);
  use("hours:1:up");
  save();
  EXPECT_EQ(running("caption"), "B");
  use("hours:0:remove");
  save();
  EXPECT_EQ(saved_for("schedule[0]").at("caption"), "A");
  EXPECT_EQ(saved_for("schedule[1]"), Settings());
  undo();
  save();
  EXPECT_EQ(saved_for("schedule[0]").at("caption"), "B");
  EXPECT_EQ(saved_for("schedule[1]").at("caption"), "A");
}

TEST_F(PlacesInOverlay, ARenamedPresetIsFollowedInPartsWhetherSavedOrNot) {
  folder_.write("lull/presets/lobby/lull.toml", "scene = 'space'");
  start_with("[kiosk]\nplaylist = ['lobby']\n");
  edit(Place::saver);
  turn_to(Page::playlist);
  use("add:lobby");
  choose("place", 0);
  turn_to(Page::presets);
  fill("preset:lobby:name", "hall");
  save();
  EXPECT_EQ(saved(), Settings());
  for (const char* place : {"saver", "kiosk"})
    EXPECT_EQ(saved_for(place), (Settings{{"playlist", "hall"}})) << place;
}

TEST_F(PlacesInOverlay, APictureThatIsStillBeingReadGoesToThePlaceItWasChosenFor) {
  start_with("scene = 'bounce'\n");
  edit(Place::kiosk);
  fill("bounce.image", to_text(input_file("plain.png")));
  edit(Place::saver);
  finish_jobs();
  save();
  EXPECT_TRUE(saved_for("kiosk").contains("bounce.image") && saved_for("saver").empty());
}

TEST_F(PlacesInOverlay, TheVideoDialogTakesAnyLengthAndRefusesOneThatMissesTheCorner) {
  start_with("scene = 'bounce'\n");
  use("export-clip");
  fill("clip:corner", "3:00");
  EXPECT_TRUE(has("clip:export"));
  fill("clip:length:typed", "2 minutes");
  EXPECT_FALSE(has("clip:export"));
  fill("clip:corner", " ");
  EXPECT_TRUE(has("clip:export"));
}

TEST_F(PlacesInOverlay, TheVideoDialogWaitsForFfmpegToBeInstalled) {
  start_with("");
  for (const bool is_installed : {false, true}) {
    has_ffmpeg_ = is_installed;
    use("export-clip");
    EXPECT_EQ(has("clip:export"), is_installed);
    use("clip:close");
  }
}

}  // namespace
}  // namespace lull::test

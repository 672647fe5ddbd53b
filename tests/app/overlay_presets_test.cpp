// Choosing and keeping presets in the overlay, and making a playlist of them.
#include "app/art/image/png_encoder.hpp"
#include "app/base/warning_log.hpp"
#include "engine/core/formatted.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/overlay_rig.hpp"

namespace lull::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class PresetsInOverlay : public OverlayRig {
 protected:
  void start_with(std::string_view settings, Page page = Page::presets) {
    folder_.write("lull.toml", settings);
    start();
    turn_to(page);
  }
  void add_preset(const std::string& name, std::string_view text) {
    folder_.write("lull/presets/" + name + "/lull.toml", text);
  }
  void use_and_wait(const std::string& id) {
    use(id);
    finish_jobs();
  }
  std::vector<std::string> turns() {
    std::vector<std::string> names;
    for (const Look& look : composition().scenes().turns().playlist().looks)
      names.push_back(look.preset.empty() ? look.type->name() : look.preset);
    return names;
  }
  std::string value_in(const std::string& preset, const std::string& name) {
    return load_preset(library_->schema(), preset).settings.at(name);
  }

  /// A folder of that many, each of another shape.
  fs::path pictures(const std::string& name, int count) {
    for (int i = 1; i <= count; ++i) {
      folder_.write(formatted("{}/{} {}.png", name, name, i),
                    encode_png(generate({8, i}, [](int, int) { return white_pixel(1); })));
    }
    return folder_.path / name;
  }
  void drop_on_badge(const fs::path& folder) {
    turn_to(Page::scene);
    use("show:bounce");
    drop(folder);
    turn_to(Page::presets);
  }
  static std::vector<std::string> files_under(const fs::path& folder) {
    std::vector<std::string> names;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
      if (entry.is_regular_file()) names.push_back(to_text(entry.path().filename()));
    }
    std::ranges::sort(names);
    return names;
  }

  const fs::path home_ = folder_.path / "lull" / "presets";
};

TEST_F(PresetsInOverlay, EachGivesItsWholeLookAsOneStep) {
  const std::string leftovers =
      "[matrix]\nscanlines = 90\ncolor = '#f00'\n[bounce]\ntrail = 5\n[space]\nboxes = true\n";
  start_with(leftovers);
  const Settings before = composition().context().settings;
  for (const PresetInfo& preset : list_presets(library_->schema())) {
    use("preset:" + preset.name);
    const Settings alone = load_preset(library_->schema(), preset.name).settings;
    EXPECT_EQ(composition().scenes().type().name(), preset.scenes);
    for (const Setting& setting : composition().scenes().type().settings.rows())
      EXPECT_EQ(value_of(setting, composition().context().settings), value_of(setting, alone))
          << preset.name << setting.key;
    undo();
    EXPECT_EQ(composition().context().settings, before) << preset.name;
  }
}

TEST_F(PresetsInOverlay, OneLeavesTheClockTheCaptionAndThePlaylistAlone) {
  add_preset("old",
             "scene = 'bounce'\ncycle = '5m'\nclock = 'off'\ncaption = ''\n[bounce]\nspeed = 50");
  for (const std::string list : {"scene = 'matrix,space'", "playlist = ['matrix', 'space']"}) {
    start_with(list + "\nclock = '24h'\ncaption = 'Hello'\ncycle = '1m'\n");
    Settings wanted = saved();
    use("preset:old");
    EXPECT_THAT(turns(), ElementsAre("bounce"));
    use("save");
    finish_jobs();
    wanted["bounce.speed"] = "50";
    EXPECT_EQ(saved(), wanted);
    press(Key::escape);
    EXPECT_THAT(turns(), ElementsAre("matrix", "space"));
  }
}

TEST_F(PresetsInOverlay, ShowOnlyThisEndsThePlaylist) {
  start_with("playlist = ['film', 'storm']");
  use("preset:voyage");
  use("drop-playlist");
  use("save");
  finish_jobs();
  start();
  press(Key::escape);
  EXPECT_THAT(turns(), ElementsAre("space"));
}

TEST_F(PresetsInOverlay, ThePlaylistIsMadeOrderedAndSaved) {
  start_with("scene = 'bounce,space'\n[matrix]\ncharset = 'hex'", Page::playlist);
  use("add:film");
  use("add:storm");
  use("add:space");
  use("playlist:2:up");
  EXPECT_THAT(turns(), ElementsAre("bounce", "storm", "film"));
  use("playlist:2");
  EXPECT_EQ(running("matrix.charset"), "signs");
  use("playlist:0:remove");
  use("save");
  finish_jobs();
  EXPECT_THAT(read_file(file_, 1), HasSubstr(R"(playlist = ["storm", "film"])"));
  undo();
  EXPECT_THAT(turns(), ElementsAre("bounce", "storm", "film"));
}

TEST_F(PresetsInOverlay, UnderASceneFlagTheSavedPlaylistIsAddedToAndThenPlays) {
  folder_.write("lull.toml", "playlist = ['storm']");
  start({{"scene", "space"}});
  turn_to(Page::playlist);
  use("add:film");
  EXPECT_THAT(turns(), ElementsAre("storm", "film"));
}

TEST_F(PresetsInOverlay, ALookIsKeptWithoutTypingAndHoldsNoClock) {
  start_with("clock = '24h'\n[matrix]\ntheme = 'amber'");
  use_and_wait("keep-preset");
  use_and_wait("keep-preset");
  EXPECT_EQ(value_in("my matrix 2", "matrix.theme"), "amber");
  EXPECT_FALSE(load_preset(library_->schema(), "my matrix").settings.contains("clock"));
  undo();
  EXPECT_TRUE(has("preset:My matrix") && !has("preset:My matrix 2"));
}

TEST_F(PresetsInOverlay, AScheduleEntryWithNoReadablePresetIsLeftOutAsTheSaverLeavesIt) {
  start_with("scene = 'bounce'\n[[schedule]]\nplaylist = ['gone']\n");
  overlay_->follow_library();
  overlay_->set_open(false);
  settle();
  EXPECT_EQ(running("playlist"), "unset");
}

TEST_F(PresetsInOverlay, ARenameIsFollowedByThePlaylistTheScheduleAndThePicture) {
  add_preset("lobby", "scene = 'bounce'\n[bounce]\nimage = 'logo.png'");
  fs::copy(input_file("plain.png"), home_ / "lobby/logo.png");
  start_with(
      "playlist = ['Lobby', 'film'] # mine\n[bounce]\nimage = 'lull/presets/lobby/logo.png'\n"
      "[[schedule]]\ndays = 'sun'\noff = true\n[[schedule]]\nplaylist = ['lobby']\n");
  fill("preset:lobby:name", "film");
  EXPECT_TRUE(has("preset:lobby"));
  fill("preset:lobby:name", "Hall, east");
  const SettingsSource file = without_errors(read_settings(library_->schema(), file_));
  EXPECT_THAT(items_of(file.settings.at("playlist")), ElementsAre("Hall, east", "film"));
  EXPECT_THAT(items_of(file.parts.at(1).values().at("playlist")), ElementsAre("Hall, east"));
  EXPECT_TRUE(fs::exists(to_path(file.settings.at("bounce.image"))));
  EXPECT_FALSE(has("revert"));
  undo();
  EXPECT_EQ(saved()["playlist"], "Lobby,film");
  EXPECT_TRUE(fs::exists(to_path(saved()["bounce.image"])));
  EXPECT_FALSE(has("revert"));
}

TEST_F(PresetsInOverlay, ReplacingAndDeletingCanBeUndoneUntilTheWindowCloses) {
  add_preset("mine", "[matrix]\ntheme = 'violet'");
  start_with("playlist = ['mine', 'film']\n[matrix]\ntheme = 'amber'");
  use_and_wait("preset:mine:replace");
  EXPECT_EQ(value_in("mine", "matrix.theme"), "amber");
  use("preset:mine:delete");
  EXPECT_FALSE(has("preset:mine"));
  EXPECT_EQ(saved()["playlist"], "film");
  undo();
  undo();
  turn_to(Page::playlist);
  EXPECT_THAT(turns(), ElementsAre("mine", "film"));
  EXPECT_EQ(running("matrix.theme"), "violet");
  for (int step = 0; step < 2; ++step) press(letter('y'), true);
  overlay_.reset();
  EXPECT_TRUE(fs::is_empty(home_));
}

TEST_F(PresetsInOverlay, ReplacingKeepsAllElseThatAPresetHolds) {
  add_preset("lobby", "# ours\ncaption = 'Sponsors'\n[bounce]\nimage = 'logos'");
  make_folders(home_ / "lobby/logos");
  fs::copy(input_file("plain.png"), home_ / "lobby/logos");
  start_with("");
  use_and_wait("preset:lobby");
  use_and_wait("preset:lobby:replace");
  EXPECT_EQ(value_in("lobby", "bounce.image"), running("bounce.image"));
  for (const char* picture : {"16-bit.png", "grey-keyed.png"}) {
    drop(input_file(picture));
    use_and_wait("preset:lobby:replace");
    use("old-files:keep");
    EXPECT_EQ(read_file(to_path(value_in("lobby", "bounce.image")), 1),
              read_file(input_file(picture), 1));
  }
  overlay_.reset();
  EXPECT_THAT(read_file(home_ / "lobby/lull.toml", 1),
              testing::AllOf(HasSubstr("# ours"), HasSubstr("Sponsors")));
  EXPECT_TRUE(fs::exists(home_ / "lobby/logos/plain.png"));
}

TEST_F(PresetsInOverlay, UndoMendsTheFilesAsTheyAreByThen) {
  start_with("");
  use_and_wait("keep-preset");
  turn_to(Page::playlist);
  use("add:My matrix");
  use("save");
  finish_jobs();
  folder_.write("lull/lull.toml", "playlist = ['film', 'my matrix']");
  undo();
  undo();
  EXPECT_EQ(saved()["playlist"], "");
  EXPECT_THAT(read_file(folder_.path / "lull/lull.toml", 1), HasSubstr(R"(["film"])"));

  folder_.write("lull.toml", "playlist = ['storm']");
  press(letter('y'), true);
  EXPECT_EQ(saved()["playlist"], "storm");
  EXPECT_THAT(read_file(folder_.path / "lull/lull.toml", 1), HasSubstr("my matrix"));
}

TEST_F(PresetsInOverlay, NothingMovesWhileTheSettingsFileCannotFollow) {
  add_preset("mine", "scene = 'space'");
  start_with("playlist = ['mine']\nfps = [");
  use("preset:mine:delete");
  EXPECT_TRUE(fs::exists(home_ / "mine"));
  EXPECT_FALSE(has("undo"));
}

TEST_F(PresetsInOverlay, QuittingWaitsForALookThatIsBeingKept) {
  start_with("");
  use("keep-preset");
  overlay_->request_quit();
  EXPECT_THAT(actions_, testing::IsEmpty());
  finish_jobs();
  EXPECT_THAT(actions_, testing::Contains(Action::quit));
  EXPECT_TRUE(fs::exists(home_ / "My matrix/lull.toml"));
}

TEST_F(PresetsInOverlay, ReplacingLeavesAddedPicturesAndTheSaversPictureAlone) {
  start_with("");
  drop_on_badge(pictures("first", 1));
  use_and_wait("keep-preset");
  const fs::path copy = to_path(value_in("My bounce", "bounce.image"));
  fs::copy(input_file("plain.png"), copy / "added.png");
  use_and_wait("preset:My bounce");
  use("save");
  finish_jobs();

  drop(pictures("second", 1));
  use_and_wait("preset:My bounce:replace");
  press(Key::enter);  // the answer that has the keyboard
  use_and_wait("preset:My bounce:replace");
  EXPECT_FALSE(has("old-files:keep")) << "the same pictures are not copied again";
  overlay_.reset();
  EXPECT_THAT(files_under(to_path(saved().at("bounce.image"))),
              ElementsAre("added.png", "first 1.png"));
  EXPECT_THAT(files_under(to_path(value_in("My bounce", "bounce.image"))),
              ElementsAre("second 1.png"));
}

TEST_F(PresetsInOverlay, OldPicturesAreRemovedOnRequestAndGoToTheTrash) {
  add_preset("lobby", "scene = 'bounce'\n[bounce]\nimage = 'logos' # ours");
  fs::rename(pictures("logos", 1), home_ / "lobby/logos");
  start_with("");
  use_and_wait("preset:lobby:replace");
  use("old-files:remove");
  EXPECT_THAT(files_under(home_ / "lobby"), ElementsAre("lull.toml"));
  EXPECT_EQ(value_in("lobby", "bounce.image"), "");
  undo();
  EXPECT_THAT(files_under(to_path(value_in("lobby", "bounce.image"))), ElementsAre("logos 1.png"));
  press(letter('y'), true);
  overlay_.reset();
  EXPECT_THAT(files_under(home_), ElementsAre("lull.toml"));
  EXPECT_THAT(files_under(trash_folder_), testing::Contains("logos 1.png"));
}

TEST_F(PresetsInOverlay, WhatIsDeletedOrUndoneGoesToTheTrashOrElseStays) {
  add_preset("mine", "scene = 'space'");
  folder_.write("lull/presets/mine/notes.txt", "");
  const desktop::Trash working = std::exchange(
      trash_, [](const fs::path& /*path*/) { throw std::runtime_error("there is no trash"); });
  start_with("");
  use("preset:mine:delete");
  use_and_wait("keep-preset");
  folder_.write("lull/presets/My matrix/added.txt", "");
  undo();
  overlay_.reset();
  EXPECT_THAT(files_under(home_), ElementsAre("added.txt", "lull.toml", "lull.toml", "notes.txt"));
  EXPECT_EQ(WarningLog(WarningLog::window_mode).entries().size(), 2U);

  trash_ = working;
  start();
  overlay_.reset();
  EXPECT_TRUE(fs::is_empty(home_));
  EXPECT_TRUE(fs::exists(trash_folder_ / "mine/notes.txt"));
  EXPECT_TRUE(fs::exists(trash_folder_ / "My matrix/added.txt"));
}

TEST_F(PresetsInOverlay, AnotherWindowsEndLeavesThisOnesUndo) {
  add_preset("mine", "scene = 'space'");
  start_with("");
  use("preset:mine:delete");
  { const Bin other({home_}, trash_); }
  undo();
  EXPECT_TRUE(fs::exists(home_ / "mine/lull.toml"));
}

TEST_F(PresetsInOverlay, OnlyPicturesThatLullCanShowAreCopied) {
  const fs::path folder = pictures("mixed", 2);
  folder_.write("mixed/passwords", "secret");
  folder_.write("mixed/BMW", "BMW: the key is under the mat");
  fs::copy(input_file("plain.png"), folder / "no extension");
  for (const char* other : {"cut-short.jpg", "really-an-svg.png"})
    fs::copy(input_file(other), folder);
  start_with("");
  drop_on_badge(folder);
  use_and_wait("keep-preset");
  EXPECT_THAT(files_under(home_),
              ElementsAre("lull.toml", "mixed 1.png", "mixed 2.png", "no extension"));
}

TEST_F(PresetsInOverlay, ManyPicturesAreCopiedOnlyIfTheUserSaysSo) {
  start_with("[bounce]\nspeed = 77");
  drop_on_badge(pictures("library", 6));
  use_and_wait("keep-preset");
  press(Key::escape);
  EXPECT_THAT(files_under(home_), ElementsAre());
  use_and_wait("keep-preset");
  use_and_wait("pictures:leave");
  EXPECT_THAT(files_under(home_), ElementsAre("lull.toml"));
  EXPECT_EQ(value_in("My bounce", "bounce.speed"), "77");
  EXPECT_THAT(read_file(home_ / "My bounce/lull.toml", 1), testing::Not(HasSubstr("library")));
  use_and_wait("keep-preset");
  use_and_wait("pictures:copy");
  EXPECT_EQ(files_under(to_path(value_in("My bounce 2", "bounce.image"))).size(), 6U);
}

TEST_F(PresetsInOverlay, AFailedCopyLeavesNothingBehind) {
  add_preset("mine", "scene = 'space'");
  start_with("");
  drop_on_badge(pictures("library", 6));
  use_and_wait("preset:mine:replace");
  folder_.write("lull/presets/mine/lull.toml", "scene = [");
  use_and_wait("pictures:copy");
  EXPECT_THAT(told_, HasSubstr("not kept"));
  EXPECT_THAT(files_under(home_), ElementsAre("lull.toml"));

  use_and_wait("keep-preset");
  folder_.write("lull/presets/My bounce/came first.txt", "");
  use_and_wait("pictures:copy");
  EXPECT_THAT(told_, HasSubstr("in the way"));
  EXPECT_THAT(files_under(home_), ElementsAre("came first.txt", "lull.toml"));
}

TEST_F(PresetsInOverlay, WhatAnotherWindowHasRenamedIsNotSaved) {
  add_preset("lobby", "scene = 'bounce'\n[bounce]\nimage = 'logos'");
  fs::rename(pictures("logos", 1), home_ / "lobby/logos");
  for (const auto& [page, choice] :
       {std::pair(Page::presets, "preset:lobby"), {Page::playlist, "add:lobby"}}) {
    start_with("", page);
    use_and_wait(choice);
    fs::rename(home_ / "lobby", home_ / "hall");
    use("save");
    finish_jobs();
    EXPECT_THAT(told_, testing::AllOf(HasSubstr("Not saved"), HasSubstr("lobby")));
    EXPECT_EQ(saved(), Settings());
    fs::rename(home_ / "hall", home_ / "lobby");
  }
}

TEST_F(PresetsInOverlay, EachIsListedAsItWouldLoad) {
  add_preset("newer", "[matrix]\ntheme = 'amber'\nsparkle = 3");
  add_preset("prying", "[bounce]\nimage = '../../../logos'");
  pictures("logos", 1);
  start_with("");
  const std::vector<PresetInfo> all = list_presets(library_->schema());
  const PresetInfo& prying = *std::ranges::find(all, "prying", &PresetInfo::name);
  EXPECT_THAT(prying.error, HasSubstr("only files inside its own folder"));
  EXPECT_EQ(prying.look, Settings());
  EXPECT_TRUE(has("preset:prying:delete") && !has("preset:prying:replace"));
  EXPECT_THAT([&] { load_preset(library_->schema(), "absent"); },
              testing::ThrowsMessage<BadInput>(
                  testing::AllOf(HasSubstr("newer"), testing::Not(HasSubstr("prying")))));
  use("preset:newer");
  EXPECT_EQ(running("matrix.theme"), "amber");
  EXPECT_THAT(told_, HasSubstr("sparkle"));
}

TEST_F(PresetsInOverlay, LeavingPicturesOutDoesNotKeepTheOldOnesOnShow) {
  add_preset("lobby", "scene = 'bounce'\n[bounce]\nimage = 'logos'");
  fs::rename(pictures("logos", 1), home_ / "lobby/logos");
  start_with("");
  drop_on_badge(pictures("library", 6));
  use_and_wait("preset:lobby:replace");
  use_and_wait("pictures:leave");
  EXPECT_EQ(value_in("lobby", "bounce.image"), "");
  EXPECT_TRUE(has("old-files:remove"));
}

TEST_F(PresetsInOverlay, ASettingsFileWithItsOwnPresetOfThatNameKeepsIt) {
  add_preset("lobby", "scene = 'space'");
  folder_.write("presets/lobby/lull.toml", "scene = 'bounce'");
  start_with("playlist = ['lobby']");
  use("preset:lobby:delete");
  EXPECT_EQ(saved().at("playlist"), "lobby");
}

}  // namespace
}  // namespace lull::test

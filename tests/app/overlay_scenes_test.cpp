// Adding, replacing and removing the user's scenes in the overlay.
#include "app/os/system.hpp"
#include "engine/core/formatted.hpp"
#include "tests/support/overlay_rig.hpp"
#include "tests/support/script_folder.hpp"

namespace lull::test {
namespace {

using testing::HasSubstr;

class ScenesInOverlay : public OverlayRig {
 protected:
  static script::Folder write_version(const fs::path& folder, int version) {
    return write_scene(folder, formatted("scene.settings = {{ {{ key = 'size', default = 1 }} }}\n"
                                         "function scene.report() return {{ version = {} }} end",
                                         version));
  }
  void install(const std::string& name) {
    library_->put(read_scene(write_version(home_ / name, 1)));
  }
  /// As the window does with a dropped folder.
  void drop_version(const std::string& name, int version) {
    const script::Folder folder =
        write_version(folder_.path / std::to_string(version) / name, version);
    write_file(folder.path() / ".swap", "");
    library_->put(read_scene(folder));
    reload_scenes();
    overlay_->follow_library();
    overlay_->offer_scene(folder.name());
    send({.type = Input::Type::key_released});
  }
  std::string on_show() {
    composition().scenes().collect();
    const Facts facts = composition().scenes().describe({});
    const auto version = std::ranges::find(facts, "version", &Fact::path);
    return composition().scenes().type().name() +
           (version == facts.end() ? "" : std::to_string(std::get<std::int64_t>(version->value)));
  }
  std::string kept(const std::string& name) { return read_file(home_ / name / "scene.lua", 1); }
  void redo() { press(letter('y'), true); }

  const fs::path home_ = folder_.path / "scenes";
};

TEST_F(ScenesInOverlay, AnAddedSceneRunsFromItsCopy) {
  start();
  drop_version("Guest", 1);
  use("add-scene");
  EXPECT_EQ(library_->users_script("guest")->folder.path(), home_ / "guest");
  EXPECT_FALSE(fs::exists(home_ / "guest/.swap"));
  write_version(home_ / "guest", 5);
  reload_scenes();
  EXPECT_EQ(on_show(), "guest5");
  use("save");
  finish_jobs();
  EXPECT_EQ(saved().at("scene"), "guest");

  undo();
  undo();
  EXPECT_FALSE(fs::exists(home_ / "guest"));
  EXPECT_EQ(saved().at("scene"), "matrix");
  redo();
  EXPECT_THAT(kept("guest"), HasSubstr("version = 5"));
  EXPECT_EQ(saved().at("scene"), "guest");
}

TEST_F(ScenesInOverlay, ReadingAScriptLateIsNoStepAndUndoKeepsItsSavedValues) {
  const script::Folder late = write_version(home_ / "late", 1);
  library_->load();
  write_file(file_, "[scenes.late]\nsize = 7\n");
  start();
  use("matrix.theme");
  library_->put(read_scene(late));
  overlay_->follow_library();
  undo();
  EXPECT_EQ(running("matrix.theme"), "unset");
  save();
  EXPECT_EQ(saved(), (Settings{{"scenes.late.size", "7"}}));
}

TEST_F(ScenesInOverlay, AStepThatFindsTheSettingsLockedCanBeTriedAgain) {
  install("guest");
  write_file(file_, "scene = 'guest'\n");
  start();
  use("remove-scene");
  ASSERT_FALSE(fs::exists(home_ / "guest"));
  auto lock = os::try_lock("settings");
  undo();
  EXPECT_THAT(told_, HasSubstr("try again"));
  lock.reset();
  undo();
  EXPECT_TRUE(fs::exists(home_ / "guest"));
}

TEST_F(ScenesInOverlay, ANewerVersionReplacesTheOldOneWhichGoesToTheTrash) {
  install("guest");
  start({{"scene", "guest"}});
  drop_version("Guest", 2);
  use("replace-scene");
  EXPECT_THAT(kept("guest"), HasSubstr("version = 2"));
  undo();
  EXPECT_THAT(kept("guest"), HasSubstr("version = 1"));
  use("replace-scene");
  EXPECT_EQ(on_show(), "guest2");
  overlay_.reset();
  std::string trashed;
  for (const auto& folder : fs::directory_iterator(trash_folder_))
    trashed += read_file(folder.path() / "scene.lua", 1);
  EXPECT_THAT(trashed, HasSubstr("version = 1"));
}

TEST_F(ScenesInOverlay, SaveAsksWhatToDoWithANewerVersion) {
  install("guest");
  folder_.write("lull.toml", "scene = 'guest'");
  start();
  drop_version("guest", 2);
  use("save");
  finish_jobs();
  use("scene:leave");
  finish_jobs();
  EXPECT_THAT(told_, HasSubstr("not among your scenes"));
  EXPECT_THAT(kept("guest"), HasSubstr("version = 1"));
  use("save");
  finish_jobs();
  use("scene:replace");
  finish_jobs();
  EXPECT_THAT(told_, HasSubstr("Saved"));
  EXPECT_THAT(kept("guest"), HasSubstr("version = 2"));
}

TEST_F(ScenesInOverlay, ARemovedSceneLeavesAFileThatReadsWithoutAWarning) {
  install("guest");
  const std::string text =
      "version = 1\nscene = \"guest,space\"\n[scenes.guest] # mine\nsize = 3\n"
      "[[schedule]]\nscene = \"guest\"\n[[schedule]]\nplaylist = [\"film\", \"guest\"]\n";
  folder_.write("lull.toml", text);
  start();
  use("remove-scene");
  EXPECT_EQ(on_show(), "space");
  EXPECT_FALSE(has("show:guest") || has("revert") || fs::exists(home_ / "guest"));
  const SettingsSource file = without_errors(read_settings(library_->schema(), file_));
  EXPECT_THAT(file.warnings, testing::IsEmpty());
  EXPECT_EQ(file.parts.at(1).values().at("playlist"), "film");

  undo();
  EXPECT_EQ(read_file(file_, 1), text);
  use("show:guest");
  EXPECT_EQ(on_show(), "guest1");
  EXPECT_EQ(running("scenes.guest.size"), "3");
  use("remove-scene");
  overlay_.reset();
  EXPECT_TRUE(fs::is_empty(home_));
  EXPECT_TRUE(fs::exists(trash_folder_ / "guest/scene.lua"));
}

TEST_F(ScenesInOverlay, RemovingOneBringsBackTheBuiltInSceneThatItHid) {
  install("snow");
  folder_.write("lull.toml", "scene = 'snow'");
  start();
  EXPECT_EQ(on_show(), "snow1");
  use("remove-scene");
  EXPECT_EQ(on_show(), "snow");
  EXPECT_EQ(saved().at("scene"), "snow");
  EXPECT_FALSE(has("remove-scene"));
}

TEST_F(ScenesInOverlay, RemovingOneLeavesAnotherFoldersSceneOfThatNameAlone) {
  install("guest");
  const fs::path usual = folder_.write("lull/lull.toml", "scene = 'guest'");
  start({{"scene", "guest"}});
  use("remove-scene");
  EXPECT_FALSE(fs::exists(home_ / "guest"));
  EXPECT_EQ(read_file(usual, 1), "scene = 'guest'");
}

TEST_F(ScenesInOverlay, OneThatAPresetShowsIsNotRemoved) {
  install("guest");
  folder_.write("presets/lobby/lull.toml", "scene = 'guest'");
  start({{"scene", "guest"}});
  use("remove-scene");
  EXPECT_THAT(told_, HasSubstr("lobby"));
  EXPECT_TRUE(fs::exists(home_ / "guest"));
}

}  // namespace
}  // namespace lull::test

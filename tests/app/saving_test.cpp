#include "app/config/saving.hpp"

#include "app/config/settings_file.hpp"
#include "app/os/system.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/schema.hpp"
#include "tests/support/scratch_folder.hpp"

namespace lull::test {
namespace {

class Saving : public testing::Test {
 protected:
  std::string saved(std::string_view text, const Settings& changes) {
    folder_.write("lull.toml", text);
    EXPECT_FALSE(save_settings(schema(), file_, changes));
    return read_file(file_, 1);
  }
  void expect_refusal(const std::string& cause) {
    const std::string before = read_file(file_, 2);
    const auto files_before = file_count();
    EXPECT_THAT(
        [&] {
          save_settings(schema(), file_, {{"fps", "30"}, {"matrix.theme", "cyan"}});
        },
        testing::ThrowsMessage<std::exception>(testing::HasSubstr(cause)));
    EXPECT_EQ(read_file(file_, 2), before);
    EXPECT_EQ(file_count(), files_before);
  }
  std::ptrdiff_t file_count() const {
    return std::distance(fs::directory_iterator(folder_.path), {});
  }
  static std::string sample(std::string_view name) { return read_file(input_file(name), 1); }

  ScratchFolder folder_;
  fs::path file_ = folder_.path / "lull.toml";
};

TEST_F(Saving, KeepsCommentsUnknownKeysAndLineEndings) {
  EXPECT_EQ(saved("version = 1\r\n# mine\r\n[Matrix]\r\nchar_scale = 90 # small\r\nlater = 1\r\n",
                  {{"matrix.char-scale", "120"}, {"matrix.theme", "cyan"}, {"fps", "30"}}),
            "version = 1\r\nfps = 30\r\n# mine\r\n[Matrix]\r\nchar_scale = 120 # small\r\n"
            "later = 1\r\ntheme = \"cyan\"\r\n");
}

TEST_F(Saving, TextStaysText) {
  const Settings settings{{"bounce.text", "\"ж\" \\n %s {}\n[x] # 😀"}};
  saved(saved("", settings), settings);
  EXPECT_EQ(without_errors(read_settings(schema(), file_)).settings, settings);
}

TEST_F(Saving, AnInlineTableStaysInline) {
  EXPECT_EQ(
      saved(sample("save-inline-table.toml"), {{"matrix.speed", "3"}, {"matrix.tail", "9"}}),
      "# my look\nmatrix = { theme = \"amber\", speed = 3, tail = 9 }  # evenings\nversion = 1\n");
}

TEST_F(Saving, ATitleStaysAtTheTopAndAHeadingKeepsItsComment) {
  EXPECT_EQ(saved("# title\n\n[matrix]\n", {}), "# title\nversion = 1\n\n[matrix]\n");
  EXPECT_EQ(saved("# rain\n[matrix]\n\n", {}), "version = 1\n# rain\n[matrix]\n\n");
}

TEST_F(Saving, ACommentKeepsItsBytes) {
  EXPECT_EQ(
      saved(sample("save-cp1252.toml"), {{"matrix.tail", "9"}}),
      "# caf\xe9 screen\nfps = 30\nversion = 1\n\n[matrix]\ntheme = \"amber\"  # warm\ntail = 9\n");
}

TEST_F(Saving, TheCommentsOfAChangedListMoveAboveIt) {
  EXPECT_EQ(saved("version = 1\n[bounce]\ncolors = [\n  '#f00', # red\n] # mine\n",
                  {{"bounce.colors", "#0000ff"}}),
            "version = 1\n[bounce]\n# red\ncolors = [\"#0000ff\"] # mine\n");
}

TEST_F(Saving, RefusesAFileThatIsNotTomlAndNamesTheLine) {
  const Settings causes{{"save-heading-twice.toml", "line 7"},
                        {"save-open-heading.toml", "line 5"},
                        {"save-open-list.toml", "line 3"},
                        {"save-utf-16.toml", "as UTF-8"},
                        {"decimal-comma.toml", "line 2"}};
  for (const auto& [name, cause] : causes) {
    folder_.write("lull.toml", sample(name));
    expect_refusal(cause);
  }
}

TEST_F(Saving, RefusesAnEditThatWouldDisturbTheRestOrNotBeRead) {
  folder_.write("lull.toml", "[matrix.theme]\nhead = 'white'\n");
  expect_refusal("set it by hand");
  folder_.write("lull.toml", std::string(1 << 20, '#'));
  expect_refusal("1 MB");
}

TEST_F(Saving, BacksUpAFileThatAPowerLossFilledWithZeros) {
  for (const std::string start : {"", "# mine\n"}) {
    const std::string damaged = start + sample("after-power-loss.toml");
    folder_.write("lull.toml", damaged);
    EXPECT_EQ(read_file(save_settings(schema(), file_, {{"fps", "30"}}).value(), 1), damaged);
    EXPECT_EQ(read_file(file_, 1), start + "version = 1\nfps = 30\n");
  }
  EXPECT_EQ(file_count(), 3);
}

TEST_F(Saving, GivesUpWhileAnotherLullKeepsItsTurn) {
  folder_.write("lull.toml", "# mine");
  const auto turn = os::try_lock("settings");
  ASSERT_TRUE(turn);
  expect_refusal("another Lull is changing the settings");
}

TEST_F(Saving, RefusesAReadOnlyFile) {
  folder_.write("lull.toml", "# mine");
  fs::permissions(file_, fs::perms::owner_read);
  expect_refusal("read-only");
  fs::permissions(file_, fs::perms::owner_all);
}

#ifndef _WIN32  // MinGW's library knows of no links
TEST_F(Saving, RefusesToPartAHardLink) {
  fs::create_hard_link(folder_.write("other.toml", "# mine"), file_);
  expect_refusal("hard link");
}

TEST_F(Saving, WritesThroughLinksEvenToAFileThatIsYetToBeMade) {
  fs::create_symlink("between.toml", file_);
  fs::create_symlink("dotfiles/real.toml", folder_.path / "between.toml");
  EXPECT_ANY_THROW(save_settings(schema(), file_, {}));
  make_folders(folder_.path / "dotfiles");
  for (const std::string fps : {"30", "45"}) {
    save_settings(schema(), file_, {{"fps", fps}});
    EXPECT_EQ(read_file(folder_.path / "dotfiles/real.toml", 1),
              "version = 1\nfps = " + fps + "\n");
  }
}

TEST_F(Saving, RefusesALinkToItself) {
  for (const std::string target : {"lull.toml", "gone/../lull.toml"}) {
    fs::create_symlink(target, file_);
    EXPECT_ANY_THROW(save_settings(schema(), file_, {}));
    fs::remove(file_);
  }
}

TEST_F(Saving, KeepsAPrivateFilePrivate) {
  constexpr fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(folder_.write("lull.toml", sample("after-power-loss.toml")), own);
  EXPECT_EQ(fs::status(save_settings(schema(), file_, {}).value()).permissions(), own);
  EXPECT_EQ(fs::status(file_).permissions(), own);
}
#endif

TEST_F(Saving, TheOldFileStandsUntilTheNewOneIsWhole) {
  folder_.write("lull.toml", "fps = 30\n");
  {
    const PendingFile pending(file_);
    pending.write("fps = ");
    EXPECT_EQ(read_file(file_, 1), "fps = 30\n");
  }
  EXPECT_EQ(file_count(), 1);
}

TEST_F(Saving, PathsInsideTheFolderSurviveItsMove) {
  const std::string outside = to_text(input_file("plain.png"));
  save_settings(schema(), folder_.path / "old" / "lull.toml",
                {{"bounce.image", to_text(folder_.path / "old" / "~" / "logo.png")},
                 {"bounce.font", outside},
                 {"playlist", to_text(folder_.path / "old" / "lobby") + ",film"}});
  fs::rename(folder_.path / "old", folder_.path / "new");
  const Settings moved = read_settings(schema(), folder_.path / "new" / "lull.toml").settings;
  EXPECT_EQ(to_path(moved.at("bounce.image")).lexically_normal(),
            (folder_.path / "new" / "~" / "logo.png").lexically_normal());
  EXPECT_EQ(moved.at("bounce.font"), outside);
  EXPECT_EQ(moved.at("playlist"), "./lobby,film");
}

}  // namespace
}  // namespace lull::test

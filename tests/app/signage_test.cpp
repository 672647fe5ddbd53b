// A kiosk that follows its schedule and its settings, on the fake backend.

#include "app/export/offline_run.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "tests/support/facts.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/loop_rig.hpp"
#include "tests/support/own_variable.hpp"
#include "tests/support/script_folder.hpp"

namespace lull::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Signage : public LoopRig {
 protected:
  static std::string in_color(std::string_view color) {
    return formatted("scene = 'bounce'\n[bounce]\nbackground = '{}'\n", color);
  }
  fs::path save(std::string_view text) { return folder_.write("lull.toml", text); }
  void save_preset(const std::string& name, std::string_view text) {
    folder_.write("presets/" + name + "/lull.toml", text);
  }
  std::string color_after(Nanos time) {
    run_for(time);
    const Pixel p = window().frames.back().background;
    return to_hex({p.r, p.g, p.b, 255});
  }
  /// As when the clock is set, or the computer wakes: the steady clock knows nothing of it.
  void set_clock(int month, int day, int hour, int minute, int second = 0) {
    std::tm time{};
    time.tm_year = 127;
    time.tm_mon = month - 1;
    time.tm_mday = day;
    time.tm_hour = hour;
    time.tm_min = minute;
    time.tm_sec = second;
    time.tm_isdst = -1;
    backend_.calendar_offset_s += std::mktime(&time) - backend_.calendar_time();
  }
};

TEST_F(Signage, AtNightItDrawsNothingAndTurnsTheDisplayOffButHoldsOffTheDesktopsSaver) {
  set_clock(1, 4, 21, 59, 57);
  start_kiosk(save("clock = '24h'\n" + in_color("#f00") +
                   "[[schedule]]\nfrom = '22:00'\nto = '06:00'\noff = true"));
  EXPECT_EQ(color_after(1s), "#ff0000");
  EXPECT_TRUE(backend_.needs.display_awake);
  EXPECT_EQ(color_after(3100ms), "#000000");
  EXPECT_TRUE(backend_.needs.display_awake && backend_.needs.display_off);
  EXPECT_TRUE(backend_.needs.computer_awake);
  const std::uint64_t nothing = window().frames.back().hash;
  EXPECT_LE(frames_in(70s).at(0), 3 * 70);
  EXPECT_THAT(window().frames,
              testing::Each(testing::Field(&FakeWindow::Presented::hash, nothing)));

  window().seen = false;
  set_clock(1, 5, 5, 59, 58);
  run_for(3100ms);
  EXPECT_TRUE(backend_.needs.display_awake && !backend_.needs.display_off);
  window().seen = true;
  EXPECT_EQ(color_after(1100ms), "#ff0000");
  set_clock(1, 5, 3, 0);
  EXPECT_EQ(color_after(1100ms), "#000000");
}

#ifndef _WIN32  // its TZ knows only America's rules
TEST_F(Signage, ALostOrRepeatedHourOfSummerTimeGoesByTheClock) {
  const OwnVariable zone("TZ", "CET-1CEST,M3.5.0,M10.5.0/3");
  const Configuration night{
      .parts = {{"schedule[0]", {{"from", "01:00"}, {"to", "02:30"}, {"off", "true"}}}},
      .given = {{"seed", "a"}}};
  const auto off_by_half_hours = [&](int month, int day) {
    set_clock(month, day, 0, 0);
    OfflineRun run({schema_, night, {.launch_time_s = backend_.calendar_time()}, assets_.tools()});
    std::string marks;
    for (Ticks half = 0; half < 9; ++half) {
      run.seek_to(half * 1800 * ticks_per_second);
      marks += run.composition().settings().off ? '#' : '.';
    }
    return marks;
  };
  EXPECT_EQ(off_by_half_hours(3, 27), "..###....");
  EXPECT_EQ(off_by_half_hours(3, 28), "..##.....");
  EXPECT_EQ(off_by_half_hours(10, 31), "..###.#..");
}
#endif

TEST_F(Signage, TwoLooksOfOneSceneTakeTurns) {
  save_preset("red", in_color("#f00"));
  save_preset("blue", in_color("#00f"));
  start_kiosk(save("playlist = ['red', 'blue']\ncycle = '4s'"));
  EXPECT_EQ(color_after(3s), "#ff0000");
  EXPECT_EQ(color_after(4s), "#0000ff");
  EXPECT_EQ(color_after(4s), "#ff0000");
}

TEST_F(Signage, ItFollowsTheFileAndItsPresetsWithinTwoSecondsAndCarriesOn) {
  start_kiosk(save(in_color("#f00")));
  run_for(5020ms);
  save(in_color("#0f0"));
  EXPECT_EQ(color_after(2s), "#00ff00");
  EXPECT_GT(run_->first_composition().scenes().ticks(), 6 * ticks_per_second);
  save_preset("mine", in_color("#00f"));
  save("playlist = ['mine']");
  EXPECT_EQ(color_after(2s), "#0000ff");
  save_preset("mine", in_color("#0ff"));
  EXPECT_EQ(color_after(2s), "#00ffff");
  EXPECT_THAT(take_printed(), ElementsAre());
}

TEST_F(Signage, ABrokenFileKeepsWhatIsOnScreenAndWarnsEachTime) {
  start_kiosk(save(in_color("#f00")));
  const std::string green = in_color("#0f0");
  const std::vector<std::pair<std::string, std::string>> cases{
      {green.substr(0, green.size() - 4), "line 3"}, {"", "is empty"},
      {green + "sped = 3", "did you mean speed"},    {"playlist = ['gone']\n" + green, "no preset"},
      {green + "image = 'gone.png'", "gone.png"},    {"", "is empty"}};
  for (const auto& [text, words] : cases) {
    save(text);
    EXPECT_EQ(color_after(4s), "#ff0000") << text;
    EXPECT_THAT(take_printed(), ElementsAre(HasSubstr(words)));
  }
  save(green);
  EXPECT_EQ(color_after(2s), "#00ff00");
}

TEST_F(Signage, AnEmptiedPresetIsKeptAndAFolderThatComesLateIsFound) {
  save_preset("mine", in_color("#f00"));
  start_kiosk(save("playlist = ['mine']"));
  for (const std::string& text : {std::string(), in_color("#0f0") + "image = 'logos'"}) {
    save_preset("mine", text);
    EXPECT_EQ(color_after(3s), "#ff0000");
    EXPECT_EQ(take_printed().size(), 1);
  }
  make_folders(folder_.path / "presets/mine/logos");
  EXPECT_EQ(color_after(2s), "#00ff00");
}

TEST_F(Signage, AFaultThatItStartedWithDoesNotBarLaterChanges) {
  start_kiosk(save(in_color("#f00") + "sped = 3"), false);
  save("# a line more\n" + in_color("#0f0") + "sped = 3");
  EXPECT_EQ(color_after(2s), "#00ff00");
}

TEST_F(Signage, AFileThatIsStillGrowingIsNotTaken) {
  std::string text = in_color("#f00");
  start_kiosk(save(text));
  text = in_color("#0f0");
  for (int size = 10; size < 40; ++size) {
    save(text + formatted("size = {}", size));
    EXPECT_EQ(color_after(100ms), "#ff0000");
  }
  EXPECT_EQ(color_after(2s), "#00ff00");
}

TEST_F(Signage, ItTakesInAReplacedPictureAndANewScene) {
  const auto badge_height = [&] {
    run_for(2s);
    return fact_in(run_->first_composition().scenes().describe({}), "height").value;
  };
  folder_.write("logo.png", read_file(input_file("plain.png"), 1));
  start_kiosk(save(in_color("#f00") + "image = 'logo.png'"));
  const Fact::Value first = badge_height();
  folder_.write("logo.png", read_file(input_file("grey-keyed.png"), 1));
  EXPECT_NE(badge_height(), first);

  write_scene(folder_.path / "scenes/late", "");
  save("scene = 'late'");
  run_for(2s);
  EXPECT_EQ(run_->first_composition().scenes().shown_look().type->name(), "late");
}

TEST_F(Signage, AWindowFollowsTheScheduleExceptWhileItsSettingsAreOpen) {
  start_window({}, {{"schedule[0]", {{"off", "true"}}}});
  run_for(100ms);
  EXPECT_TRUE(run_->is_off());
  press(letter('s'));
  EXPECT_FALSE(run_->is_off());
  press(Key::escape);
  EXPECT_TRUE(run_->is_off());
}

TEST_F(Signage, BesideThePanelTheSceneIsSmallerAndTheSameRun) {
  start_window({{"scene", "bounce"}, {"size", "1280x720"}});
  press(letter('s'));
  run_for(100ms);
  const View beside = run_->first_composition().context().view;
  EXPECT_EQ(beside.size, (Vec2{1280, 720}));
  EXPECT_LE(beside.pixels().width, 1280 - 440);
  press(Key::escape);
  run_for(100ms);
  EXPECT_EQ(run_->first_composition().context().view.scale, 1);
  EXPECT_THAT(run_->first_composition().scenes().describe({}),
              testing::Contains(Fact{"resizes", std::int64_t{0}, "Resizes"}));
}

TEST_F(Signage, AScriptIsFollowedButNeverWhileItIsHalfCopied) {
  const fs::path home = folder_.path / "scenes";
  library_.put(read_scene(write_scene(home / "old", "function scene.draw(g) g.background(1) end")));
  start_kiosk(save("scene = 'old'"));
  write_scene(home / "old", "function scene.draw(g) g.background(0x02) end");
  EXPECT_EQ(color_after(3s), "#000002");

  const std::string needs_logo =
      "function scene.start() lull.image('logo.png') end\n"
      "function scene.draw(g) g.background(3) end";
  for (const std::string name : {"old", "new"}) {
    const std::string before = color_after(1s);
    save("scene = '" + name + "'");
    for (const std::string& body : {std::string("function scene.dr"), needs_logo}) {
      write_scene(home / name, body);
      EXPECT_EQ(color_after(3s), before) << name;
      EXPECT_THAT(take_printed(), testing::Contains(HasSubstr(name + " scene can't run")));
    }
    fs::copy(input_file("plain.png"), home / name / "logo.png");
    EXPECT_EQ(color_after(3s), "#000003");
    EXPECT_EQ(run_->first_composition().scenes().type().name(), name);
  }
  EXPECT_THAT(take_printed(), ElementsAre());
}

TEST_F(Signage, AScriptThatWasBrokenAtTheStartIsTakenOnceItIsMended) {
  library_.put(read_scene(write_scene(folder_.path / "scenes/late", "function scene.dr")));
  start_kiosk(save("scene = 'late'\n[scenes.late]\nblue = 7"));
  run_for(3s);
  write_scene(folder_.path / "scenes/late",
              "scene.settings = {{ key = 'blue', default = 1 }}\n"
              "function scene.draw(g) g.background(lull.settings.blue) end");
  EXPECT_EQ(color_after(3s), "#000007");
}

TEST_F(Signage, AScriptsClockRunsOnThroughTheTurnsOfAnExport) {
  library_.put(read_scene(write_scene(
      folder_.path / "scenes/clock",
      "function scene.report() local t = lull.now() return { min = t.hour * 60 + t.min } end")));
  const Configuration turns{.given = {{"scene", "bounce,clock"}, {"cycle", "1h"}, {"seed", "a"}}};
  constexpr std::time_t launch = 1'690'000'020;
  OfflineRun run({library_.schema(),
                  turns,
                  {.view = view_of({64, 64}, 1), .launch_time_s = launch},
                  assets_.tools()});
  for (const int minutes : {90, 61 + 120, 119 + 240}) {
    run.seek_to(to_ticks(60.0 * minutes));
    const std::tm wanted = os::local_time(launch + std::time_t{60} * minutes);
    EXPECT_EQ(std::get<std::int64_t>(fact_in(run.composition().scenes().describe({}), "min").value),
              wanted.tm_hour * 60 + wanted.tm_min);
  }
}

TEST_F(Signage, AScriptThatMissedItsTurnComesBackWithItsFolder) {
  const fs::path folder = folder_.path / "scenes/mine";
  library_.put(read_scene(write_scene(folder, "function scene.draw(g) g.background(9) end")));
  start_kiosk(save("scene = 'mine,bounce'\ncycle = '4s'"));
  run_for(2s);
  fs::rename(folder, folder_.path / "away");
  EXPECT_NE(color_after(9s), "#000009");
  fs::rename(folder_.path / "away", folder);
  EXPECT_EQ(color_after(8s), "#000009");
}

TEST_F(Signage, AFlagForASettingThatAScriptHasLostDoesNotStopTheFollowing) {
  const fs::path folder = folder_.path / "scenes/mine";
  library_.put(read_scene(write_scene(folder, "scene.settings = {{ key = 'size', default = 1 }}")));
  start_kiosk(save("scene = 'mine'"), true, {{"scenes.mine.size", "2"}});
  write_scene(folder, "");
  run_for(3s);
  save(in_color("#0f0"));
  EXPECT_EQ(color_after(3s), "#00ff00");
}

}  // namespace
}  // namespace lull::test

// Scripts in the real loop: resting, reloading, mistakes and dropped folders.

#include "engine/core/formatted.hpp"
#include "tests/support/loop_rig.hpp"
#include "tests/support/script_folder.hpp"

namespace lull::test {
namespace {

class ScriptLoop : public LoopRig {
 protected:
  /// Each save has another length, as a disk's clock may not have moved since the last.
  script::Folder save(std::string_view body) {
    return write_scene(folder_.path / "trial", std::string(body) + std::string(saves_ += 500, ' '));
  }
  void install(std::string_view body) { library_.put(read_scene(save(body))); }
  static std::string showing(std::string_view blue) {
    return formatted("function scene.draw(g) g.background({}) end", blue);
  }
  int blue() { return window().frames.back().background.b; }
  std::string error() { return run_->first_composition().scenes().error(); }

 private:
  std::size_t saves_ = 0;
};

TEST_F(ScriptLoop, ARestingSceneSleepsWakesInTimeAndLosesNoTick) {
  install(R"(local ticks = 0
    function scene.tick() ticks = ticks + 1 end
    function scene.draw(g) g.background(ticks // 540) lull.rest(4.5 - lull.time % 4.5) end)");
  start<KioskMode>({{"scene", "trial"}});
  run_for(4450ms);
  EXPECT_LE(window().frames.size(), 12U) << "each second brings a question and its answer";
  EXPECT_EQ(blue(), 0);
  run_for(100ms);
  EXPECT_EQ(blue(), 1);
  run_for(60s);
  EXPECT_EQ(blue(), 14);
  EXPECT_EQ(run_->first_screen().frame().quality, full_quality);
}

TEST_F(ScriptLoop, AClockKeepsTimeWhileTheRunStandsStill) {
  install("local frames = 0 function scene.draw(g) frames = frames + 1 g.background(frames) end");
  start<KioskMode>({{"scene", "trial"}, {"reduced-motion", "on"}});
  run_for(2s);
  const int before = blue();
  run_for(1100ms);
  EXPECT_GT(blue(), before);
}

TEST_F(ScriptLoop, NoFrameWaitsForASlowScript) {
  install(showing("math.floor(lull.time * 10)"));
  start<KioskMode>({{"scene", "trial"}});
  run_for(1s);
  backend_.job_time = 400ms;
  EXPECT_EQ(frames_in(2s)[0], 60 * 2);
  EXPECT_NEAR(blue(), 25, 4) << "its picture is late, but it has lost no tick";
}

TEST_F(ScriptLoop, RestingScriptsOnTwoMonitorsDoNotKeepEachOtherAwake) {
  install("function scene.draw() lull.rest(math.huge) end");
  backend_.plugged_in = {{{0, 0, 320, 200}}, {{320, 0, 320, 200}}};
  start<KioskMode>({{"scene", "trial"}});
  run_for(1s);
  EXPECT_LE(frames_in(5s)[0], 15);
}

TEST_F(ScriptLoop, TheCopyForAHiddenMirrorKeepsUp) {
  install(R"(local ticks = 0
    function scene.tick() ticks = ticks + 1 if ticks == 1200 then print("#") end end)");
  backend_.plugged_in = {{{0, 0, 320, 200}}, {{320, 0, 640, 400}}};
  start<KioskMode>({{"scene", "trial"}, {"displays", "mirror"}});
  run_for(1s);
  window(1).seen = false;
  testing::internal::CaptureStderr();
  run_for(15s);
  EXPECT_EQ(std::ranges::count(testing::internal::GetCapturedStderr(), '#'), 2);
}

TEST_F(ScriptLoop, AWindowReadsTheOtherScriptsLaterAndKeepsItsScene) {
  write_scene(folder_.path / "scenes/later", "scene.settings = {{ key = 'n', default = 1 }}");
  library_.load();
  EXPECT_EQ(library_.schema().find("scenes.later.n"), nullptr);
  backend_.job_time = 2s;
  start_window();
  run_for(2500ms);
  EXPECT_NE(library_.schema().find("scenes.later.n"), nullptr);
  EXPECT_EQ(run_->first_composition().scenes().scenes_started(), 1);
}

TEST_F(ScriptLoop, RestEndsForAFadeAndForDimming) {
  install("function scene.draw() lull.rest(math.huge) end");
  start<KioskMode>({{"scene", "trial,trial"}, {"cycle", "10s"}, {"dim-after", "15s"}});
  run_for(1s);
  EXPECT_LE(frames_in(8s)[0], 16);
  EXPECT_GE(frames_in(3s)[0], 85);
  EXPECT_LE(frames_in(2s)[0], 4);
  EXPECT_GE(frames_in(5s)[0], 175);
}

TEST_F(ScriptLoop, SavingAnyFileReloadsAWindowWithinHalfASecondAndWithoutBlack) {
  write_file(save("").path() / "shade.lua", "return 1");
  install(showing("require('shade')"));
  start_window({{"scene", "trial"}}).set_paused(true);
  run_for(10s);
  window().frames.clear();
  folder_.write("trial/shade.lua", "return 22");
  run_for(500ms);
  EXPECT_EQ(blue(), 22);
  for (const FakeWindow::Presented& frame : window().frames) EXPECT_NE(frame.background.b, 0);
}

TEST_F(ScriptLoop, EachKindOfMistakeLeavesTheLastGoodPictureUntilItIsMended) {
  install(showing("1"));
  start_window({{"scene", "trial,stopwatch"}, {"cycle", "2s"}});
  const std::vector<std::string> mistakes{
      "x = = 1", "function scene.start() x() end", "function scene.draw(g) g.background(9) x() end",
      "scene.settings = { { key = 'n', default = 1 } } function scene.start() x() end",
      "function scene.tick() if lull.time > 0.1 then x() end end " + showing("1")};
  for (const std::string& body : mistakes) {
    run_for(200ms);
    save(body);
    run_for(5s);
    EXPECT_THAT(error(), testing::StartsWith("trial/scene.lua:2: ")) << body;
    EXPECT_EQ(blue(), 1) << body;
    save(showing("1"));
    run_for(200ms);
    EXPECT_EQ(error(), "") << body;
    run_->restart();
  }
}

TEST_F(ScriptLoop, AWindowWaitsForASceneThatIsBrokenFromTheStart) {
  install("x = = 1");
  start_window({{"scene", "trial"}});
  run_for(1s);
  EXPECT_THAT(error(), testing::HasSubstr("unexpected symbol"));
  save("scene.settings = { { key = 'n', default = 5 } } " + showing("lull.settings.n"));
  run_for(500ms);
  EXPECT_EQ(blue(), 5);
}

TEST_F(ScriptLoop, AValueThatANewRangeRefusesGoesBackToItsDefault) {
  const auto with_max = [](int max) {
    return formatted("scene.settings = {{ {{ key = 'n', default = 2, min = 0, max = {} }} }} {}",
                     max, showing("lull.settings.n"));
  };
  install(with_max(9));
  start_window({{"scene", "trial"}, {"scenes.trial.n", "7"}});
  for (const auto& [max, value] : {std::pair(8, 7), {5, 2}}) {
    save(with_max(max));
    run_for(500ms);
    EXPECT_EQ(blue(), value);
    EXPECT_EQ(library_.schema().named("scenes.trial.n").max, max);
  }
}

TEST_F(ScriptLoop, ADroppedFolderRunsAndIsWatched) {
  start_window();
  send(Input{.type = Input::Type::file_dropped, .text = to_text(save(showing("3")).path())});
  run_for(200ms);
  EXPECT_EQ(blue(), 3);
  EXPECT_THAT(window().title, testing::HasSubstr("Trial"));
  EXPECT_FALSE(library_.is_permanent("trial"));
  save(showing("4"));
  run_for(500ms);
  EXPECT_EQ(blue(), 4);
}

TEST_F(ScriptLoop, AKioskWarnsAndGoesOnWithAnotherScene) {
  install("function scene.tick() if lull.time > 1 then error('no more') end end");
  start<KioskMode>({{"scene", "trial"}});
  run_for(3s);
  EXPECT_EQ(run_->first_composition().scenes().shown_look().type->name(), "stopwatch");
  EXPECT_NEAR(shown_time(), 2, 0.1);
  EXPECT_THAT(take_printed(), testing::ElementsAre(testing::HasSubstr("scene.lua:2: no more")));
}

}  // namespace
}  // namespace lull::test

// Pacing, time, hiding, monitors and faults, on the fake backend.
#include <set>

#include "app/export/frame_renderer.hpp"
#include "app/paint/cpu_painter.hpp"
#include "tests/support/loop_rig.hpp"

namespace lull::test {
namespace {

using testing::ElementsAre;

class Loop : public LoopRig {
 protected:
  /// The numbers of refreshes that lie between a window's frames. Each frame must start on one,
  /// and show the run as it will be at the next.
  std::set<int> steps_of(const FakeWindow& shown) {
    const Refresh refresh = shown.monitor.refresh;
    std::set<int> steps;
    for (std::size_t i = 2; i < shown.frames.size(); ++i) {
      const double place = to_seconds(shown.frames[i].time - refresh.at) * refresh.hz;
      const double gap_s = to_seconds(shown.frames[i].time - shown.frames[i - 1].time);
      EXPECT_NEAR(place, std::round(place), 1e-4);
      EXPECT_NEAR(Stopwatch::reading(shown.frames[i]) - Stopwatch::reading(shown.frames[i - 1]),
                  gap_s, 2e-5);
      steps.insert(round_to_int(gap_s * refresh.hz));
    }
    return steps;
  }

  void plug_in(std::vector<FakeMonitor> monitors) {
    backend_.plugged_in = std::move(monitors);
    ASSERT_TRUE(send({Event::Type::monitors_changed}));
  }

  const FakeMonitor left_{{0, 0, 320, 200}, {144, 1ms}};
  const FakeMonitor right_{{320, 0, 200, 100}, {59.94, 7ms}};
};

TEST_F(Loop, FramesFollowTheRefreshes) {
  struct Case {
    double hz;
    std::string fps;
    double rate;
    std::set<int> steps;
  };
  const std::vector<Case> cases{
      {59.94, "auto", 59.94, {1}}, {60, "auto", 60, {1}},     {75, "auto", 75, {1}},
      {144, "auto", 72, {2}},      {59.94, "60", 59.94, {1}}, {60, "30", 30, {2}},
      {60, "45", 45, {1, 2}},      {75, "60", 60, {1, 2}},    {144, "60", 48, {3}},
      {144, "360", 144, {1}},      {144, "100", 100, {1, 2}}};
  for (const Case& c : cases) {
    SCOPED_TRACE(std::to_string(c.hz) + " Hz, fps " + c.fps);
    backend_.plugged_in[0].refresh = {c.hz, 3ms};
    start<KioskMode>({{"fps", c.fps}});
    EXPECT_NEAR(frames_in(100s)[0], 100 * c.rate, 1.5);
    EXPECT_EQ(steps_of(window()), c.steps);
    EXPECT_GT(run_->first_screen().frame().delivery, 0.98);
  }
}

TEST_F(Loop, ATimerStandsInWhereTheRateIsUnknown) {
  backend_.plugged_in[0].refresh = {};
  start<KioskMode>({{"fps", "70"}});
  EXPECT_NEAR(frames_in(100s)[0], 7000, 1);
}

TEST_F(Loop, EachMonitorHasItsOwnPaceAndAllTheSameTime) {
  backend_.plugged_in = {left_, right_};
  start<KioskMode>({{"displays", "mirror"}});
  const std::vector<int> counts = frames_in(100s);
  EXPECT_NEAR(counts[0], 7200, 1);
  EXPECT_NEAR(counts[1], 5994, 1);
  EXPECT_THAT(steps_of(window(0)), ElementsAre(2));
  EXPECT_THAT(steps_of(window(1)), ElementsAre(1));

  const auto start_of_run = [&](std::size_t i) {
    return to_seconds(window(i).frames.back().time) + 1 / window(i).monitor.refresh.hz -
           shown_time(i);
  };
  EXPECT_NEAR(start_of_run(0), start_of_run(1), 2e-5);
}

TEST_F(Loop, AMonitorThatTakesNoFramesHoldsUpNoOtherAndThenCatchesUp) {
  backend_.plugged_in = {left_, right_};
  start<KioskMode>();
  run_for(1s);
  window(1).busy = true;
  EXPECT_THAT(frames_in(10s), ElementsAre(720, 0));
  window(1).busy = false;
  run_for(100ms);
  EXPECT_NEAR(shown_time(1), shown_time(0), 0.02);
}

TEST_F(Loop, DeliveryIsMeasuredAgainstThePacedRate) {
  backend_.plugged_in = {left_};
  start<KioskMode>({{"fps", "60"}});
  run_for(3s);
  EXPECT_NEAR(run_->first_screen().frame().delivery, 1, 1e-6);
  window().present_time = Nanos(1s) / 24;
  run_for(3s);
  EXPECT_NEAR(run_->first_screen().frame().delivery, 0.5, 0.02);
  EXPECT_LT(run_->first_screen().frame().quality, full_quality);
}

TEST_F(Loop, TimeIsTrueAtEveryRate) {
  for (const double hz : {0.0, 59.94}) {
    for (const char* fps : {"1", "2", "3", "4", "360"}) {
      backend_.plugged_in[0].refresh = {hz};
      start<KioskMode>({{"fps", fps}});
      run_for(60s);
      const auto& frames = window().frames;
      EXPECT_NEAR(shown_time(), to_seconds(frames.back().time - frames.front().time), 0.02) << fps;
    }
  }
}

TEST_F(Loop, AStallCostsTheRunAllButAQuarterOfASecondOnEveryMonitor) {
  backend_.plugged_in = {left_, right_};
  start<KioskMode>();
  run_for(1s);
  backend_.time += 1h;
  EXPECT_THAT(frames_in(1ns), ElementsAre(1, 1));
  EXPECT_NEAR(shown_time(0), 1.27, 0.02);
  EXPECT_NEAR(shown_time(1), 1.27, 0.02);
}

TEST_F(Loop, UnseenItDrawsNothingSleepsAndResumesWithoutAJump) {
  start<KioskMode>();
  run_for(1s);
  const double before = shown_time();
  window().seen = false;
  backend_.waits = 0;
  EXPECT_THAT(frames_in(100s), ElementsAre(0));
  EXPECT_LE(backend_.waits, 210);
  window().seen = true;
  run_for(1ns);
  EXPECT_EQ(shown_time(), before);
}

TEST_F(Loop, AMonitorThatComesBackIntoViewCatchesUpInTheBackground) {
  backend_.plugged_in = {left_, right_};
  start<KioskMode>();
  run_for(1s);
  window(1).seen = false;
  run_for(100s);
  backend_.job_time = 200ms;
  window(1).seen = true;
  run_for(100ms);
  EXPECT_LT(shown_time(1), 0);
  run_for(200ms);
  EXPECT_NEAR(shown_time(1), shown_time(0), 0.02);
}

TEST_F(Loop, OnBatteryTheRateIsHalvedUnlessThatIsTurnedOff) {
  desktop_.on_battery = true;
  start<KioskMode>();
  EXPECT_NEAR(frames_in(10s)[0], 300, 1);
  start<KioskMode>({{"save-battery", "false"}});
  EXPECT_NEAR(frames_in(10s)[0], 600, 1);
}

TEST_F(Loop, AWallpaperRunsAtThirtyOnEachMonitorThatShowsIt) {
  backend_.plugged_in.push_back({{320, 0, 320, 200}});
  start<UnattendedMode>({}, WindowRole::wallpaper);
  run_for(1s);
  EXPECT_THAT(frames_in(2s), ElementsAre(60, 60));
  window(0).seen = false;
  EXPECT_THAT(frames_in(2s), ElementsAre(0, 60));

  start<UnattendedMode>({{"fps", "60"}}, WindowRole::wallpaper);
  run_for(1s);
  EXPECT_THAT(frames_in(2s), ElementsAre(120, 120));
  desktop_.on_battery = true;
  start<UnattendedMode>({}, WindowRole::wallpaper);
  run_for(1s);
  EXPECT_THAT(frames_in(2s), ElementsAre(30, 30));
}

TEST_F(Loop, NoFrameWaitsForTheBackground) {
  for (const Nanos job_time : {Nanos(300ms), Nanos(1500ms), Nanos(5s)}) {
    backend_.job_time = 0s;
    start<KioskMode>({{"scene", "matrix,bounce,space"}, {"cycle", "2s"}});
    run_for(1ms);
    backend_.job_time = job_time;
    std::set<const SceneType*> shown;
    for (int second = 0; second < 12; ++second) {
      EXPECT_THAT(frames_in(1s), ElementsAre(60));
      shown.insert(run_->first_composition().scenes().shown_look().type);
    }
    EXPECT_GE(shown.size(), job_time < 2s ? 3U : 2U);
  }
}

TEST_F(Loop, NoFrameWaitsForACaption) {
  lull::Run& run = start<KioskMode>();
  run_for(1s);
  const std::uint64_t bare = window().frames.back().hash;
  run.set_paused(true);
  run.apply({.given = {{"seed", "a"}, {"caption", "Hello"}}});
  run_for(100ms);
  const std::uint64_t hello = window().frames.back().hash;
  EXPECT_NE(hello, bare);

  backend_.job_time = 500ms;
  run.apply({.given = {{"seed", "a"}, {"caption", "Goodbye"}}});
  run_for(100ms);
  EXPECT_EQ(window().frames.back().hash, hello) << "the old one stays meanwhile";
  run_for(500ms);
  EXPECT_NE(window().frames.back().hash, hello);
}

TEST_F(Loop, TheRunStartsWithItsFirstFrameAndIsBlackUntilThen) {
  backend_.job_time = 3s;
  start<KioskMode>({{"exit-after", "1s"}});
  run_for(2999ms);
  EXPECT_LT(shown_time(), 0);
  run_for(2ms);
  EXPECT_EQ(shown_time(), 0);
  EXPECT_TRUE(run_for(990ms));
  EXPECT_FALSE(run_for(20ms));
}

TEST_F(Loop, BlackComesAtOnceAndTheSceneAsSoonAsItIsMadeAtAnyRate) {
  backend_.job_time = 30ms;
  start<KioskMode>({{"fps", "1"}});
  run_for(1ms);
  EXPECT_EQ(window().frames.size(), 1U);
  run_for(30ms);
  EXPECT_EQ(shown_time(), 0);
}

TEST_F(Loop, ASeekShowsNothingOnTheWay) {
  backend_.job_time = 50ms;
  start<KioskMode>().seek(Ticks{150} * ticks_per_second);
  run_for(1s);
  const auto first = std::ranges::find_if(
      window().frames, [](const auto& frame) { return Stopwatch::reading(frame) >= 0; });
  ASSERT_NE(first, window().frames.end());
  EXPECT_EQ(Stopwatch::reading(*first), 150);
}

TEST_F(Loop, ASeekPlaysNoTurnThatIsOver) {
  const Settings settings{{"scene", "faulty,stopwatch"}, {"cycle", "1h"}, {"faulty.in", "skip"}};
  const Ticks far = Ticks{701 * 3600 + 100} * ticks_per_second;
  start<KioskMode>(settings).seek(far);
  run_for(10ms);
  EXPECT_EQ(shown_time(), 100);
  EXPECT_THAT(take_printed(), ElementsAre());

  OfflineRun offline({schema_, {.given = settings}, {}, assets_.tools()});
  EXPECT_NO_THROW(offline.seek_to(far));
  EXPECT_EQ(offline.composition().scenes().ticks(), far);
}

TEST_F(Loop, APluggedInMonitorGetsARunAndTheFirstCarriesOn) {
  backend_.plugged_in = {left_};
  start<KioskMode>();
  run_for(5s);
  plug_in({left_, right_});
  EXPECT_NEAR(shown_time(0), 5, 0.1);
  EXPECT_NEAR(shown_time(1), 0.05, 0.05);
  plug_in({right_});
  EXPECT_THAT(frames_in(1s), ElementsAre(60));
}

TEST_F(Loop, AMirrorJoinsTheRunUnlessItNeedsAnotherScale) {
  const FakeMonitor twin{rect_at({left_.bounds.width, 0}, left_.bounds.size())};
  const FakeMonitor large{{0, 1000, 2 * left_.bounds.width, 2 * left_.bounds.height}};
  backend_.plugged_in = {left_};
  start<KioskMode>({{"displays", "mirror"}});
  run_for(5s);
  plug_in({left_, twin});
  EXPECT_NEAR(shown_time(0), 5, 0.1);
  EXPECT_NEAR(shown_time(0), shown_time(1), 0.02);
  plug_in({left_, large});
  EXPECT_LT(shown_time(0), 0.1);
  EXPECT_NEAR(shown_time(0), shown_time(1), 0.02);
}

TEST_F(Loop, ScenesThatStartAgainForAnotherScaleStartWhereTheFlagSaid) {
  backend_.plugged_in = {left_};
  start<KioskMode>({{"displays", "mirror"}}).start_at(Ticks{100} * ticks_per_second);
  run_for(1s);
  plug_in({left_, {{0, 1000, 2 * left_.bounds.width, 2 * left_.bounds.height}}});
  EXPECT_NEAR(shown_time(0), 100, 0.1);
}

TEST_F(Loop, MirrorsOfUnlikeRatesEachShowEvenSteps) {
  backend_.plugged_in = {{{0, 0, 320, 200}, {60, {}}}, {{320, 0, 320, 200}, {144, {}}}};
  start<KioskMode>({{"displays", "mirror"}});
  run_for(1s);
  frames_in(1s);
  for (const FakeWindow* each : backend_.windows) {
    const auto step = [&](std::size_t i) {
      return Stopwatch::reading(each->frames.at(i + 1)) - Stopwatch::reading(each->frames[i]);
    };
    for (std::size_t i = 1; i < 50; ++i) EXPECT_NEAR(step(i), step(0), 1e-4) << i;
  }
}

TEST_F(Loop, EachMonitorHasARunOfItsOwnAndPrimaryLeavesTheOthersBlack) {
  backend_.plugged_in = {{{0, 0, 320, 200}}, {{320, 0, 320, 200}}};
  const auto show_the_same = [&](const char* displays) {
    start<KioskMode>({{"scene", "bounce"}, {"displays", displays}});
    run_for(1s);
    return window(0).frames.back().hash == window(1).frames.back().hash;
  };
  EXPECT_FALSE(show_the_same("each"));
  EXPECT_TRUE(show_the_same("mirror"));
  start<KioskMode>({{"displays", "primary"}});
  run_for(1s);
  EXPECT_GT(shown_time(0), 0);
  EXPECT_LT(shown_time(1), 0);
}

TEST_F(Loop, ASaverWaitsForItsLastMonitorToReturn) {
  start<SaverMode>();
  run_for(1s);
  window().seen = false;
  plug_in({});
  EXPECT_TRUE(run_for(1h));
  plug_in({right_});
  EXPECT_THAT(frames_in(1s), ElementsAre(60));
  EXPECT_FALSE(press(Key::space));
}

TEST_F(Loop, ASceneThatThrowsIsReplacedAndTheRunGoesOn) {
  for (const std::string call : {"create", "adapt", "tick", "skip", "steer", "draw"}) {
    start<KioskMode>({{"scene", "faulty"}, {"faulty.in", call}});
    run_for(100ms);
    if (call == "adapt") window().pixels = {100, 100};
    if (call == "skip") run_->seek(Ticks{5} * ticks_per_second);
    run_for(100ms);
    EXPECT_EQ(run_->first_composition().scenes().type().name(), "stopwatch") << call;
    const double before = shown_time();
    EXPECT_THAT(frames_in(1s), ElementsAre(60)) << call;
    EXPECT_NEAR(shown_time() - before, 1, 0.02) << call;
  }
}

TEST_F(Loop, AFaultIsToldOnceAndPassedOnWhereNobodyListens) {
  const SceneContext context{.settings = {{"faulty.in", "tick"}}};
  const Playlist playlist{
      {{&schema_.catalog().named("faulty")}, {&schema_.catalog().named("stopwatch")}}, 240};
  std::vector<std::string> told;
  SceneManager live(playlist, 1, context,
                    {schema_.catalog(), assets_.tools(), inline_background(),
                     [&](const std::string& error) { told.push_back(error); }});
  live.advance(2000, true);
  EXPECT_THAT(told, ElementsAre("the faulty scene failed: no tick; carrying on without it"));

  SceneManager offline(playlist, 1, context,
                       {schema_.catalog(), assets_.tools(), inline_background()});
  EXPECT_THROW(offline.advance(1, true), std::runtime_error);
}

TEST_F(Loop, AFrameKeepsItsSpritesIfTheSceneThrowsBeforeItIsPresented) {
  SceneManager scenes(
      {{{&schema_.catalog().named("faulty")}}}, 1, {.settings = {{"faulty.in", "describe"}}},
      {schema_.catalog(), assets_.tools(), inline_background(), [](const std::string&) {}});
  DrawList list;
  list.clear({10, 10});
  scenes.draw(list, {});
  const Bitmap before = paint_whole(list);
  scenes.describe({});
  EXPECT_EQ(scenes.type().name(), "stopwatch");
  EXPECT_TRUE(std::ranges::equal(paint_whole(list).cells(), before.cells()));
}

TEST_F(Loop, WhenEverySceneThrowsTheScreenIsBlack) {
  Catalog only_faulty;
  only_faulty.add(schema_.catalog().named("faulty"));
  SceneManager scenes(
      {{{&only_faulty.named("faulty")}}}, 1, {.settings = {{"faulty.in", "draw"}}},
      {only_faulty, assets_.tools(), inline_background(), [](const std::string&) {}});
  for (int frame = 0; frame < 2; ++frame) {
    DrawList list;
    list.clear({10, 10});
    ASSERT_TRUE(scenes.collect());
    scenes.draw(list, {});
    EXPECT_EQ(list.background(), premultiplied(black));
    EXPECT_TRUE(list.items().empty());
  }
}

}  // namespace
}  // namespace lull::test

// Monitors with looks of their own, and a kiosk among people, on the fake backend.

#include "tests/support/loop_rig.hpp"

namespace lull::test {
namespace {

using testing::ElementsAre;

class TwoScreens : public LoopRig {
 protected:
  TwoScreens() {
    backend_.plugged_in = {{.name = "Till"}, {.bounds = {320, 0, 320, 200}, .name = "TV"}};
  }

  void start_with(const std::string& text) {
    start_kiosk(folder_.write("lull.toml", text));
    run_for(200ms);
  }
  std::vector<std::string> covered() const {
    std::vector<std::string> names(backend_.windows.size());
    std::ranges::transform(backend_.windows, names.begin(),
                           [](FakeWindow* one) { return one->monitor.name; });
    std::ranges::sort(names);
    return names;
  }
  void plug_in(std::vector<FakeMonitor> monitors) {
    backend_.plugged_in = std::move(monitors);
    send({Event::Type::monitors_changed});
    run_for(1100ms);
  }
  bool is_white(std::size_t index) {
    return window(index).frames.back().background == premultiplied(white);
  }

  static constexpr const char* white_tv =
      "[[monitor]]\nname = 'TV'\nscene = 'bounce'\nbounce.background = '#fff'\n";
  static constexpr const char* free_till = "[[monitor]]\nname = 'Till'\nleave-alone = true\n";
};

TEST_F(TwoScreens, AMonitorWithItsOwnLookShowsItHoweverTheyAreArranged) {
  for (const std::string displays : {"each", "mirror", "span", "primary"}) {
    start_with("displays = '" + displays + "'\n" + white_tv);
    EXPECT_TRUE(is_white(1) && !is_white(0)) << displays;
    EXPECT_EQ(run_->first_composition().context().view.size, (Vec2{320, 200})) << displays;
  }
}

TEST_F(TwoScreens, TurnedMonitorsSpanSideBySide) {
  start_with("displays = 'span'\nrotate = 90");
  EXPECT_EQ(run_->first_composition().context().view.size, (Vec2{400, 320}));
  EXPECT_EQ(window(1).frames.back().canvas, (Size{320, 200}));
}

TEST_F(TwoScreens, TheTillIsNeverCoveredEvenWhileTheTvIsUnplugged) {
  start_with(free_till);
  EXPECT_THAT(covered(), ElementsAre("TV"));
  EXPECT_TRUE(backend_.needs.display_awake && !backend_.needs.keyboard);
  run_for(1100ms);
  EXPECT_THAT(claimed_, ElementsAre(desktop::job_of_cover_on("TV"), desktop::showing_kiosk_job));
  const std::vector<FakeMonitor> both = backend_.plugged_in;
  plug_in({both[0]});
  EXPECT_THAT(covered(), ElementsAre());
  // The till may lock again, by the desktop or by `lull watch`.
  EXPECT_FALSE(backend_.needs.display_awake || claimed_.contains(desktop::showing_kiosk_job));
  folder_.write("lull.toml", std::string(free_till) + white_tv);
  run_for(2s);
  plug_in(both);
  EXPECT_THAT(covered(), ElementsAre("TV"));
  EXPECT_TRUE(is_white(0));
}

TEST_F(TwoScreens, ASaverThatWouldCoverNothingCoversAll) {
  const auto alone = [](const std::string& name) {
    return Part("monitor[" + name + "]", {{"name", name}, {"leave-alone", "true"}});
  };
  start<UnattendedMode>();
  run_->apply({.parts = {alone("TV")}, .given = {{"seed", "a"}}});
  EXPECT_THAT(covered(), ElementsAre("Till"));
  run_->apply({.parts = {alone("TV"), alone("Till")}, .given = {{"seed", "a"}}});
  EXPECT_THAT(covered(), ElementsAre("TV", "Till"));
}

TEST_F(TwoScreens, ItMakesWayOnTheWindowsMonitorAndCarriesOnOnTheOther) {
  start_with("");
  run_for(5s);
  const FakeWindow* const tv = &window(1);
  claimed_.insert(desktop::job_of_window_on("Till"));
  run_for(1100ms);
  EXPECT_THAT(backend_.windows, ElementsAre(tv));
  EXPECT_GT(shown_time(), 6);
  claimed_.erase(desktop::job_of_window_on("Till"));
  run_for(1100ms);
  EXPECT_THAT(covered(), ElementsAre("TV", "Till"));
}

TEST_F(TwoScreens, AWindowThatIsLeftOpenGivesItsMonitorBack) {
  kiosk_runs_ = true;
  start_window({{"fps", "1"}});
  run_for(4min);
  EXPECT_THAT(claimed_, ElementsAre(desktop::job_of_window_on("Till")));
  move_to({5, 5});
  run_for(4min);
  EXPECT_THAT(claimed_, ElementsAre(desktop::job_of_window_on("Till")));
  run_for(62s);
  EXPECT_THAT(claimed_, ElementsAre());
}

TEST_F(TwoScreens, AKeyBrieflyShowsHowToLeaveOnEveryScreenUnlessThatIsOff) {
  for (const bool has_hint : {true, false}) {
    start_with(std::string("scene = 'bounce'\nreduced-motion = 'on'\nexit-hint = ") +
               (has_hint ? "true" : "false"));
    const std::uint64_t plain = window(1).frames.back().hash;
    press(letter('a'));
    run_for(1s);
    EXPECT_EQ(window(1).frames.back().hash != plain, has_hint);
    run_for(5s);
    EXPECT_EQ(window(1).frames.back().hash, plain);
  }
}

TEST_F(TwoScreens, TheDisplayGoesOffOnlyWhileAllAreOffAndNobodyIsThere) {
  const std::string night = "[[schedule]]\noff = true\n";
  for (const std::string& text : {night + "monitors = 'TV'", night + free_till}) {
    start_with(text);
    EXPECT_FALSE(backend_.needs.display_off) << text;
  }
  start_with(night);
  EXPECT_TRUE(backend_.needs.display_off);
  press(letter('a'));
  EXPECT_FALSE(backend_.needs.display_off);
  run_for(32s);
  EXPECT_TRUE(backend_.needs.display_off);
}

}  // namespace
}  // namespace lull::test

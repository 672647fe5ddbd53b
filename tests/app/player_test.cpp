// A person plays the shooter in a window, on the fake backend.

#include "engine/core/formatted.hpp"
#include "tests/support/facts.hpp"
#include "tests/support/loop_rig.hpp"
#include "tests/support/scratch_folder.hpp"

namespace lull::test {
namespace {

class Player : public LoopRig {
 protected:
  Player() { scores_folder_ = folder_.path; }
  ~Player() override { loop_.reset(); }

  void open(const Settings& flags = {}) {
    start_window(layered({{"scene", "space"}, {"fps", "10"}}, flags));
    run_for(1s);
  }
  bool plays() { return run_->first_composition().player().plays(); }
  Fact fact(std::string_view path) {
    return fact_in(run_->first_composition().scenes().describe({}), path);
  }
  std::int64_t count(std::string_view path) { return std::get<std::int64_t>(fact(path).value); }

  /// Gives the score.
  std::int64_t shoot_for(Nanos time) {
    press(Key::enter);
    backend_.held_controls = {.fire = true};
    run_for(time);
    const std::int64_t score = count("score");
    press(Key::enter);
    run_for(1s);
    return score;
  }
  void lose_a_game(const Settings& flags = {}) {
    open(layered({{"space.pace", "2.5"}, {"space.difficulty", "hard"}}, flags));
    press(Key::enter);
    backend_.held_controls = {{0, 0.2}};
    for (int step = 0; step < 600 && plays(); ++step) run_for(200ms);
  }
  std::string kept() const { return read_file(folder_.path / "space-best-score.txt", 1); }

  ScratchFolder folder_;
};

TEST_F(Player, EnterStartsAFreshGameEvenFromAPauseAndHandsItBack) {
  open();
  run_for(5s);
  EXPECT_GT(count("score"), 0);
  press(letter('p'));
  press(Key::enter);
  backend_.held_controls = {{-1, 0}};
  run_for(3s);
  EXPECT_EQ(count("score"), 0);
  EXPECT_EQ(count("enemies"), 25);
  EXPECT_EQ(fact("hero_x"), (Fact{"hero_x", 49.5}));
  EXPECT_TRUE(backend_.needs.controllers);
  press(Key::enter);
  run_for(1s);
  EXPECT_EQ(fact("pilot"), (Fact{"pilot", std::string("autopilot"), "Pilot"}));
}

TEST_F(Player, TheAutopilotReturnsAfterHalfAMinuteWithoutInput) {
  open({{"space.pace", "0.4"}});
  press(Key::enter);
  run_for(5s);
  backend_.held_controls = {{1, 0}};
  run_for(1s);
  backend_.held_controls = {};
  run_for(29s);
  EXPECT_TRUE(plays());
  run_for(2s);
  EXPECT_FALSE(plays());
  EXPECT_EQ(count("lives"), 3);
}

TEST_F(Player, TheAutopilotReturnsWhenTheGameIsOver) {
  lose_a_game();
  EXPECT_FALSE(plays());
  EXPECT_EQ(count("lives"), 0);
  run_for(6s);
  EXPECT_GT(count("score"), 0);
}

TEST_F(Player, APlaylistLeavesTimeToPlayAgain) {
  lose_a_game({{"scene", "space,bounce"}, {"cycle", "5s"}});
  run_for(3s);
  press(Key::enter);
  EXPECT_TRUE(plays());
}

const Input left_in_france{.type = Input::Type::key_pressed, .key = letter('q'), .steers = true};

TEST_F(Player, DodgingJustTooLateDoesNotQuit) {
  lose_a_game();
  EXPECT_TRUE(send(left_in_france));
  run_for(4s);
  EXPECT_FALSE(send(left_in_france));
}

TEST_F(Player, AKeyThatSteersDoesNothingElseDuringAGame) {
  open();
  press(Key::enter);
  EXPECT_TRUE(send(left_in_france));
  press(Key::enter);
  EXPECT_FALSE(send(left_in_france));
}

TEST_F(Player, OnlyTheirOwnBestIsKeptFromRunToRun) {
  open();
  run_for(10s);
  const std::int64_t best = shoot_for(4s);
  EXPECT_EQ(kept(), formatted("{}\n", best));
  open();
  EXPECT_THAT(shoot_for(1s), testing::AllOf(testing::Gt(0), testing::Lt(best)));
  EXPECT_EQ(kept(), formatted("{}\n", best));
}

TEST_F(Player, QuittingInTheMiddleOfAGameKeepsItsScore) {
  open();
  press(Key::enter);
  backend_.held_controls = {.fire = true};
  run_for(2s);
  const std::int64_t score = count("score");
  loop_.reset();
  backend_.finish_what_must();
  EXPECT_EQ(kept(), formatted("{}\n", score));
}

TEST_F(Player, AScoreFileFromAnEditorIsReadAndASpoiltOneStartsAgain) {
  folder_.write("space-best-score.txt", "\xEF\xBB\xBF 90000\r\n");
  open();
  shoot_for(1s);
  EXPECT_THAT(kept(), testing::HasSubstr("90000"));
  folder_.write("space-best-score.txt", "lots");
  open();
  const std::int64_t score = shoot_for(1s);
  EXPECT_EQ(kept(), formatted("{}\n", score));
}

}  // namespace
}  // namespace lull::test

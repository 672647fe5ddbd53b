// A person at the controls of a playable scene.
#pragma once

#include <optional>
#include <utility>

#include "engine/scene/scene.hpp"

namespace lull {

class Player {
 public:
  static constexpr Ticks patience = Ticks{30} * ticks_per_second;

  /// Gives them a fresh game, as `Scene::start_game`. They lose the controls when it is over, or
  /// once they have left them alone for the `patience`.
  void start_game(std::int64_t best_score) {
    *this = {};
    best_to_start_with_ = best_score;
    plays_ = true;
  }
  void hand_back() { plays_ = false; }
  bool plays() const { return plays_; }
  bool is_in_a_game() const { return plays_ && !best_to_start_with_; }
  void steer(const Controls& controls) { controls_ = controls; }
  /// Of their last game, as far as they played it.
  const Outcome& outcome() const { return outcome_; }

  /// Before a frame's ticks.
  void control(Scene& scene) {
    if (plays_ && best_to_start_with_)
      scene.start_game(*std::exchange(best_to_start_with_, std::nullopt));
    scene.steer(plays_ ? std::optional(controls_) : std::nullopt);
  }

  /// After them, in a game.
  void follow(const Scene& scene, Ticks ticks) {
    outcome_ = scene.outcome();
    idle_ = controls_ == Controls{} ? idle_ + ticks : 0;
    if (outcome_.is_over || idle_ >= patience) hand_back();
  }

 private:
  std::optional<std::int64_t> best_to_start_with_;  ///< until the game has started
  bool plays_ = false;
  Controls controls_;
  Ticks idle_ = 0;
  Outcome outcome_;
};

}  // namespace lull

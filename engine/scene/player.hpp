// Passes a person's controls to a playable scene, and decides when the scene plays itself again.
#pragma once

#include <utility>

#include "engine/scene/scene_manager.hpp"

namespace lull {

class Player {
 public:
  static constexpr Ticks idle_timeout = Ticks{30} * ticks_per_second;

  explicit Player(SceneManager& scenes) : scenes_(&scenes) {}

  /// Starts a fresh game in the current scene. The player loses the controls when the game is over,
  /// when the scene is replaced, and after leaving them alone for the `idle_timeout`.
  void start_game(std::int64_t best_score) {
    *this = Player(*scenes_);
    best_to_start_with_ = best_score;
    played_scene_ = scenes_->scenes_started();
  }
  void hand_back() { played_scene_.reset(); }
  bool plays() const { return played_scene_ == scenes_->scenes_started(); }
  void steer(const Controls& controls) { controls_ = controls; }
  /// The result of the last game, up to when the player lost the controls.
  const Outcome& outcome() const { return outcome_; }

  /// Like `SceneManager::advance`, but first gives the player's controls to the scene.
  void advance(Ticks ticks, bool audible) {
    const bool steers = plays() && !scenes_->is_loading();
    scenes_->use_shown_scene([this, steers](Scene& scene) {
      if (steers && best_to_start_with_) scene.start_game(*std::exchange(best_to_start_with_, {}));
      scene.steer(steers ? std::optional(controls_) : std::nullopt);
    });
    if (!plays()) return scenes_->advance(ticks, audible);
    for (Ticks i = 0; i < ticks; ++i) {
      // Keep resetting the scene's time in the playlist, so that the next scene can't cut in.
      scenes_->turns().begin(scenes_->turns().current());
      scenes_->advance(1, audible);
    }
    if (best_to_start_with_) return;
    scenes_->use_shown_scene([this](const Scene& scene) { outcome_ = scene.outcome(); });
    idle_ = controls_ == Controls{} ? idle_ + ticks : 0;
    if (outcome_.is_over || idle_ >= idle_timeout) hand_back();
  }

 private:
  SceneManager* scenes_;
  std::optional<std::int64_t> played_scene_;        ///< `scenes_started` when the game began
  std::optional<std::int64_t> best_to_start_with_;  ///< empty once the game has started
  Controls controls_;
  Ticks idle_ = 0;
  Outcome outcome_;
};

}  // namespace lull

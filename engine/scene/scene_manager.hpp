// Plays a playlist: it makes the scene of each turn, and hands it to the crossfade once it is
// loaded. Until then, the previous scene stays on screen.
#pragma once

#include "engine/scene/crossfade.hpp"
#include "engine/scene/failed_scenes.hpp"

namespace lull {

/// What is needed to make scenes. Each part must outlive the work in the background.
struct SceneServices {
  std::reference_wrapper<const Catalog> catalog;
  Toolbox tools;
  Background& background;  ///< where scenes are made, adapted and skipped
  FailedScenes::Warn warn{};
};

class SceneManager {
 public:
  SceneManager(Playlist playlist, Seed seed, SceneContext context, SceneServices services);

  void restart(Playlist playlist, Seed seed);
  /// Changes the scenes' context. That takes effect with the next `catch_up`.
  void adapt(const SceneContext& context);
  /// The current scene continues if the new playlist has the same scene from the same preset.
  void set_playlist(const Playlist& playlist);
  /// Makes the current scene again from a new catalog, which must have every name of the old one.
  /// The old scene stays on screen until the new one has loaded without an error.
  void reload(const Catalog& catalog);

  /// Ends the current turn at once.
  void next() { go_to_turn(turns_.current() + 1); }
  /// Skips to the next turn of the look at that index in the playlist, unless it is current.
  void go_to(std::size_t index);

  /// Advances by the ticks of one frame.
  void advance(Ticks ticks, bool audible);
  /// Jumps ahead. There may be nothing to draw until the background has finished.
  void skip(Ticks ticks);
  /// Returns how many ticks of a jump need no work, because they belong to turns that nobody sees.
  Ticks ticks_passed_over(Ticks jump) const;
  /// Calls `Scene::loop`. Returns false if a fade or the end of the turn would interrupt the loop.
  bool loop(double ticks);

  /// Takes in what the background has finished. Returns true if there is a picture to draw.
  bool collect();
  /// Has the background bring the scenes up to date. They can't be drawn meanwhile, so the best
  /// time is just after a frame.
  void catch_up();
  /// Has the background make the next scene, if its turn is near.
  void prepare_next();

  void draw(DrawList& list, const Frame& frame);
  /// Calls `work` with the scene on screen, unless the background is working on that scene.
  void use_shown_scene(const std::function<void(Scene&)>& work);
  Facts describe(const Frame& frame);
  /// Returns `Scene::rest_s`, limited to the end of the turn. It is 0 during a fade.
  double rest_s() const;
  /// Returns the current scene's `Scene::error`.
  std::string error() const;

  /// The current scene is the one whose turn it is, even if it is still loading.
  const SceneType& type() const { return current().type(); }
  bool is_loading() const { return loading_ != nullptr; }
  /// Grows each time that the current scene is replaced.
  std::int64_t scenes_started() const { return scenes_started_; }
  const Look& shown_look() const { return crossfade_.shown->look(); }
  const Crossfade& crossfade() const { return crossfade_; }
  const FailedScenes& failed() const { return failed_; }
  Turns& turns() { return turns_; }
  /// The ticks since the run began, over all turns.
  Ticks ticks() const { return ticks_; }

 private:
  using Slot = std::unique_ptr<SceneSlot>;

  SceneSlot& current() const { return loading_ ? *loading_ : *crossfade_.shown; }
  Slot make(std::int64_t turn, Ticks ticks_until_start = 0);
  void start(Slot slot, bool fades);
  void begin_turn(std::int64_t turn, bool fades);
  void go_to_turn(std::int64_t turn);
  void show_loading_scene();
  void count(Ticks ticks);
  /// Calls `work` with each slot that there is, then replaces those whose scene has thrown.
  template <typename Work>
  void for_each_slot(Work work);
  void replace_failed_scenes();

  SceneContext context_;
  SceneServices services_;
  Turns turns_;
  FailedScenes failed_;
  Crossfade crossfade_;
  Slot loading_;  ///< the current turn's scene, until it can be shown
  Slot next_;     ///< the next turn's scene, made ahead of time
  bool loading_scene_fades_ = false;
  std::int64_t scenes_started_ = 0;
  Ticks ticks_ = 0;
};

}  // namespace lull

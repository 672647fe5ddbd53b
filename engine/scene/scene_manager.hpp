// Plays a playlist. When an entry's turn comes, its scene is loaded on a background thread and then
// faded in. Until then, the previous scene stays on screen.
#pragma once

#include "engine/core/math.hpp"
#include "engine/scene/failed_scenes.hpp"
#include "engine/scene/scene_slot.hpp"

namespace lull {

/// The scene on show, and the one before it while that fades out.
class Crossfade {
 public:
  static constexpr Ticks length = Ticks{ticks_per_second} * 3 / 2;

  void show(std::unique_ptr<SceneSlot> slot, bool fades) {
    fading = fades ? std::move(shown) : nullptr;
    shown = std::move(slot);
    ticks_ = 0;
  }

  void add_ticks(Ticks ticks) {
    ticks_ += ticks;
    if (ticks_ >= length) fading.reset();
  }

  /// How far the scene on show has faded in, from 0 to 1.
  double progress(const Frame& frame) const {
    return fading ? smoothstep(0, length, static_cast<double>(ticks_) - frame.lag) : 1;
  }

  /// Draws both scenes. One that has failed, or is busy in the background, is drawn as black.
  void draw(DrawList& list, const Frame& frame) const {
    const auto draw_slot = [&](SceneSlot& slot) {
      const DrawList::Mark start = list.mark();
      if (slot.use([&](const Scene& scene) { scene.draw(list, frame); })) return;
      list.rewind(start);
      list.set_background(black);
    };
    if (!fading) return draw_slot(*shown);
    draw_slot(*fading);
    const DrawList::Mix mix(list, progress(frame));
    draw_slot(*shown);
  }

  std::unique_ptr<SceneSlot> shown;   ///< never null after the first `show`
  std::unique_ptr<SceneSlot> fading;  ///< null outside a fade

 private:
  Ticks ticks_ = 0;
};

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
  /// Skips ahead to the playlist's entry at `index`, unless that entry is current or missing.
  void go_to(std::size_t index);

  /// Advances by the ticks of one frame.
  void advance(Ticks ticks, bool audible);
  /// Jumps ahead. There may be nothing to draw until the work in the background has finished.
  void skip(Ticks ticks);
  /// Returns how many ticks of a jump need no work, because they belong to turns that nobody sees.
  Ticks ticks_passed_over(Ticks jump) const;
  /// Calls `Scene::loop`. Returns false if a fade or the end of the turn would interrupt the loop.
  bool loop(double ticks);

  /// Takes back the scenes whose background work is done. Returns true if a frame can be drawn.
  bool collect();
  /// Whether the scene said at the last `collect` that a better picture is on its way.
  bool shows_stand_in() const { return shows_stand_in_; }
  /// Starts background work that applies pending changes and ticks to the scenes. They can't be
  /// drawn meanwhile, so call this just after a frame.
  void catch_up();
  /// Starts loading the next scene in the background, if its turn is near.
  void prepare_next();

  void draw(DrawList& list, const Frame& frame);
  /// Calls `work` with the scene on screen, unless the background is working on that scene.
  void use_shown_scene(const std::function<void(Scene&)>& work);
  Facts describe(const Frame& frame);
  /// Seconds for which the picture won't change, at most to the end of the turn. 0 during a fade.
  double rest_s() const;
  /// Returns the current scene's `Scene::error`.
  std::string error() const;

  /// The current scene is the one whose turn it is, even if it is still loading.
  const SceneType& type() const { return current().type(); }
  bool is_loading() const { return loading_ != nullptr; }
  /// Grows with each new turn, reload or retry, but not when a scene that threw is replaced.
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
  void add_ticks(Ticks ticks);
  /// Calls `work` with each slot. If its scene has thrown, the slot is replaced or emptied.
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
  bool shows_stand_in_ = false;
  std::int64_t scenes_started_ = 0;
  Ticks ticks_ = 0;
};

}  // namespace lull

// Holds a scene, and moves its slow work to a background thread: making the scene, applying new
// settings, and skipping far ahead.
//
// During such work only that thread may use the scene. The slot notes the changes and ticks that
// the scene misses and applies them later, so the result is the same however long the work takes.
#pragma once

#include "engine/scene/playlist.hpp"

namespace lull {

/// If the scene throws, the slot drops it and keeps the exception.
class SceneSlot {
 public:
  /// Starts to make the scene.
  SceneSlot(Look look, Seed seed, const SceneContext& context, Rounds rounds, const Toolbox& tools,
            Background& background);

  const Look& look() const { return look_; }
  const SceneType& type() const { return *look_.type; }
  /// Null while a background thread is working on the scene, and after the scene has thrown.
  const Scene* scene() const { return scene_.get(); }
  const std::exception_ptr& failure() const { return failure_; }

  /// Calls `work` with the scene. Returns false if the scene is unavailable, or if `work` throws.
  template <typename Work>
  bool use(Work work) {
    if (scene_) catching([&] { work(*scene_); });
    return scene_ != nullptr;
  }

  /// Takes the scene back if the background has finished with it.
  void collect();
  /// Hands the scene to the background if it has missed a change, or many ticks.
  void catch_up();

  /// Changes the scene's context. That takes effect with the next `catch_up`.
  void adapt(const SceneContext& context);
  /// Switches to another playlist entry of the same scene, and applies any changed settings.
  void adapt(const SceneContext& context, const Look& look);
  /// Skips at once if the ticks are few and the scene is available, or else at the next `catch_up`.
  void skip(Ticks ticks);
  /// Like `skip(1)`, but with the scene's sounds.
  void tick();

 private:
  template <typename Work>
  void catching(Work work) {
    try {
      work();
    } catch (const std::exception&) {
      failure_ = std::current_exception();
      scene_.reset();
    }
  }

  SceneContext own_version_of(SceneContext context) const;

  Look look_;
  Rounds rounds_;
  Background* background_;
  std::unique_ptr<Scene> scene_;
  Job<std::unique_ptr<Scene>> job_;
  std::exception_ptr failure_;
  std::optional<SceneContext> missed_context_;
  Ticks missed_ticks_ = 0;
};

}  // namespace lull

// A scene whose slow work happens in the background: making it, following a change, and long jumps.
//
// The scene goes away for such work and comes back after it. Meanwhile the slot notes the changes
// and ticks that it has missed, so the run is the same however long the work takes.
#pragma once

#include <mutex>

#include "engine/core/background.hpp"
#include "engine/scene/playlist.hpp"

namespace lull {

/// Each method passes on what the scene throws.
class SceneSlot {
 public:
  /// Starts to make the scene, unless the slot has gone by the time that `making` is free. So a
  /// scene that takes longer to make than its turn lasts does not pile up work.
  SceneSlot(Look look, Seed seed, const SceneContext& context, Rounds rounds, Art& art,
            Background& background);

  /// Has the background destroy the scene, which may have to wait for work of its own.
  ~SceneSlot();
  SceneSlot(const SceneSlot&) = delete;
  SceneSlot& operator=(const SceneSlot&) = delete;

  const Look& look() const { return look_; }
  const SceneType& type() const { return *look_.type; }
  /// None while it is away.
  Scene* scene() const { return scene_.get(); }

  /// Takes the scene back if its work is done.
  void collect();
  /// Sends the scene away if it has missed a change, or many ticks.
  void catch_up();

  /// Takes effect with the next `catch_up`.
  void adapt(const SceneContext& context);
  /// The same, with another look of its scene.
  void adapt(const SceneContext& context, const Look& look);
  /// The same, unless the ticks are few and the scene is here.
  void skip(Ticks ticks);
  /// With its sounds.
  void tick();

 private:
  SceneContext own_version_of(SceneContext context) const;

  Look look_;
  Rounds rounds_;
  Background* background_;
  std::unique_ptr<Scene> scene_;
  Job<std::unique_ptr<Scene>> away_;
  std::optional<SceneContext> missed_context_;
  Ticks missed_ticks_ = 0;
};

}  // namespace lull

// All that appears on one screen: the playlist's scenes, the words over them, and the dimming.
// A window, a monitor of the saver and an exported file each have one.
#pragma once

#include "app/composition/captions.hpp"
#include "engine/scene/scene_manager.hpp"

namespace lull {

/// A seed that is easy to read out and type, different each time.
std::string pick_seed();

/// `variation` gives other runs from the same text, for further monitors.
Seed seed_from(std::string_view text, int variation = 0);

class Composition {
 public:
  Composition(const SceneContext& context, Art& art, int variation = 0);

  /// A new seed starts the run again; everything else carries on.
  void adapt(const SceneContext& context);
  void restart();
  /// Someone is there: the time until dimming starts again.
  void wake() { awake_at_ = scenes_.ticks(); }

  void draw(DrawList& list, const Frame& frame, std::time_t now);

  const SceneContext& context() const { return context_; }
  const General& general() const { return general_; }
  SceneManager& scenes() { return scenes_; }
  const SceneManager& scenes() const { return scenes_; }

 private:
  SceneManager first_frame() const;

  Art* art_;
  int variation_;
  SceneContext context_;
  General general_;
  SceneManager scenes_;
  Captions captions_;
  Ticks awake_at_ = 0;
};

}  // namespace lull

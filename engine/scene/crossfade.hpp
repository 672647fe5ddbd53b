// The scene on show, and the one before it while that fades out.
#pragma once

#include "engine/core/math.hpp"
#include "engine/scene/scene_slot.hpp"

namespace lull {

class Crossfade {
 public:
  static constexpr Ticks length = Ticks{ticks_per_second} * 3 / 2;

  void show(std::unique_ptr<SceneSlot> slot, bool fades) {
    fading = fades ? std::move(shown) : nullptr;
    shown = std::move(slot);
    ticks_ = 0;
  }

  void count(Ticks ticks) {
    ticks_ += ticks;
    if (ticks_ >= length) fading.reset();
  }

  /// How far the scene on show has faded in, from 0 to 1.
  double progress(const Frame& frame) const {
    return fading ? smoothstep(0, length, static_cast<double>(ticks_) - frame.lag) : 1;
  }

  /// A slot whose scene is not available is drawn as black.
  void draw(DrawList& list, const Frame& frame) const {
    const auto draw_slot = [&](SceneSlot& slot, double opacity) {
      const DrawList::Layer layer(list, opacity);
      const DrawList::Mark start = list.mark();
      if (slot.use([&](const Scene& scene) { scene.draw(list, frame); })) return;
      list.rewind(start);
      list.add_background(black);
    };
    if (fading) draw_slot(*fading, 1 - progress(frame));
    draw_slot(*shown, progress(frame));
  }

  std::unique_ptr<SceneSlot> shown;   ///< never null after the first `show`
  std::unique_ptr<SceneSlot> fading;  ///< null outside a fade

 private:
  Ticks ticks_ = 0;
};

}  // namespace lull

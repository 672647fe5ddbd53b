// Renders pictures of a run at exact moments, with no display and no real time.
#pragma once

#include "app/composition/composition.hpp"
#include "app/paint/cpu_painter.hpp"

namespace lull {

/// Skips ahead, with a progress bar if that takes long.
void seek(SceneManager& scenes, Ticks ticks);

/// The services' background must be inline.
class FrameRenderer {
 public:
  FrameRenderer(const RunSettings& settings, const SceneServices& services, Ticks start,
                bool transparent);

  /// Makes that frame the same as the first, if the run can. Call it before any is rendered.
  bool loop(std::int64_t frame, int fps);

  /// The picture `frame` ÷ `fps` seconds after the start. Frames must not go backwards.
  const Bitmap& render(std::int64_t frame, int fps);

 private:
  CpuPainter painter_;
  Composition composition_;
  Ticks start_;
  bool transparent_;
  DrawList list_;

  Bitmap picture_;
};

}  // namespace lull

// Renders pictures of a run at exact moments.
#pragma once

#include "app/export/offline_run.hpp"
#include "app/paint/cpu_painter.hpp"

namespace lull {

class FrameRenderer {
 public:
  FrameRenderer(const OfflineSetup& setup, Ticks start, bool transparent)
      : run_(setup), start_(start), transparent_(transparent) {}

  /// Makes that frame the same as the first, if the run can. Call it before any is rendered.
  bool loop(std::int64_t frame, int fps);

  /// The picture `frame` ÷ `fps` seconds after the start. Frames must not go backwards.
  const Bitmap& render(std::int64_t frame, int fps);

 private:
  CpuPainter painter_;
  OfflineRun run_;
  Ticks start_;
  bool transparent_;
  DrawList list_;

  Bitmap picture_;
};

}  // namespace lull

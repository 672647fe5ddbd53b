// Renders the frames of an exported picture or clip, each at an exact time, without a display.
#pragma once

#include "app/export/offline_run.hpp"
#include "app/paint/cpu_painter.hpp"

namespace lull {

class FrameRenderer {
 public:
  FrameRenderer(const OfflineSetup& setup, Ticks start, bool transparent)
      : run_(setup), start_(start), transparent_(transparent) {}

  /// Asks the scene to loop, so that frame number `frame` equals the first. Returns false if the
  /// scene can't, or if the schedule changes before then. Call it before `render`.
  bool loop(std::int64_t frame, int fps) {
    run_.seek_to(start_);
    const Ticks whole_ticks = frame * ticks_per_second / fps + 1;
    return run_.steady_ticks(whole_ticks) == whole_ticks &&
           run_.composition().loop(static_cast<double>(frame * ticks_per_second) / fps);
  }

  /// Renders the moment `frame` ÷ `fps` seconds after the start. Frames must not go backwards.
  const Bitmap& render(std::int64_t frame, int fps) {
    const std::int64_t ticks_times_fps = frame * ticks_per_second;
    const Ticks ticks = (ticks_times_fps + fps - 1) / fps;
    run_.seek_to(start_ + ticks);

    Composition& composition = run_.composition();
    list_.clear(composition.context().view.pixels());
    composition.draw(list_, {.lag = static_cast<double>(ticks * fps - ticks_times_fps) / fps},
                     run_.time());
    if (transparent_) list_.remove_background();
    painter_.paint(list_, picture_);
    return picture_;
  }

 private:
  CpuPainter painter_;
  OfflineRun run_;
  Ticks start_;
  bool transparent_;
  DrawList list_;
  Bitmap picture_;
};

}  // namespace lull

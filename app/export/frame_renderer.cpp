#include "app/export/frame_renderer.hpp"

namespace lull {

bool FrameRenderer::loop(std::int64_t frame, int fps) {
  run_.seek_to(start_);
  const Ticks whole_ticks = frame * ticks_per_second / fps + 1;
  return run_.steady_ticks(whole_ticks) == whole_ticks &&
         run_.composition().loop(static_cast<double>(frame * ticks_per_second) / fps);
}

const Bitmap& FrameRenderer::render(std::int64_t frame, int fps) {
  const std::int64_t fine = frame * ticks_per_second;
  const Ticks ticks = (fine + fps - 1) / fps;
  run_.seek_to(start_ + ticks);

  Composition& composition = run_.composition();
  list_.clear(composition.context().view.pixels());
  composition.draw(list_, {.lag = static_cast<double>(ticks * fps - fine) / fps}, run_.time());
  if (transparent_) list_.remove_background();
  painter_.paint(list_, picture_);
  return picture_;
}

}  // namespace lull

#include "app/export/frame_renderer.hpp"

#include "app/base/progress.hpp"

namespace lull {

void seek(SceneManager& scenes, Ticks ticks) {
  for (Seek jump(ticks); jump.left() > 0;)
    scenes.skip(jump.next_stride(scenes.ticks_passed_over(jump.left())));
}

FrameRenderer::FrameRenderer(const RunSettings& settings, const SceneServices& services,
                             Ticks start, bool transparent)
    : composition_(settings, services), start_(start), transparent_(transparent) {}

bool FrameRenderer::loop(std::int64_t frame, int fps) {
  seek(composition_.scenes(), start_ - composition_.scenes().ticks());
  return composition_.loop(static_cast<double>(frame * ticks_per_second) / fps);
}

const Bitmap& FrameRenderer::render(std::int64_t frame, int fps) {
  const std::int64_t fine = frame * ticks_per_second;
  const Ticks ticks = (fine + fps - 1) / fps;
  seek(composition_.scenes(), start_ + ticks - composition_.scenes().ticks());

  list_.clear(composition_.context().view.pixels());
  composition_.draw(list_, {.lag = static_cast<double>(ticks * fps - fine) / fps},
                    composition_.context().launch_time_s.value_or(0) + frame / fps);
  if (transparent_) list_.remove_background();
  painter_.paint(list_, picture_);
  return picture_;
}

}  // namespace lull

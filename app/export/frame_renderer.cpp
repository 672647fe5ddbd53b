#include "app/export/frame_renderer.hpp"

#include "app/base/progress.hpp"

namespace lull {

void seek(SceneManager& scenes, Ticks ticks) {
  in_strides(ticks, [&](Ticks stride) { scenes.skip(stride); });
}

FrameRenderer::FrameRenderer(const SceneContext& context, Art& art, Ticks start, bool transparent)
    : composition_(context, art), start_(start), transparent_(transparent) {}

const Bitmap& FrameRenderer::render(std::int64_t frame, int fps) {
  const std::int64_t fine = frame * ticks_per_second;
  const Ticks ticks = (fine + fps - 1) / fps;
  seek(composition_.scenes(), start_ + ticks - composition_.scenes().ticks());

  list_.clear(composition_.context().view.pixels());
  composition_.draw(list_, {.lag = static_cast<double>(ticks * fps - fine) / fps},
                    began_ + frame / fps);
  if (transparent_) list_.remove_background();
  painter_.paint(list_, picture_);
  return picture_;
}

}  // namespace lull

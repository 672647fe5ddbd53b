#include "app/export/camera.hpp"

#include "app/base/progress.hpp"

namespace lull {

void seek(SceneManager& scenes, Ticks ticks) {
  in_strides(ticks, [&](Ticks stride) { scenes.skip(stride); });
}

Camera::Camera(const Stage& stage, Art& art, Ticks start, bool transparent)
    : show_(stage, art), start_(start), transparent_(transparent) {}

const Bitmap& Camera::shoot(std::int64_t frame, int fps) {
  const std::int64_t fine = frame * ticks_per_second;
  const Ticks ticks = (fine + fps - 1) / fps;
  seek(show_.scenes(), start_ + ticks - show_.scenes().ticks());

  list_.clear(show_.stage().view.pixels());
  show_.draw(list_, {.lag = static_cast<double>(ticks * fps - fine) / fps}, began_ + frame / fps);
  if (transparent_) list_.remove_background();
  painter_.paint(list_, picture_);
  return picture_;
}

}  // namespace lull

#include "app/paint/cpu_painter.hpp"

#include <hwy/cache_control.h>

#include "app/paint/blit.hpp"
#include "app/paint/quad_pixels.hpp"

namespace lull {
namespace {

Pixel* pixel_at(Target target, Point p) { return target.pixels + p.y * target.stride + p.x; }

/// The rows of a large sprite lie too far apart for the processor to foresee, and between frames
/// they leave its cache. Asking for all of them at once makes their delays overlap.
/// GCC drops a call that does nothing else, so this must be inlined.
HWY_INLINE void prefetch(const Blit& blit) {
  constexpr int pixels_in_a_line = 16;
  constexpr int widest_small_sprite = 128;
  if (blit.source_stride <= widest_small_sprite) return;
  for (int y = 0; y < blit.size.height; ++y) {
    for (int x = 0; x < blit.size.width + pixels_in_a_line - 1; x += pixels_in_a_line)
      hwy::Prefetch(blit.source + y * blit.source_stride + std::min(x, blit.size.width - 1));
  }
}

/// The target starts at the area's corner.
void paint_item(Target target, const DrawItem& item, const Sprite* sprite, Rect area) {
  Blit blit{target.pixels,
            target.stride,
            nullptr,
            0,
            area.size(),
            item.tint,
            static_cast<int>(item.shift_x),
            static_cast<int>(item.shift_y)};
  if (sprite != nullptr) {
    const Bitmap& bitmap = sprite->bordered();
    const Point from = item.source + (area.corner() - item.area.corner());
    blit.source = &bitmap.at(from.x + 1, from.y + 1);
    blit.source_stride = bitmap.width();
    prefetch(blit);
  }
  blit_vector(blit);
}

}  // namespace

std::span<const Rect> CpuPainter::paint(const DrawList& list, Target target) {
  if (target != target_) forget();
  return paint(list, target, 1);
}

std::span<const Rect> CpuPainter::paint(const DrawList& list, Target target, std::uint64_t age) {
  target_ = target;
  damage_.update(list, age);
  for (std::size_t run = 0; run < damage_.runs().size(); ++run) paint_run(list, run);
  hwy::FlushStream();
  return damage_.rectangles();
}

std::span<const Rect> CpuPainter::paint(const DrawList& list, Bitmap& bitmap) {
  if (bitmap.size() != list.canvas()) {
    bitmap = Bitmap(list.canvas());
    forget();
  }
  return paint(list, {bitmap.cells().data(), bitmap.width()});
}

/// Items pile up on pixels of our own, which stay in the cache. The target is only written, once.
void CpuPainter::paint_run(const DrawList& list, std::size_t index) {
  const Rect run = damage_.runs()[index];
  if (index + 1 < damage_.runs().size()) hwy::Prefetch(damage_.items(index + 1).data());
  fill_vector({workpiece_.data(), Damage::longest_run, nullptr, 0, run.size(), list.background()});
  for (const std::uint32_t item_index : damage_.items(index)) {
    const DrawItem& item = list.items()[item_index];
    if (item.quad != 0) {
      paint_quad(list, item, run);
      continue;
    }
    const Rect area = intersection(item.area, run);
    paint_item({pixel_at({workpiece_.data(), Damage::longest_run}, area.corner() - run.corner()),
                Damage::longest_run},
               item, list.sprite_of(item), area);
  }
  copy_vector({pixel_at(target_, run.corner()),
               target_.stride,
               workpiece_.data(),
               Damage::longest_run,
               run.size(),
               {}});
}

/// It becomes an upright picture first, which is blended like any sprite.
void CpuPainter::paint_quad(const DrawList& list, const DrawItem& item, Rect run) {
  const Quad& quad = list.quad_of(item);
  const Rect area = quad.narrowed(intersection(item.area, run));
  if (area.empty()) return;
  rasterize(quad, list.sprite_of(item), area, shape_.data());
  blit_vector({pixel_at({workpiece_.data(), Damage::longest_run}, area.corner() - run.corner()),
               Damage::longest_run, shape_.data(), area.width, area.size(), item.tint});
}

Bitmap paint_whole(const DrawList& list) {
  Bitmap bitmap;
  CpuPainter().paint(list, bitmap);
  return bitmap;
}

}  // namespace lull

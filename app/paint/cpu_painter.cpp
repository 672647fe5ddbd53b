#include "app/paint/cpu_painter.hpp"

#include <hwy/cache_control.h>

#include "app/paint/blit.hpp"
#include "app/paint/quad_pixels.hpp"

namespace lull {
namespace {

Pixel* pixel_at(Target target, Point p) { return target.pixels + p.y * target.stride + p.x; }

/// The rows of a large sprite are too far apart for the processor to prefetch by itself, and they
/// leave its cache between frames. Requesting all of them at once makes their delays overlap. GCC
/// drops a call to a function that only prefetches, so this must be inlined.
HWY_INLINE void prefetch(const Blit& blit) {
  constexpr int pixels_in_a_line = 16;
  constexpr int widest_small_sprite = 128;
  if (blit.source_stride <= widest_small_sprite) return;
  for (int y = 0; y < blit.size.height; ++y) {
    for (int x = 0; x < blit.size.width + pixels_in_a_line - 1; x += pixels_in_a_line)
      hwy::Prefetch(blit.source + y * blit.source_stride + std::min(x, blit.size.width - 1));
  }
}

/// Paints the part of an upright item that is in `area`. The target points at that area's corner.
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
  for (std::size_t span = 0; span < damage_.spans().size(); ++span) paint_span(list, span);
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

/// Blends the span's items in a small buffer that stays in the cache, and then copies the result.
/// So the target is written once and never read.
void CpuPainter::paint_span(const DrawList& list, std::size_t index) {
  const Rect span = damage_.spans()[index];
  if (index + 1 < damage_.spans().size()) hwy::Prefetch(damage_.items(index + 1).data());
  fill_vector(
      {workpiece_.data(), Damage::longest_span, nullptr, 0, span.size(), list.background()});
  for (const std::uint32_t item_index : damage_.items(index)) {
    const DrawItem& item = list.items()[item_index];
    if (item.quad != 0) {
      paint_quad(list, item, span);
      continue;
    }
    const Rect area = intersection(item.area, span);
    paint_item({pixel_at({workpiece_.data(), Damage::longest_span}, area.corner() - span.corner()),
                Damage::longest_span},
               item, list.sprite_of(item), area);
  }
  copy_vector({pixel_at(target_, span.corner()),
               target_.stride,
               workpiece_.data(),
               Damage::longest_span,
               span.size(),
               {}});
}

/// Rasterizes the quad into a buffer, and then blends that like a sprite.
void CpuPainter::paint_quad(const DrawList& list, const DrawItem& item, Rect span) {
  const Quad& quad = list.quad_of(item);
  const Rect area = quad.narrowed(intersection(item.area, span));
  if (area.empty()) return;
  rasterize(quad, list.sprite_of(item), area, shape_.data());
  blit_vector({pixel_at({workpiece_.data(), Damage::longest_span}, area.corner() - span.corner()),
               Damage::longest_span, shape_.data(), area.width, area.size(), item.tint});
}

Bitmap paint_whole(const DrawList& list) {
  Bitmap bitmap;
  CpuPainter().paint(list, bitmap);
  return bitmap;
}

}  // namespace lull

#include "app/paint/cpu_painter.hpp"

#include <algorithm>

#include "app/paint/blit.hpp"

namespace lull {
namespace {

Pixel* pixel_at(Target target, Point p) { return target.pixels + p.y * target.stride + p.x; }

void paint_item(Target target, const DrawItem& item, Rect area) {
  Blit blit{pixel_at(target, area.corner()),
            target.stride,
            nullptr,
            0,
            area.size(),
            item.tint,
            item.shift_x,
            item.shift_y};
  if (item.sprite != nullptr) {
    const Bitmap& bitmap = item.sprite->bordered();
    const Point from = item.source + (area.corner() - item.area.corner());
    blit.source = &bitmap.at(from.x + 1, from.y + 1);
    blit.source_stride = bitmap.width();
  }
  blit_vector(blit);
}

}  // namespace

std::span<const Rect> CpuPainter::paint(const DrawList& list, Target target) {
  if (target != target_) forget();
  target_ = target;
  damage_.update(list);
  for (int band = 0; band < damage_.bands(); ++band) paint_band(list, band);
  return damage_.rectangles();
}

std::span<const Rect> CpuPainter::paint(const DrawList& list, Bitmap& bitmap) {
  if (bitmap.size() != list.canvas()) {
    bitmap = Bitmap(list.canvas());
    forget();
  }
  return paint(list, {bitmap.cells().data(), bitmap.width()});
}

/// A band at a time, so that its pixels stay in the cache while the items pile up on them.
void CpuPainter::paint_band(const DrawList& list, int band) const {
  const std::span<const Rect> runs = damage_.runs(band);
  if (runs.empty()) return;
  for (const Rect& run : runs) {
    fill_vector({pixel_at(target_, run.corner()), target_.stride, nullptr, 0, run.size(),
                 list.background()});
  }
  for (const std::uint32_t index : damage_.items(band)) {
    const DrawItem& item = list.items()[index];
    auto run = runs.begin() + damage_.first_run(band, item.area.x);
    for (; run != runs.end() && run->x < item.area.right(); ++run) {
      paint_item(target_, item, intersection(item.area, *run));
    }
  }
}

Bitmap paint_whole(const DrawList& list) {
  Bitmap bitmap;
  CpuPainter().paint(list, bitmap);
  return bitmap;
}

}  // namespace lull

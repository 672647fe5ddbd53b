#include "app/paint/cpu_painter.hpp"

#include <hwy/cache_control.h>

#include "app/paint/quad_blit.hpp"

namespace lull {
namespace {

/// How many spans a thread takes at a time. It is about two rows of a screen.
constexpr std::size_t spans_in_a_batch = 16;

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

/// The pixels of one span, while its items are blended. They are few enough to stay in the cache,
/// so the target is written once and never read.
class Strip {
 public:
  using Indices = std::span<const std::uint32_t>;

  Strip(const DrawList& list, Rect span) : list_(&list), span_(span) {}

  /// Paints the background and then items, which it removes from `rest`. It stops at the end of a
  /// mix that it did not start.
  void paint(Pixel background, Indices& rest) {
    if (rest.empty() || !list_->hides(first_of(rest), span_))
      fill_vector({pixels(), stride, nullptr, 0, span_.size(), background});
    for (; !rest.empty(); rest = rest.subspan(1)) {
      const DrawItem& item = first_of(rest);
      if (item.kind == DrawItem::Kind::shape) [[likely]] {
        item.quad == 0 ? paint_upright(item) : paint_quad(item);
        continue;
      }
      if (item.kind == DrawItem::Kind::mix_end) return;
      paint_mix(rest);
    }
  }

  void copy_to(Target target) {
    copy_vector({target.pixels + span_.y * target.stride + span_.x,
                 target.stride,
                 pixels(),
                 stride,
                 span_.size(),
                 {}});
  }

 private:
  /// Rows that are a power of two apart would compete for the same places in the cache.
  static constexpr int stride = Damage::longest_span + 16;
  static_assert(Damage::tile_side <= QuadBlit::most_rows &&
                Damage::longest_span + QuadBlit::overrun <= stride);

  const DrawItem& first_of(Indices indices) const { return list_->items()[indices.front()]; }
  Pixel* pixels() { return reinterpret_cast<Pixel*>(bytes_.data()); }
  Pixel* pixel_at(Point p) { return pixels() + (p.y - span_.y) * stride + (p.x - span_.x); }

  void paint_upright(const DrawItem& item) {
    const Rect area = intersection(item.area, span_);
    Blit blit{pixel_at(area.corner()),
              stride,
              nullptr,
              0,
              area.size(),
              item.tint,
              static_cast<int>(item.shift_x),
              static_cast<int>(item.shift_y),
              list_->hides(item, area)};
    if (const Sprite* sprite = list_->sprite_of(item)) {
      const Point from = item.source + (area.corner() - item.area.corner());
      if (sprite->source() != nullptr && item.tint == white_pixel(1) &&
          item.shift_x + item.shift_y == 0)
        return sprite->source()->read(rect_at(from, area.size()), blit.target, stride);
      blit.source = sprite->pixel_at(from);
      blit.source_stride = sprite->stride();
      prefetch(blit);
    }
    blit_vector(blit);
  }

  void paint_quad(const DrawItem& item) {
    const Quad& quad = list_->quad_of(item);
    const Rect area = quad.narrowed(intersection(item.area, span_));
    if (area.empty()) return;
    blit_quad_vector({pixel_at(area.corner()), stride, area, quad, list_->sprite_of(item),
                      item.tint, item.area.corner()});
  }

  /// `rest` begins with a mix's start. Afterwards it begins with that mix's end.
  HWY_NOINLINE void paint_mix(Indices& rest) {
    const Pixel background = first_of(rest).tint;
    rest = rest.subspan(1);
    Strip second(*list_, span_);
    second.paint(background, rest);
    mix_vector({pixels(), stride, second.pixels(), stride, span_.size(), first_of(rest).tint});
  }

  const DrawList* list_;
  Rect span_;
  /// These are bytes because pixels would be set to zero first, which takes as long as painting.
  alignas(64) std::array<std::byte, sizeof(Pixel) * stride * Damage::tile_side> bytes_;
};

}  // namespace

std::span<const Rect> CpuPainter::paint(const DrawList& list, Target target) {
  if (target != target_) forget();
  return paint(list, target, 1);
}

std::span<const Rect> CpuPainter::paint(const DrawList& list, Target target, std::uint64_t age) {
  target_ = target;
  damage_.update(list, age);
  const std::size_t count = damage_.spans().size();
  std::atomic<std::size_t> next = 0;
  const auto paint_the_rest = [&] {
    for (std::size_t first = 0; (first = next.fetch_add(spans_in_a_batch)) < count;)
      paint_spans(list, first);
    hwy::FlushStream();
  };
  // Start alone, and time the work to learn whether the frame is a heavy one.
  const auto start = std::chrono::steady_clock::now();
  int helpers = 0;
  while (helpers == 0 && next < count) {
    paint_spans(list, next);
    next.store(next + spans_in_a_batch, std::memory_order_relaxed);
    helpers = helpers_for(std::chrono::steady_clock::now() - start, next);
  }
  background_->run_together(helpers, paint_the_rest);
  return damage_.rectangles();
}

std::span<const Rect> CpuPainter::paint(const DrawList& list, Bitmap& bitmap) {
  if (bitmap.size() != list.canvas()) {
    bitmap = Bitmap(list.canvas());
    forget();
  }
  return paint(list, {bitmap.cells().data(), bitmap.width()});
}

/// Returns how many more threads the rest of the frame is worth, at the pace so far.
int CpuPainter::helpers_for(Nanos spent, std::size_t spans_done) const {
  // A short time says little about the pace.
  if (spent < least_share_ / 3) return 0;
  const double part_done =
      static_cast<double>(spans_done) / static_cast<double>(damage_.spans().size());
  const double shares = spent * (1 / part_done - 1) / least_share_;
  return shares < 2 ? 0 : floor_to_int(std::min<double>(shares, background_->cores())) - 1;
}

void CpuPainter::paint_spans(const DrawList& list, std::size_t first) const {
  const std::size_t end = std::min(first + spans_in_a_batch, damage_.spans().size());
  for (std::size_t index = first; index < end; ++index) {
    if (index + 1 < end) hwy::Prefetch(damage_.items(index + 1).data());
    Strip strip(list, damage_.spans()[index]);
    Strip::Indices items = damage_.items(index);
    strip.paint(list.background(), items);
    strip.copy_to(target_);
  }
}

Bitmap paint_whole(const DrawList& list) {
  Bitmap bitmap;
  CpuPainter().paint(list, bitmap);
  return bitmap;
}

}  // namespace lull

#include "app/paint/cpu_painter.hpp"

#include <hwy/cache_control.h>

#include "app/paint/blit.hpp"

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

/// Paints the part of an item that is in `area`, for an item that is not rotated or stretched.
/// `target` points at the top left pixel of `area`.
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
    blit.source = sprite->pixel_at(item.source + (area.corner() - item.area.corner()));
    blit.source_stride = sprite->stride();
    prefetch(blit);
  }
  blit_vector(blit);
}

/// The centre of the pixel at that index in a rectangle that is one pixel high.
Vec2 middle_of(Rect row, int index) { return {row.x + index + 0.5, row.y + 0.5}; }

void sample_row(const Quad& quad, const Sprite& sprite, Rect row, Pixel* pixels) {
  const auto at = [&](Vec2 place) {
    // The offset is one pixel for the sprite's border, less half a pixel from corner to centre.
    return sample(sprite.bordered(), texel_at(place, sprite.size()) + Vec2{0.5, 0.5});
  };
  constexpr double unseen_twist_px = 1e-3;
  if (length_squared(quad.twist()) > unseen_twist_px * unseen_twist_px) {
    for (int i = 0; i < row.width; ++i) pixels[i] = at(quad.place_in_square(middle_of(row, i)));
    return;
  }
  // On a parallelogram, the position in the sprite moves by equal steps. They are counted from the
  // quad's left edge, so that a pixel comes out the same whichever part is being repainted.
  const Rect whole_row{quad.bounds().x, row.y};
  const Vec2 start = quad.place_in_square(middle_of(whole_row, 0));
  const Vec2 step = quad.place_in_square(middle_of(whole_row, 1)) - start;
  for (int i = 0; i < row.width; ++i) pixels[i] = at(start + step * (row.x - whole_row.x + i));
}

/// Smooths the quad's edges. The quad is convex, so only pixels at the two ends of a row can be
/// partly covered.
void fade_ends(const Quad& quad, Rect row, Pixel* pixels) {
  const auto fade = [&](int index) {
    const auto share = static_cast<std::uint32_t>(256 * quad.coverage_at(middle_of(row, index)));
    pixels[index] = between({}, pixels[index], share);
    return share < 256;
  };
  int first = 0;
  while (first < row.width && fade(first)) ++first;
  for (int last = row.width - 1; last > first && fade(last);) --last;
}

/// Rasterizes a quad without a sprite. The area is small, so computing every pixel with vectors is
/// quicker than finding the ends of each row.
void rasterize_plain(const Quad& quad, Rect area, Pixel* pixels) {
  const Vec2 corner = to_vec2(area.corner());
  const auto is_covered = [&](int x, int y) {
    return quad.coverage_at(corner + to_vec2(Point{x, y})) == 1;
  };
  if (is_covered(-1, -1) && is_covered(area.width + 1, -1) && is_covered(-1, area.height + 1) &&
      is_covered(area.width + 1, area.height + 1)) {
    std::fill_n(pixels, area.width * area.height, white_pixel(1));
    return;
  }
  cover_vector(quad, area, pixels);
}

/// Writes every pixel of the area, row after row: the sprite's colour, or white without a sprite,
/// faded by the quad's coverage. `pixels` must have room for `cover_overrun` more.
void rasterize(const Quad& quad, const Sprite* sprite, Rect area, Pixel* pixels) {
  if (sprite == nullptr) return rasterize_plain(quad, area, pixels);
  std::fill_n(pixels, area.width * area.height, Pixel{});
  for (int y = 0; y < area.height; ++y) {
    const Rect row = quad.narrowed({area.x, area.y + y, area.width, 1});
    if (row.empty()) continue;
    Pixel* const start = pixels + y * area.width + (row.x - area.x);
    sample_row(quad, *sprite, row, start);
    fade_ends(quad, row, start);
  }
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

/// Paints one span of changed tiles. Its items are blended in a small buffer that stays in the
/// cache, and the result is copied out. So the target is written once and never read.
void CpuPainter::paint_span(const DrawList& list, std::size_t index) {
  const Rect span = damage_.spans()[index];
  if (index + 1 < damage_.spans().size()) hwy::Prefetch(damage_.items(index + 1).data());
  fill_vector(
      {span_pixels_.data(), Damage::longest_span, nullptr, 0, span.size(), list.background()});
  for (const std::uint32_t item_index : damage_.items(index)) {
    const DrawItem& item = list.items()[item_index];
    if (item.quad != 0) {
      paint_quad(list, item, span);
      continue;
    }
    const Rect area = intersection(item.area, span);
    paint_item(
        {pixel_at({span_pixels_.data(), Damage::longest_span}, area.corner() - span.corner()),
         Damage::longest_span},
        item, list.sprite_of(item), area);
  }
  copy_vector({pixel_at(target_, span.corner()),
               target_.stride,
               span_pixels_.data(),
               Damage::longest_span,
               span.size(),
               {}});
}

/// Rasterizes the quad into `shape_`, and then blends those pixels like a sprite.
void CpuPainter::paint_quad(const DrawList& list, const DrawItem& item, Rect span) {
  const Quad& quad = list.quad_of(item);
  const Rect area = quad.narrowed(intersection(item.area, span));
  if (area.empty()) return;
  rasterize(quad, list.sprite_of(item), area, shape_.data());
  blit_vector({pixel_at({span_pixels_.data(), Damage::longest_span}, area.corner() - span.corner()),
               Damage::longest_span, shape_.data(), area.width, area.size(), item.tint});
}

Bitmap paint_whole(const DrawList& list) {
  Bitmap bitmap;
  CpuPainter().paint(list, bitmap);
  return bitmap;
}

}  // namespace lull

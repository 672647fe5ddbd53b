// The vector code works on a column that is one vector wide, and then on the next. So whatever
// depends only on x is worked out once for all the rows. Each step is a short loop of its own down
// the column, which lets the processor work on several rows at once.
#include "app/paint/quad_blit.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "app/paint/quad_blit.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h
#include <hwy/highway.h>

#include "app/paint/samplers.hpp"

HWY_BEFORE_NAMESPACE();
namespace lull::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

void blit_quad_widest(const QuadBlit& blit) { blit_quad_plain(blit); }

#else

/// Does what `Quad::coverage_at` does, for a column.
class Coverage {
 public:
  explicit Coverage(const QuadBlit& blit)
      : edges_{depth(blit, 0), depth(blit, 1), depth(blit, 2), depth(blit, 3)} {}

  /// Covers only the first `width` pixels of each row. Narrows the column to the rows it touches.
  HWY_INLINE void find(Column& column, int width) {
    const V::Packed most = hn::IfThenElseZero(hn::FirstN(V::Wholes(), width), integers(255));
    std::uint32_t touched_rows = 0;
    column.for_each_row([&](int row, Floats y) HWY_ATTR {
      const auto at = [&](std::size_t edge) HWY_ATTR { return edges_[edge].at(column.x, y); };
      const V::Packed level =
          rounded(hn::Min(hn::Min(at(0), at(1)), hn::Min(at(2), at(3))), 0, most);
      levels_.set(row, level);
      const bool is_touched = !hn::AllTrue(V::Wholes(), level == integers(0));
      touched_rows |= static_cast<std::uint32_t>(is_touched) << row;
    });
    column.first_row = std::countr_zero(touched_rows);
    column.end_row = 32 - std::countl_zero(touched_rows);
  }

  HWY_INLINE V::Pairs factors(int row) const { return V::factors_from<0>(levels_.pairs(row)); }

 private:
  static Slope depth(const QuadBlit& blit, std::size_t index) {
    const HalfPlane& edge = blit.quad.edges()[index];
    return {255 * (edge.at(middle_of(blit.origin)) + Quad::half_fade), edge.normal * 255};
  }

  std::array<Slope, 4> edges_;
  RowVectors<> levels_;
};

HWY_INLINE Column column_at(const QuadBlit& blit, int x) {
  const Point corner = blit.area.corner() - blit.origin;
  return {floats(corner.x + x) + hn::Iota(FloatTag(), 0), corner.y, 0, blit.area.height};
}

/// Paints the first `width` pixels of each row, which the quad covers fully.
template <Effect How, typename Sampler>
HWY_INLINE void paint_inside(const QuadBlit& blit, const Sampler& sampler, int width) {
  // This rounds the tint just as full coverage does in `paint_with_edges`.
  const V::Channels tint = V::scaled(V::factors_of(blit.tint), V::factors_of(white_pixel(1)));
  for (int x = 0; x < width; x += widest) {
    sampler.sample(column_at(blit, x), [&](int row, V::Channels colors) HWY_ATTR {
      Pixel* const target = blit.target + row * blit.target_stride + x;
      V::store(V::blended<How>(V::scaled(colors, tint), target), target);
    });
  }
}

/// Paints the rest of each row, fading each pixel by how much the quad covers it.
template <typename Sampler>
HWY_INLINE void paint_with_edges(const QuadBlit& blit, const Sampler& sampler, int first_x) {
  const V::Channels tint = V::factors_of(blit.tint);
  Coverage coverage(blit);
  for (int x = first_x; x < blit.area.width; x += widest) {
    Column column = column_at(blit, x);
    coverage.find(column, blit.area.width - x);
    sampler.sample(column, [&](int row, V::Channels colors) HWY_ATTR {
      Pixel* const target = blit.target + row * blit.target_stride + x;
      const V::Pairs share = coverage.factors(row);
      const V::Channels front = V::scaled(colors, V::scaled(tint, {share, share}));
      V::store(V::blended<Effect::dims>(front, target), target);
    });
  }
}

template <typename Sampler, typename... Arguments>
HWY_NOINLINE void paint_with(const QuadBlit& given, const Arguments&... arguments) {
  // Local objects can stay in registers, as the compiler knows that no store changes them.
  const QuadBlit blit = given;
  const Sampler sampler{arguments...};
  const int inside = blit.quad.covers(blit.area) ? blit.area.width / widest * widest : 0;
  const bool is_opaque = blit.tint.a == 255 && (blit.sprite == nullptr || blit.sprite->is_opaque());
  const Effect effect = effect_of(blit.tint, is_opaque);
  if (effect == Effect::adds) paint_inside<Effect::adds>(blit, sampler, inside);
  if (effect == Effect::dims) paint_inside<Effect::dims>(blit, sampler, inside);
  if (effect == Effect::replaces) paint_inside<Effect::replaces>(blit, sampler, inside);
  if (inside < blit.area.width) paint_with_edges(blit, sampler, inside);
}

void blit_quad_widest(const QuadBlit& blit) {
  if (blit.sprite == nullptr) return paint_with<PlainSampler>(blit);
  if (std::max(blit.sprite->size().width, blit.sprite->size().height) > Axis::longest)
    return blit_quad_plain(blit);
  const Sides sides(blit);
  if (!is_parallelogram(blit.quad.corners())) return paint_with<BentSampler>(blit, blit, sides);
  if (UprightSampler::suits(blit, sides)) return paint_with<UprightSampler>(blit, blit, sides);
  paint_with<ParallelogramSampler>(blit, blit, sides);
}

#endif

}  // namespace lull::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lull {

void blit_quad_plain(const QuadBlit& blit) {
  for (int y = 0; y < blit.area.height; ++y) {
    for (int x = 0; x < blit.area.width; ++x) {
      const Vec2 middle{blit.area.x + x + 0.5, blit.area.y + y + 0.5};
      const int share = round_to_int(256 * blit.quad.coverage_at(middle));
      if (share == 0) continue;
      Pixel pixel = white_pixel(1);
      if (blit.sprite != nullptr) {
        const Vec2 texel = texel_at(blit.quad.place_in_square(middle), blit.sprite->size());
        // The offset is one pixel for the sprite's border, less half a pixel from corner to centre.
        // A little more makes `sample` round to the nearest 256th.
        constexpr double offset = 0.5 + 1.0 / 512;
        pixel = sample(blit.sprite->bordered(), texel + Vec2{offset, offset});
      }
      pixel = between({}, pixel, share);
      blit_plain({blit.target + y * blit.target_stride + x, 0, &pixel, 0, {1, 1}, blit.tint});
    }
  }
}

HWY_EXPORT(blit_quad_widest);

void blit_quad_vector(const QuadBlit& blit) { HWY_DYNAMIC_DISPATCH(blit_quad_widest)(blit); }

}  // namespace lull
#endif

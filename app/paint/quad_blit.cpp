// The vector code goes down a column that is one vector wide, and then on to the next. So whatever
// depends only on x is worked out once for all the rows. A "sampler" gives the sprite's colours,
// and there is one for each way in which a quad can lie.
#include "app/paint/quad_blit.hpp"

#include <hwy/cache_control.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "app/paint/quad_blit.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h
#include <hwy/highway.h>

#include "app/paint/pixel_vectors.hpp"

HWY_BEFORE_NAMESPACE();
namespace lull::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

void blit_quad_widest(const QuadBlit& blit) { blit_quad_plain(blit); }

#else

using V = PixelVectors<widest>;
using FloatTag = hn::CappedTag<float, widest>;
using Floats = hn::Vec<FloatTag>;

HWY_INLINE Floats floats(double value) { return hn::Set(FloatTag(), static_cast<float>(value)); }
HWY_INLINE V::Packed integers(int value) { return hn::Set(V::Wholes(), value); }

/// A value that changes evenly across the canvas, such as the distance from an edge.
class Slope {
 public:
  /// Takes the value at the origin's pixel, and how it changes from one pixel to the next.
  Slope(double at_origin, Vec2 step)
      : at_origin_(floats(at_origin)), per_x_(floats(step.x)), per_y_(floats(step.y)) {}

  HWY_INLINE void start_column(Floats x) { at_top_ = hn::Add(at_origin_, hn::Mul(per_x_, x)); }
  HWY_INLINE Floats at(Floats y) const { return hn::Add(at_top_, hn::Mul(per_y_, y)); }

 private:
  Floats at_origin_, per_x_, per_y_;
  Floats at_top_ = at_origin_;
};

Vec2 middle_of(Point pixel) { return to_vec2(pixel) + Vec2{0.5, 0.5}; }

/// Does what `Quad::coverage_at` does, from 0 to 255.
class Coverage {
 public:
  explicit Coverage(const QuadBlit& blit)
      : edges_{depth(blit, 0), depth(blit, 1), depth(blit, 2), depth(blit, 3)} {}

  HWY_INLINE void start_column(Floats x) {
    for (Slope& edge : edges_) edge.start_column(x);
  }
  /// Outside the quad the result is negative.
  HWY_INLINE Floats at(Floats y, Floats most) const {
    return hn::Min(hn::Min(hn::Min(edges_[0].at(y), edges_[1].at(y)), most),
                   hn::Min(edges_[2].at(y), edges_[3].at(y)));
  }

 private:
  static Slope depth(const QuadBlit& blit, std::size_t index) {
    const HalfPlane& edge = blit.quad.edges()[index];
    return {255 * (edge.at(middle_of(blit.origin)) + Quad::half_fade) + 0.5, edge.normal * 255};
  }

  std::array<Slope, 4> edges_;
};

/// One direction in a sprite. Positions along it are in 256ths of a pixel.
class Axis {
 public:
  struct Place {
    V::Packed pixel;
    V::Pairs share;  ///< of the next pixel
  };

  explicit Axis(int length)
      : length_(floats(256.0 * length)), last_(floats(256.0 * (length - 1))) {}

  /// Does what `texel_at` does, for a position from 0 to 1. NaN gives the first pixel.
  HWY_INLINE Place place_of(Floats position) const {
    const Floats steps = hn::Sub(hn::Mul(position, length_), floats(127.5));
    const V::Packed whole = hn::ConvertTo(
        V::Wholes(), hn::Min(hn::IfThenElseZero(hn::Gt(steps, floats(0)), steps), last_));
    return {hn::ShiftRight<8>(whole), V::twice(hn::ShiftLeft<7>(hn::And(whole, integers(255))))};
  }

 private:
  Floats length_, last_;
};

/// Reads a sprite at any positions.
class Reader {
 public:
  explicit Reader(const Sprite& sprite)
      : pixels_(reinterpret_cast<const std::int32_t*>(sprite.pixel_at({}))),
        stride_(static_cast<int>(sprite.stride())),
        across_(sprite.size().width),
        down_(sprite.size().height) {}

  HWY_INLINE V::Channels at(Floats u, Floats v) const {
    const Axis::Place x = across_.place_of(u);
    const Axis::Place y = down_.place_of(v);
    const V::Packed index = hn::Add(x.pixel, hn::Mul(y.pixel, integers(stride_)));
    return V::mixed(in_row(pixels_, index, x.share), in_row(pixels_ + stride_, index, x.share),
                    y.share);
  }

 private:
  static HWY_INLINE V::Channels in_row(const std::int32_t* row, V::Packed index, V::Pairs share) {
    return V::mixed(V::split(hn::GatherIndex(V::Wholes(), row, index)),
                    V::split(hn::GatherIndex(V::Wholes(), row + 1, index)), share);
  }

  const std::int32_t* pixels_;
  int stride_;
  Axis across_, down_;
};

/// The quad's sides from its first corner, and the way from that corner to the origin's pixel.
struct Sides {
  explicit Sides(const QuadBlit& blit)
      : across(blit.quad.corners()[1] - blit.quad.corners()[0]),
        down(blit.quad.corners()[3] - blit.quad.corners()[0]),
        way(middle_of(blit.origin) - blit.quad.corners()[0]) {}

  /// Returns the cross product of the way to each pixel with `side`.
  Slope crossed_with(Vec2 side, double plus = 0) const {
    return {cross(way, side) + plus, {side.y, -side.x}};
  }
  /// On a parallelogram, these give the position in the sprite from 0 to 1.
  Slope u() const { return crossed_with(down / cross(across, down)); }
  Slope v() const { return crossed_with(across / cross(down, across)); }

  Vec2 across, down, way;
};

struct PlainSampler {
  HWY_INLINE void start_column(Floats /*x*/) {}
  static HWY_INLINE V::Channels at(int /*row*/, Floats /*y*/) { return {V::all(255), V::all(255)}; }
};

class ParallelogramSampler {
 public:
  ParallelogramSampler(const QuadBlit& blit, const Sides& sides)
      : reader_(*blit.sprite), u_(sides.u()), v_(sides.v()) {}

  HWY_INLINE void start_column(Floats x) {
    u_.start_column(x);
    v_.start_column(x);
  }
  HWY_INLINE V::Channels at(int /*row*/, Floats y) const { return reader_.at(u_.at(y), v_.at(y)); }

 private:
  Reader reader_;
  Slope u_, v_;
};

/// Follows `Quad::place_in_square`.
class BentSampler {
 public:
  BentSampler(const QuadBlit& blit, const Sides& sides)
      : reader_(*blit.sprite),
        sides_(sides),
        twist_(blit.quad.twist()),
        a_(cross(twist_, sides.down)),
        sign_(blit.quad.is_clockwise() ? 1 : -1),
        b_(sides.crossed_with(twist_, cross(sides.across, sides.down))),
        c_(sides.crossed_with(sides.across)) {}

  HWY_INLINE void start_column(Floats x) {
    b_.start_column(x);
    c_.start_column(x);
    way_x_ = hn::Add(x, floats(sides_.way.x));
  }

  HWY_INLINE V::Channels at(int /*row*/, Floats y) const {
    const Floats b = b_.at(y);
    const Floats c = c_.at(y);
    const Floats root = hn::Sqrt(hn::Max(floats(0), b * b - floats(4 * a_) * c)) * floats(sign_);
    const auto is_first_form = hn::Gt(b * root, floats(0));
    const Floats v = hn::IfThenElse(is_first_form, floats(-2) * c, root - b) /
                     hn::IfThenElse(is_first_form, b + root, floats(2 * a_));
    const Floats row_x = floats(sides_.across.x) + floats(twist_.x) * v;
    const Floats row_y = floats(sides_.across.y) + floats(twist_.y) * v;
    const Floats along_x = way_x_ - floats(sides_.down.x) * v;
    const Floats along_y = y + floats(sides_.way.y) - floats(sides_.down.y) * v;
    return reader_.at((along_x * row_x + along_y * row_y) / (row_x * row_x + row_y * row_y), v);
  }

 private:
  Reader reader_;
  Sides sides_;
  Vec2 twist_;
  double a_, sign_;
  Slope b_, c_;
  Floats way_x_ = floats(0);
};

/// For a sprite that is only scaled, such as a photo. Neighbours on the canvas are neighbours in
/// the sprite, so a vector's pixels are picked from two plain loads. Each of the sprite's rows is
/// scaled once, and the canvas's rows are mixed from those.
class UprightSampler {
 public:
  static bool suits(const QuadBlit& blit, const Sides& sides) {
    const Size size = blit.sprite->size();
    return std::abs(sides.across.y) + std::abs(sides.down.x) < Quad::unseen_px &&
           size.width >= widest && sides.across.x * longest_step >= size.width &&
           sides.down.y * longest_step >= size.height;
  }

  UprightSampler(const QuadBlit& blit, const Sides& sides)
      : stride_(blit.sprite->stride()), across_(blit.sprite->size().width), u_(sides.u()) {
    const Axis down(blit.sprite->size().height);
    const Slope v = sides.v();
    for (int row = 0; row < blit.area.height; row += widest) {
      const Axis::Place y =
          down.place_of(v.at(hn::Iota(FloatTag(), blit.area.y - blit.origin.y + row)));
      hn::StoreU(y.pixel, V::Wholes(), &rows_[row]);
      hn::StoreU(hn::BitCast(V::Wholes(), y.share), V::Wholes(), &shares_[row]);
    }
    first_row_ = blit.sprite->pixel_at({0, rows_[0]});
    row_count_ = rows_[blit.area.height - 1] - rows_[0] + 2;
    last_load_ = blit.sprite->size().width + 1 - widest;
  }

  HWY_INLINE void start_column(Floats x) {
    u_.start_column(x);
    const auto [left, share] = across_.place_of(u_.at(floats(0)));
    const V::Packed right = hn::Add(left, integers(1));
    const Half first = half_of(hn::ConcatLowerLower(V::Wholes(), right, left));
    const Half second = half_of(hn::ConcatUpperUpper(V::Wholes(), right, left));
    const int ahead = std::min(first.start + prefetch_px, last_load_);
    for (int row = 0; row < row_count_; ++row) {
      const Pixel* const pixels = first_row_ + row * stride_;
      hwy::Prefetch(pixels + ahead);
      const V::Packed a = hn::TableLookupLanes(V::load(pixels + first.start), first.picks);
      const V::Packed b = hn::TableLookupLanes(V::load(pixels + second.start), second.picks);
      scaled_[row] = V::mixed(V::split(hn::ConcatLowerLower(V::Wholes(), b, a)),
                              V::split(hn::ConcatUpperUpper(V::Wholes(), b, a)), share);
    }
  }

  HWY_INLINE V::Channels at(int row, Floats /*y*/) const {
    const V::Channels* const above = &scaled_[rows_[row] - rows_[0]];
    return V::mixed(above[0], above[1], hn::BitCast(V::Words(), integers(shares_[row])));
  }

 private:
  /// With a step of under two of the sprite's pixels, one load holds all that half a vector needs.
  static constexpr double longest_step = 1.9;
  /// The processor can't foresee so many rows being read side by side.
  static constexpr int prefetch_px = 64;

  /// Where to load from for half a vector, and which lanes are its left and its right pixels.
  struct Half {
    int start;
    decltype(hn::IndicesFromVec(V::Wholes(), V::Packed())) picks;
  };

  HWY_INLINE Half half_of(V::Packed pixels) const {
    const int start = std::min(hn::GetLane(pixels), last_load_);
    return {start, hn::IndicesFromVec(V::Wholes(), hn::Sub(pixels, integers(start)))};
  }

  std::ptrdiff_t stride_;
  Axis across_;
  Slope u_;
  const Pixel* first_row_ = nullptr;
  int row_count_ = 0;
  int last_load_ = 0;  ///< the furthest that a load may start, and still end within the border
  /// For each row of the area, the sprite's row above it and the share of the one below.
  std::array<std::int32_t, QuadBlit::most_rows> rows_{}, shares_{};
  std::array<V::Channels, 2 * QuadBlit::most_rows + 2> scaled_;
};

HWY_INLINE Floats xs_of(const QuadBlit& blit, int column) {
  return hn::Add(floats(blit.area.x - blit.origin.x + column), hn::Iota(FloatTag(), 0));
}

/// Paints the first `columns`, which the quad covers fully.
template <Effect How, typename Sampler>
HWY_INLINE void paint_inside(const QuadBlit& blit, Sampler& sampler, int columns) {
  const V::Channels tint = V::scaled(V::factors_of(blit.tint), V::factors_of(white_pixel(1)));
  for (int column = 0; column < columns; column += widest) {
    sampler.start_column(xs_of(blit, column));
    Pixel* target = blit.target + column;
    Floats y = floats(blit.area.y - blit.origin.y);
    for (int row = 0; row < blit.area.height; ++row, y += floats(1), target += blit.target_stride)
      V::store(V::blended<How>(V::scaled(sampler.at(row, y), tint), target), target);
  }
}

/// Paints from `first_column` to the end, fading each pixel by how much the quad covers it.
template <typename Sampler>
HWY_INLINE void paint_with_edges(const QuadBlit& blit, Sampler& sampler, int first_column) {
  const V::Channels tint = V::factors_of(blit.tint);
  Coverage coverage(blit);
  for (int column = first_column; column < blit.area.width; column += widest) {
    const Floats x = xs_of(blit, column);
    sampler.start_column(x);
    coverage.start_column(x);
    const Floats most =
        hn::IfThenElseZero(hn::FirstN(FloatTag(), blit.area.width - column), floats(255));
    Pixel* target = blit.target + column;
    Floats y = floats(blit.area.y - blit.origin.y);
    for (int row = 0; row < blit.area.height; ++row, y += floats(1), target += blit.target_stride) {
      const Floats covered = coverage.at(y, most);
      if (hn::AllFalse(FloatTag(), hn::Ge(covered, floats(1)))) continue;
      const V::Pairs share =
          V::to_factors(V::twice(hn::ConvertTo(V::Wholes(), hn::Max(covered, floats(0)))));
      const V::Channels front = V::scaled(sampler.at(row, y), V::scaled(tint, {share, share}));
      V::store(V::blended<Effect::dims>(front, target), target);
    }
  }
}

template <typename Sampler, typename... Arguments>
HWY_NOINLINE void paint_with(const QuadBlit& given, const Arguments&... arguments) {
  // Local objects can stay in registers, as the compiler knows that no store changes them.
  const QuadBlit blit = given;
  Sampler sampler(arguments...);
  const int inside = blit.quad.covers(blit.area) ? blit.area.width / widest * widest : 0;
  if (blit.tint.a == 255 && (blit.sprite == nullptr || blit.sprite->is_opaque())) {
    paint_inside<Effect::replaces>(blit, sampler, inside);
  } else {
    paint_inside<Effect::dims>(blit, sampler, inside);
  }
  if (inside < blit.area.width) paint_with_edges(blit, sampler, inside);
}

void blit_quad_widest(const QuadBlit& blit) {
  if (blit.sprite == nullptr) return paint_with<PlainSampler>(blit);
  const Sides sides(blit);
  if (!blit.quad.is_parallelogram()) return paint_with<BentSampler>(blit, blit, sides);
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
        pixel = sample(blit.sprite->bordered(), texel + Vec2{0.5, 0.5});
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

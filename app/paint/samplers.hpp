// A "sampler" finds a sprite's colours in one column of a quad, which is one vector wide, and calls
// `paint(row, colours)` for each of the column's rows. There is one for each way in which a quad
// can lie. Like pixel_vectors.hpp, this header is read once for each instruction set.
#if defined(LULL_SAMPLERS) == defined(HWY_TARGET_TOGGLE)
#ifdef LULL_SAMPLERS
#undef LULL_SAMPLERS
#else
#define LULL_SAMPLERS
#endif

#include <hwy/cache_control.h>

#include "app/paint/pixel_vectors.hpp"
#include "app/paint/quad_blit.hpp"

#if HWY_TARGET != HWY_SCALAR
HWY_BEFORE_NAMESPACE();
namespace lull::HWY_NAMESPACE {

using V = PixelVectors<widest>;
using FloatTag = hn::CappedTag<float, widest>;
using Floats = hn::Vec<FloatTag>;

HWY_INLINE Floats floats(double value) { return hn::Set(FloatTag(), static_cast<float>(value)); }
HWY_INLINE V::Packed integers(int value) { return hn::Set(V::Wholes(), value); }

/// Rounds `values + plus`, and clamps it between 0 and `most`, which must be under 2^23. From 2^23
/// on, a float's low bits are a whole number. Reading those is quicker than converting, and keeps
/// even NaN within the limits.
HWY_INLINE V::Packed rounded(Floats values, int plus, V::Packed most) {
  constexpr float zero = 1 << 23;
  const V::Packed zero_bits = integers(std::bit_cast<int>(zero));
  const V::Packed bits = hn::BitCast(V::Wholes(), values + floats(double{zero} + plus));
  return hn::Min(hn::Max(bits, zero_bits) - zero_bits, most);
}

/// Room for a vector in each of `Rows`. On NEON, an array of vectors would be set to zero first.
template <std::size_t Rows = QuadBlit::most_rows>
class RowVectors {
 public:
  template <typename Vector>
  HWY_INLINE void set(int row, Vector vector) {
    hn::Store(hn::BitCast(V::Wholes(), vector), V::Wholes(), rows_[row].data());
  }
  HWY_INLINE const std::int32_t* lanes(int row) const { return rows_[row].data(); }
  HWY_INLINE V::Pairs pairs(int row) const {
    return hn::BitCast(V::Words(), hn::Load(V::Wholes(), lanes(row)));
  }

 private:
  HWY_ALIGN std::array<std::array<std::int32_t, widest>, Rows> rows_;
};

/// Some rows of a column.
struct Column {
  Floats x;  ///< counted from the origin, like every position here
  int top;   ///< the y of row 0
  int first_row;
  int end_row;

  /// Calls `visit(row, y)` for each row.
  template <typename Visit>
  HWY_INLINE void for_each_row(const Visit& visit) const {
    Floats y = floats(top + first_row);
    for (int row = first_row; row < end_row; ++row, y += floats(1)) visit(row, y);
  }
};

/// A value that changes evenly across the canvas, such as the distance from an edge.
class Slope {
 public:
  /// Takes the value at the origin's pixel, and how it changes from one pixel to the next.
  Slope(double at_origin, Vec2 step)
      : at_origin_(floats(at_origin)), per_x_(floats(step.x)), per_y_(floats(step.y)) {}

  HWY_INLINE Floats at(Floats x, Floats y) const { return at_origin_ + per_x_ * x + per_y_ * y; }

 private:
  Floats at_origin_, per_x_, per_y_;
};

inline Vec2 middle_of(Point pixel) { return to_vec2(pixel) + Vec2{0.5, 0.5}; }

/// One direction in a sprite. Positions along it are in 256ths of a pixel.
class Axis {
 public:
  struct Place {
    V::Packed pixel;
    V::Pairs share;  ///< of the next pixel
  };

  static constexpr int longest = 1 << 15;

  explicit Axis(int length)
      : length_(floats(256.0 * length)), last_(integers(256 * (length - 1))) {}

  /// Does what `texel_at` does, for a position from 0 to 1.
  HWY_INLINE Place place_of(Floats position) const {
    const V::Packed whole = rounded(position * length_, -128, last_);
    // The mask makes the byte count 256ths, and not 255ths.
    return {hn::ShiftRight<8>(whole), V::factors_from<0>(whole) & V::all(255 << 7)};
  }

 private:
  Floats length_;
  V::Packed last_;
};

/// How far across and down a sprite, each from 0 to 1.
struct Position {
  Floats u, v;
};

/// Fills a vector with runs of that many pixels. Each run starts at the index that is in the place
/// of its first lane. On most processors this is quicker than their own instruction for gathering.
template <std::size_t Run, typename Tag = V::Wholes>
HWY_INLINE hn::Vec<Tag> load_runs(const Pixel* row, const std::int32_t* indices) {
  constexpr std::size_t count = hn::MaxLanes(Tag());
  if constexpr (count == Run) {
    return hn::LoadU(Tag(), reinterpret_cast<const std::int32_t*>(row + *indices));
  } else {
    return hn::Combine(Tag(), load_runs<Run, hn::Half<Tag> >(row, indices + count / 2),
                       load_runs<Run, hn::Half<Tag> >(row, indices));
  }
}

/// Reads a sprite at any positions.
class Reader {
 public:
  explicit Reader(const Sprite& sprite)
      : pixels_(sprite.pixel_at({})),
        stride_(static_cast<int>(sprite.stride())),
        across_(sprite.size().width),
        down_(sprite.size().height) {}

  /// `position(y)` gives a row's `Position`.
  template <typename Locate, typename Paint>
  HWY_INLINE void read(const Column& column, const Locate& position, const Paint& paint) const {
    RowVectors<> indices, right_shares, lower_shares;
    column.for_each_row([&](int row, Floats y) HWY_ATTR {
      const auto [u, v] = position(y);
      const Axis::Place across = across_.place_of(u);
      const Axis::Place down = down_.place_of(v);
      indices.set(row, across.pixel + down.pixel * integers(stride_));
      right_shares.set(row, across.share);
      lower_shares.set(row, down.share);
    });
    for (int row = column.first_row; row < column.end_row; ++row) {
      const V::Pairs right = right_shares.pairs(row);
      paint(row, V::mixed(in_row(pixels_, indices.lanes(row), right),
                          in_row(pixels_ + stride_, indices.lanes(row), right),
                          lower_shares.pairs(row)));
    }
  }

 private:
  static HWY_INLINE V::Channels in_row(const Pixel* row, const std::int32_t* indices,
                                       V::Pairs share) {
    const V::Packed even = load_runs<2>(row, indices);
    const V::Packed odd = load_runs<2>(row, indices + 1);
    return V::mixed(V::split(hn::OddEven(hn::DupEven(odd), even)),
                    V::split(hn::OddEven(odd, hn::DupOdd(even))), share);
  }

  const Pixel* pixels_;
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
  template <typename Paint>
  static HWY_INLINE void sample(const Column& column, const Paint& paint) {
    for (int row = column.first_row; row < column.end_row; ++row)
      paint(row, V::Channels{V::all(255), V::all(255)});
  }
};

class ParallelogramSampler {
 public:
  ParallelogramSampler(const QuadBlit& blit, const Sides& sides)
      : reader_(*blit.sprite), u_(sides.u()), v_(sides.v()) {}

  template <typename Paint>
  HWY_INLINE void sample(const Column& column, const Paint& paint) const {
    const auto position = [&](Floats y) HWY_ATTR {
      return Position{u_.at(column.x, y), v_.at(column.x, y)};
    };
    reader_.read(column, position, paint);
  }

 private:
  Reader reader_;
  Slope u_, v_;
};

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

  template <typename Paint>
  HWY_INLINE void sample(const Column& column, const Paint& paint) const {
    reader_.read(
        column, [&](Floats y) HWY_ATTR { return position(column.x, y); }, paint);
  }

 private:
  /// Follows `Quad::place_in_square`.
  HWY_INLINE Position position(Floats x, Floats y) const {
    const Floats b = b_.at(x, y);
    const Floats c = c_.at(x, y);
    const Floats root = hn::Sqrt(hn::Max(floats(0), b * b - floats(4 * a_) * c)) * floats(sign_);
    const auto is_first_form = b * root > floats(0);
    const Floats v = hn::IfThenElse(is_first_form, floats(-2) * c, root - b) /
                     hn::IfThenElse(is_first_form, b + root, floats(2 * a_));
    const Floats row_x = floats(sides_.across.x) + floats(twist_.x) * v;
    const Floats row_y = floats(sides_.across.y) + floats(twist_.y) * v;
    const Floats along_x = x + floats(sides_.way.x) - floats(sides_.down.x) * v;
    const Floats along_y = y + floats(sides_.way.y) - floats(sides_.down.y) * v;
    return {(along_x * row_x + along_y * row_y) / (row_x * row_x + row_y * row_y), v};
  }

  Reader reader_;
  Sides sides_;
  Vec2 twist_;
  double a_, sign_;
  Slope b_, c_;
};

/// For a sprite that is only scaled, such as a photo. Neighbours on the canvas are neighbours in
/// the sprite, so a run of four of the sprite's pixels holds all that two of the canvas's need.
/// Each of the sprite's rows is scaled once, and the canvas's rows are mixed from those.
class UprightSampler {
 public:
  static bool suits(const QuadBlit& blit, const Sides& sides) {
    constexpr double longest_step = 1.9;  // from two on, a run would be too short
    const Size size = blit.sprite->size();
    return std::abs(sides.across.y) + std::abs(sides.down.x) < unseen_px && size.width > 1 &&
           sides.across.x * longest_step >= size.width &&
           sides.down.y * longest_step >= size.height;
  }

  UprightSampler(const QuadBlit& blit, const Sides& sides)
      : sprite_(blit.sprite), across_(blit.sprite->size().width), u_(sides.u()) {
    const Axis down(blit.sprite->size().height);
    const Slope v = sides.v();
    for (int row = 0; row < blit.area.height; row += widest) {
      const Floats y = floats(blit.area.y - blit.origin.y + row) + hn::Iota(FloatTag(), 0);
      const Axis::Place place = down.place_of(v.at(floats(0), y));
      hn::StoreU(place.pixel, V::Wholes(), &rows_[row]);
      hn::StoreU(hn::BitCast(V::Wholes(), place.share), V::Wholes(), &shares_[row]);
    }
    const int top = rows_[0];
    first_row_ = blit.sprite->pixel_at({0, top});
    row_count_ = rows_[blit.area.height - 1] - top + 2;
    for (std::int32_t& row : rows_) row -= top;
  }

  template <typename Paint>
  HWY_INLINE void sample(const Column& column, const Paint& paint) const {
    const RowScaler scaler(across_.place_of(u_.at(column.x, floats(0))), sprite_->size().width);
    RowVectors<2 * QuadBlit::most_rows + 2> firsts, seconds;
    const std::ptrdiff_t stride = sprite_->stride();
    HWY_UNROLL(4)
    for (int row = 0; row < row_count_; ++row) {
      const Couples scaled = scaler.scaled(first_row_ + row * stride);
      firsts.set(row, scaled.first);
      seconds.set(row, scaled.second);
    }
    HWY_UNROLL(4)
    for (int row = column.first_row; row < column.end_row; ++row) {
      const int above = rows_[row];
      const V::Pairs share = hn::BitCast(V::Words(), integers(shares_[row]));
      const auto [even, odd] =
          regrouped(V::mixed(firsts.pairs(above), firsts.pairs(above + 1), share),
                    V::mixed(seconds.pairs(above), seconds.pairs(above + 1), share));
      paint(row, V::Channels{even, odd});
    }
  }

 private:
  /// The same values as in `Channels`, in another order. Of each four pixels, `first` has the first
  /// two: their blue and red, and then their green and opacity. `second` has the other two.
  struct Couples {
    V::Pairs first, second;
  };

  /// Turns the two parts of `Channels` into those of `Couples`, or back.
  template <typename Vector>
  static HWY_INLINE Couples regrouped(Vector a, Vector b) {
    const hn::Repartition<std::int64_t, V::Wholes> wide;
    return {hn::BitCast(V::Words(),
                        hn::InterleaveLower(wide, hn::BitCast(wide, a), hn::BitCast(wide, b))),
            hn::BitCast(V::Words(),
                        hn::InterleaveUpper(wide, hn::BitCast(wide, a), hn::BitCast(wide, b)))};
  }

  /// Scales one column's part of any row of the sprite.
  class RowScaler {
   public:
    HWY_INLINE RowScaler(Axis::Place left, int width)
        : shares_(regrouped(left.share, left.share)),
          lefts_(bytes_of(left.pixel - run_starts(left.pixel, width))),
          rights_{lefts_.first + V::all(sizeof(Pixel)), lefts_.second + V::all(sizeof(Pixel))} {
      hn::StoreU(run_starts(left.pixel, width), V::Wholes(), starts_.data());
      ahead_ = std::min(starts_[0] + prefetch_px, width);
    }

    HWY_INLINE Couples scaled(const Pixel* row) const {
      hwy::Prefetch(row + ahead_);
      const auto couple = [&](std::size_t lane, V::Pairs Couples::*part) HWY_ATTR {
        const V::Packed runs = load_runs<4>(row, &starts_[lane]);
        return V::mixed(hn::TableLookupBytesOr0(runs, lefts_.*part),
                        hn::TableLookupBytesOr0(runs, rights_.*part), shares_.*part);
      };
      return {couple(0, &Couples::first), couple(2, &Couples::second)};
    }

   private:
    /// The processor does not foresee so many rows being read side by side.
    static constexpr int prefetch_px = 64;

    /// A run may reach into the sprite's border, but no further.
    static HWY_INLINE V::Packed run_starts(V::Packed pixels, int width) {
      return hn::Min(hn::DupEven(pixels), integers(width - 3));
    }

    /// Returns which of a run's bytes to pick, for pixels at those places in their runs. A byte of
    /// 0x80 picks a zero.
    static HWY_INLINE Couples bytes_of(V::Packed places) {
      const V::Packed even = places * integers(0x00040004) + integers(static_cast<int>(0x80028000));
      return regrouped(even, even + integers(0x00010001));
    }

    std::array<std::int32_t, widest> starts_;
    int ahead_;
    Couples shares_, lefts_, rights_;
  };

  const Sprite* sprite_;
  Axis across_;
  Slope u_;
  const Pixel* first_row_ = nullptr;  ///< of the sprite's rows that the area needs
  int row_count_ = 0;
  /// For each row of the area, which of those is above it, and the share of the one below.
  std::array<std::int32_t, QuadBlit::most_rows> rows_{}, shares_{};
};

}  // namespace lull::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif

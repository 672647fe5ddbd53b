// The pixel loops of the CPU painter. The Highway library compiles their vector code once for each
// instruction set, and picks one at run time.
#include "app/paint/blit.hpp"

#include <algorithm>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "app/paint/blit.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lull::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR

void blit_widest(const Blit& blit) { blit_plain(blit); }

#else

enum class Source { solid, aligned, shifted_sideways, shifted };

/// Blends `Count` pixels at a time. They are split into their even bytes (blue, red) and their odd
/// ones (green, opacity), which gives every channel 16 bits without moving anything between lanes.
/// `Covers` is false for additive blending, which never dims the target.
template <int Count, Source From, bool Covers>
class Blender {
  using Bytes = hn::CappedTag<std::uint8_t, std::size_t{4} * Count>;
  using Words = hn::Repartition<std::uint16_t, Bytes>;
  using Signed = hn::Repartition<std::int16_t, Bytes>;
  using Whole = hn::Repartition<std::uint32_t, Bytes>;
  using Vector = hn::Vec<Words>;

 public:
  static void run(const Blit& given) {
    // A local copy can stay in registers, as the compiler knows that no store below changes it.
    const Blit blit = given;
    const int last = blit.size.width - Count;
    for (int y = 0; y < blit.size.height; ++y) {
      Pixel* target = blit.target + y * blit.target_stride;
      const Pixel* source = From == Source::solid ? target : blit.source + y * blit.source_stride;
      // A row's last vector may overlap the one before. Blend it first, so no pixel blends twice.
      const Vector tail = blend(blit, source + last, target + last);
      for (int x = 0; x < last; x += Count) store(blend(blit, source + x, target + x), target + x);
      store(tail, target + last);
    }
  }

 private:
  static HWY_INLINE Vector load(const Pixel* pixels) {
    return hn::BitCast(Words(), hn::LoadU(Bytes(), reinterpret_cast<const std::uint8_t*>(pixels)));
  }
  static HWY_INLINE void store(Vector v, Pixel* pixels) {
    hn::StoreU(hn::BitCast(Bytes(), v), Bytes(), reinterpret_cast<std::uint8_t*>(pixels));
  }
  static HWY_INLINE Vector all(int value) {
    return hn::Set(Words(), static_cast<std::uint16_t>(value));
  }
  static HWY_INLINE Vector even(Vector v) { return hn::And(v, all(0xff)); }
  static HWY_INLINE Vector odd(Vector v) { return hn::ShiftRight<8>(v); }
  static HWY_INLINE Vector joined(Vector low, Vector high) {
    return hn::Or(low, hn::ShiftLeft<8>(high));
  }

  static HWY_INLINE Vector factors(std::uint8_t first, std::uint8_t second) {
    return hn::BitCast(Words(), hn::Set(Whole(), static_cast<std::uint32_t>(to_q15(first) |
                                                                            to_q15(second) << 16)));
  }

  static HWY_INLINE Vector scaled(Vector v, Vector q15) {
    return hn::BitCast(Words(),
                       hn::MulFixedPoint15(hn::BitCast(Signed(), v), hn::BitCast(Signed(), q15)));
  }

  template <Vector Half(Vector)>
  static HWY_INLINE Vector sample(const Blit& blit, const Pixel* here) {
    if constexpr (From == Source::solid) return all(255);
    if constexpr (From == Source::aligned) return Half(load(here));
    constexpr int steps = DrawItem::subpixel_steps;
    static_assert(steps * steps == 256);
    const int x = blit.shift_x;
    const int y = blit.shift_y;
    Vector sum = hn::Add(all(128), hn::Mul(Half(load(here)), all((steps - x) * (steps - y))));
    sum = hn::Add(sum, hn::Mul(Half(load(here - 1)), all(x * (steps - y))));
    if constexpr (From == Source::shifted_sideways) return odd(sum);
    const Pixel* above = here - blit.source_stride;
    sum = hn::Add(sum, hn::Mul(Half(load(above)), all((steps - x) * y)));
    return odd(hn::Add(sum, hn::Mul(Half(load(above - 1)), all(x * y))));
  }

  static HWY_INLINE Vector blend(const Blit& blit, const Pixel* source, const Pixel* target) {
    const Vector low = scaled(sample<even>(blit, source), factors(blit.tint.b, blit.tint.r));
    const Vector high = scaled(sample<odd>(blit, source), factors(blit.tint.g, blit.tint.a));
    Vector under = load(target);
    if constexpr (Covers) {
      const auto opacity = hn::ShiftRight<16>(hn::BitCast(Whole(), high));
      const Vector kept =
          hn::Xor(hn::BitCast(Words(), hn::Or(opacity, hn::ShiftLeft<16>(opacity))), all(255));
      const Vector q15 = hn::Or(hn::ShiftLeft<7>(kept), hn::ShiftRight<1>(kept));
      under = joined(scaled(even(under), q15), scaled(odd(under), q15));
    }
    return hn::BitCast(Words(), hn::SaturatedAdd(hn::BitCast(Bytes(), under),
                                                 hn::BitCast(Bytes(), joined(low, high))));
  }
};

template <int Count, Source From>
void blit_from(const Blit& blit) {
  if constexpr (Count > 1) {
    if (blit.size.width < Count) return blit_from<Count / 2, From>(blit);
  }
  if (blit.tint.a == 0) return Blender<Count, From, false>::run(blit);
  Blender<Count, From, true>::run(blit);
}

void blit_widest(const Blit& blit) {
  // Most sprites are too narrow to fill a vector of more than 8 pixels. Scalable vectors are only
  // guaranteed to hold 4.
  constexpr int count = HWY_HAVE_SCALABLE || HWY_MAX_BYTES < 32 ? 4 : 8;
  if (blit.source == nullptr) return blit_from<count, Source::solid>(blit);
  if (blit.shift_x == 0 && blit.shift_y == 0) return blit_from<count, Source::aligned>(blit);
  if (blit.shift_y == 0) return blit_from<count, Source::shifted_sideways>(blit);
  blit_from<count, Source::shifted>(blit);
}

#endif

using PixelTag = hn::CappedTag<std::uint32_t, 8>;

void fill_widest(const Blit& given) {
  const Blit blit = given;
  const auto count = static_cast<int>(hn::Lanes(PixelTag()));
  const auto pixels = hn::Set(PixelTag(), std::bit_cast<std::uint32_t>(blit.tint));
  for (int y = 0; y < blit.size.height; ++y) {
    Pixel* at = blit.target + y * blit.target_stride;
    Pixel* const end = at + blit.size.width;
    for (; end - at >= count; at += count)
      hn::StoreU(pixels, PixelTag(), reinterpret_cast<std::uint32_t*>(at));
    for (; at != end; ++at) *at = blit.tint;
  }
}

void copy_widest(const Blit& given) {
  const Blit blit = given;
  const auto count = static_cast<int>(hn::Lanes(PixelTag()));
  // A streaming store to part of a cache line is many times slower than an ordinary one, so rows
  // that are not aligned to cache lines use `memcpy`.
  constexpr std::size_t line_bytes = 64;
  const std::size_t row_bytes = blit.size.width * sizeof(Pixel);
  for (int y = 0; y < blit.size.height; ++y) {
    const auto* from = reinterpret_cast<const std::uint32_t*>(blit.source + y * blit.source_stride);
    auto* to = reinterpret_cast<std::uint32_t*>(blit.target + y * blit.target_stride);
    if ((reinterpret_cast<std::uintptr_t>(to) | row_bytes | blit.target_stride * sizeof(Pixel)) %
            line_bytes !=
        0) {
      std::memcpy(to, from, row_bytes);
      continue;
    }
    for (int x = 0; x < blit.size.width; x += count)
      hn::Stream(hn::LoadU(PixelTag(), from + x), PixelTag(), to + x);
  }
}

using Floats = hn::CappedTag<float, cover_overrun>;

HWY_INLINE hn::Vec<Floats> all_of(double value) {
  return hn::Set(Floats(), static_cast<float>(value));
}

void cover_widest(const Quad& quad, Rect area, Pixel* pixels) {
  const hn::RebindToSigned<Floats> integers;
  const auto count = static_cast<int>(hn::Lanes(Floats()));
  const auto [a, b, c, d] = quad.edges();  // a copy, which can stay in registers
  // Going column by column computes the terms in x only once. The rightmost column goes first, so
  // that pixels which spill from it into the next row are overwritten later.
  for (int column = (area.width - 1) / count * count; column >= 0; column -= count) {
    const auto x = hn::Add(all_of(area.x + column), hn::Iota(Floats(), 0));
    const auto at_top = [&](const HalfPlane& edge) HWY_ATTR {
      return hn::Add(all_of(255 * (edge.at({0.5, 0.5}) + Quad::half_fade) + 0.5),
                     hn::Mul(all_of(255 * edge.normal.x), x));
    };
    const auto top_a = at_top(a), top_b = at_top(b), top_c = at_top(c), top_d = at_top(d);
    auto y = all_of(area.y);
    for (int row = 0; row < area.height; ++row, y = hn::Add(y, all_of(1))) {
      const auto level = [&](hn::Vec<Floats> top, const HalfPlane& edge) HWY_ATTR {
        return hn::Add(top, hn::Mul(all_of(255 * edge.normal.y), y));
      };
      const auto least = hn::Min(hn::Min(level(top_a, a), level(top_b, b)),
                                 hn::Min(level(top_c, c), level(top_d, d)));
      const auto byte = hn::ConvertTo(integers, hn::Max(hn::Min(least, all_of(255)), all_of(0)));
      const auto pair = hn::Or(byte, hn::ShiftLeft<8>(byte));
      hn::StoreU(hn::Or(pair, hn::ShiftLeft<16>(pair)), integers,
                 reinterpret_cast<std::int32_t*>(pixels + row * area.width + column));
    }
  }
}

}  // namespace lull::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lull {
namespace {

constexpr int scaled(int value, std::uint8_t factor) {
  return (value * to_q15(factor) + (1 << 14)) >> 15;
}

int sample(const Blit& blit, int x, int y, std::uint8_t Pixel::*channel) {
  if (blit.source == nullptr) return 255;
  const Pixel* here = blit.source + y * blit.source_stride + x;
  if (blit.shift_x == 0 && blit.shift_y == 0) return here->*channel;

  constexpr int steps = DrawItem::subpixel_steps;
  const auto across = [&](const Pixel* pixel) {
    return pixel[0].*channel * (steps - blit.shift_x) + pixel[-1].*channel * blit.shift_x;
  };
  const int sum =
      across(here) * (steps - blit.shift_y) + across(here - blit.source_stride) * blit.shift_y;
  return (sum + steps * steps / 2) / (steps * steps);
}

}  // namespace

void blit_plain(const Blit& blit) {
  for (int y = 0; y < blit.size.height; ++y) {
    for (int x = 0; x < blit.size.width; ++x) {
      Pixel& target = blit.target[y * blit.target_stride + x];
      const auto kept =
          static_cast<std::uint8_t>(255 - scaled(sample(blit, x, y, &Pixel::a), blit.tint.a));
      for (const auto channel : {&Pixel::b, &Pixel::g, &Pixel::r, &Pixel::a}) {
        const int sum =
            scaled(sample(blit, x, y, channel), blit.tint.*channel) + scaled(target.*channel, kept);
        target.*channel = static_cast<std::uint8_t>(std::min(sum, 255));
      }
    }
  }
}

HWY_EXPORT(blit_widest);
HWY_EXPORT(fill_widest);
HWY_EXPORT(copy_widest);
HWY_EXPORT(cover_widest);

void blit_vector(const Blit& blit) { HWY_DYNAMIC_DISPATCH(blit_widest)(blit); }

void fill_vector(const Blit& blit) { HWY_DYNAMIC_DISPATCH(fill_widest)(blit); }
void copy_vector(const Blit& blit) { HWY_DYNAMIC_DISPATCH(copy_widest)(blit); }

void cover_vector(const Quad& quad, Rect area, Pixel* pixels) {
  HWY_DYNAMIC_DISPATCH(cover_widest)(quad, area, pixels);
}

}  // namespace lull
#endif

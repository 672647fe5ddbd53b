// Arithmetic on several pixels at once, for the CPU painter's loops.
//
// The Highway library compiles a source file once for each instruction set. So this header is read
// once for each too, and has Highway's kind of include guard.
#if defined(LULL_PIXEL_VECTORS) == defined(HWY_TARGET_TOGGLE)
#ifdef LULL_PIXEL_VECTORS
#undef LULL_PIXEL_VECTORS
#else
#define LULL_PIXEL_VECTORS
#endif

#include <hwy/highway.h>

#include <array>

#include "app/paint/blit.hpp"

#if HWY_TARGET != HWY_SCALAR
HWY_BEFORE_NAMESPACE();
namespace lull::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// The most pixels in one vector. Most sprites are too narrow to gain from more than 8.
inline constexpr int widest = HWY_MAX_BYTES < 32 ? 4 : 8;

template <int Count>
struct PixelVectors {
  using Bytes = hn::CappedTag<std::uint8_t, std::size_t{4} * Count>;
  using Words = hn::Repartition<std::int16_t, Bytes>;
  using Wholes = hn::Repartition<std::int32_t, Bytes>;
  using Unsigned = hn::Repartition<std::uint16_t, Bytes>;
  /// `Count` pixels as they are in memory, or an integer for each.
  using Packed = hn::Vec<Wholes>;
  /// Two channels of each pixel, in 16 bits each. A factor is a fraction of 2^15.
  using Pairs = hn::Vec<Words>;

  /// Splitting pixels into their even and odd bytes gives every channel 16 bits, without moving
  /// anything between lanes.
  struct Channels {
    Pairs blue_red;
    Pairs green_opacity;
  };

  static HWY_INLINE Packed load(const Pixel* pixels) {
    return hn::BitCast(Wholes(), hn::LoadU(Bytes(), reinterpret_cast<const std::uint8_t*>(pixels)));
  }
  static HWY_INLINE void store(Packed packed, Pixel* pixels) {
    hn::StoreU(hn::BitCast(Bytes(), packed), Bytes(), reinterpret_cast<std::uint8_t*>(pixels));
  }

  static HWY_INLINE Pairs all(int value) {
    return hn::Set(Words(), static_cast<std::int16_t>(value));
  }
  static HWY_INLINE Pairs high_bytes(Pairs pairs) {
    return hn::BitCast(Words(), hn::ShiftRight<8>(hn::BitCast(Unsigned(), pairs)));
  }
  /// Takes one byte of each pixel, and gives both halves of its pair that byte's `to_q15`.
  template <int Byte, typename Vector>
  static HWY_INLINE Pairs factors_from(Vector pixels) {
    constexpr int ones = 0x01010101;
    alignas(16) static constexpr std::array<std::int32_t, 4> picks{
        Byte * ones, (Byte + 4) * ones, (Byte + 8) * ones, (Byte + 12) * ones};
    const auto spread =
        hn::TableLookupBytes(hn::BitCast(Wholes(), pixels), hn::LoadDup128(Wholes(), picks.data()));
    return hn::BitCast(Words(), hn::ShiftRight<1>(hn::BitCast(Unsigned(), spread)));
  }
  static HWY_INLINE Channels factors_of(Pixel tint) {
    const auto to_factors = [](Pairs levels) HWY_ATTR {
      return hn::Or(hn::ShiftLeft<7>(levels), hn::ShiftRight<1>(levels));
    };
    const auto [even, odd] = split(hn::Set(Wholes(), std::bit_cast<std::int32_t>(tint)));
    return {to_factors(even), to_factors(odd)};
  }

  static HWY_INLINE Channels split(Packed packed) {
    const Pairs pairs = hn::BitCast(Words(), packed);
    return {hn::And(pairs, all(0xff)), high_bytes(pairs)};
  }
  static HWY_INLINE Packed joined(Channels pixels) {
    return hn::BitCast(Wholes(), hn::Or(pixels.blue_red, hn::ShiftLeft<8>(pixels.green_opacity)));
  }

  static HWY_INLINE Channels scaled(Channels pixels, Channels factors) {
    return {hn::MulFixedPoint15(pixels.blue_red, factors.blue_red),
            hn::MulFixedPoint15(pixels.green_opacity, factors.green_opacity)};
  }
  /// A `share` of 0 gives `a`, and the largest gives `b`.
  static HWY_INLINE Pairs mixed(Pairs a, Pairs b, Pairs share) {
    return hn::Add(a, hn::MulFixedPoint15(hn::Sub(b, a), share));
  }
  static HWY_INLINE Channels mixed(Channels a, Channels b, Pairs share) {
    return {mixed(a.blue_red, b.blue_red, share), mixed(a.green_opacity, b.green_opacity, share)};
  }

  /// Returns what the pixels at `target` become when `front` is painted onto them.
  template <Effect How>
  static HWY_INLINE Packed blended(Channels front, const Pixel* target) {
    if constexpr (How == Effect::replaces) return joined(front);
    Packed under = load(target);
    if constexpr (How == Effect::dims) {
      const Pairs kept = factors_from<2>(hn::Not(front.green_opacity));
      under = joined(scaled(split(under), {kept, kept}));
    }
    return hn::BitCast(Wholes(), hn::SaturatedAdd(hn::BitCast(Bytes(), under),
                                                  hn::BitCast(Bytes(), joined(front))));
  }
};

}  // namespace lull::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif

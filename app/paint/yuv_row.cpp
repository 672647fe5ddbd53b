// Luma is scaled by 2^7 and chroma by 2^8, to fill 16 bits. Their factors then give sums in 64ths
// of a level.
#include "app/paint/yuv_row.hpp"

#include <algorithm>

#include "engine/core/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "app/paint/yuv_row.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h
#include <hwy/highway.h>

#include "app/paint/pixel_vectors.hpp"

HWY_BEFORE_NAMESPACE();
namespace lull::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

void convert_widest(const YuvRow& row, const YuvFactors& factors, int first,
                    std::span<Pixel> pixels) {
  convert_plain(row, factors, first, pixels);
}

#else

using Yuv = PixelVectors<widest>;

/// Returns the chroma of those columns, in quarters of a level from grey.
HWY_INLINE Yuv::Pairs chroma_at(const std::array<const std::uint8_t*, 2>& rows, int at) {
  const hn::Rebind<std::uint8_t, Yuv::Words> bytes;
  const Yuv::Pairs nearest = hn::PromoteTo(Yuv::Words(), hn::LoadU(bytes, rows[0] + at));
  const Yuv::Pairs next = hn::PromoteTo(Yuv::Words(), hn::LoadU(bytes, rows[1] + at));
  return hn::Add(hn::Add(nearest, nearest), hn::Add(nearest, hn::Sub(next, Yuv::all(4 * 128))));
}

/// Returns blue with green, and red with opacity, as they lie in a pixel.
HWY_INLINE std::array<Yuv::Pairs, 2> halves_of(Yuv::Pairs luma, Yuv::Pairs blue, Yuv::Pairs red,
                                               const YuvFactors& factors) {
  const auto times = [](Yuv::Pairs value, int factor)
                         HWY_ATTR { return hn::MulFixedPoint15(value, Yuv::all(factor)); };
  const Yuv::Pairs grey =
      hn::Add(times(hn::ShiftLeft<7>(luma), factors.luma), Yuv::all(factors.offset));
  const auto level = [&](Yuv::Pairs colour) HWY_ATTR {
    return hn::Clamp(hn::ShiftRight<6>(hn::SaturatedAdd(grey, colour)), Yuv::all(0), Yuv::all(255));
  };
  const Yuv::Pairs green =
      level(hn::Add(times(blue, factors.blue_to_green), times(red, factors.red_to_green)));
  return {hn::Or(level(times(blue, factors.blue_to_blue)), hn::ShiftLeft<8>(green)),
          hn::Or(level(times(red, factors.red_to_red)), Yuv::all(-256))};
}

void convert_widest(const YuvRow& given_row, const YuvFactors& given_factors, int first,
                    std::span<Pixel> pixels) {
  // These are copies, so that the compiler knows that no store changes them.
  const YuvRow row = given_row;
  const YuvFactors factors = given_factors;
  // Vectors take whole columns of chroma, and not the row's last, which has none to its right.
  constexpr int step = 2 * widest;
  const int begin = (first + 1) / 2;
  const int end = std::min(first + static_cast<int>(pixels.size()), row.width - 1) / 2;
  if (end - begin < step) return convert_plain(row, factors, first, pixels);
  for (int next = begin; next < end; next += step) {
    const int at = std::min(next, end - step);
    const Yuv::Pairs lumas = hn::BitCast(Yuv::Words(), hn::LoadU(Yuv::Bytes(), row.luma + 2 * at));
    const Yuv::Pairs blue = chroma_at(row.blue, at);
    const Yuv::Pairs red = chroma_at(row.red, at);
    const auto even = halves_of(hn::And(lumas, Yuv::all(0xff)), hn::ShiftLeft<6>(blue),
                                hn::ShiftLeft<6>(red), factors);
    const auto odd = halves_of(Yuv::high_bytes(lumas),
                               hn::ShiftLeft<5>(hn::Add(blue, chroma_at(row.blue, at + 1))),
                               hn::ShiftLeft<5>(hn::Add(red, chroma_at(row.red, at + 1))), factors);
    hn::StoreInterleaved4(even[0], even[1], odd[0], odd[1], Yuv::Words(),
                          reinterpret_cast<std::int16_t*>(&pixels[2 * at - first]));
  }
  if (first < 2 * begin) convert_plain(row, factors, first, pixels.first(1));
  if (const auto rest = pixels.subspan(2 * end - first); !rest.empty())
    convert_plain(row, factors, 2 * end, rest);
}

#endif

}  // namespace lull::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lull {

YuvFactors::YuvFactors(double red, double blue, bool has_full_range) {
  const double luma_scale = has_full_range ? 1 : 255.0 / 219;
  const double chroma_scale = (has_full_range ? 1 : 255.0 / 224) * (1 << 13);
  const double green = 1 - red - blue;
  luma = round_to_int(luma_scale * (1 << 14));
  offset = round_to_int(64 * (0.5 - (has_full_range ? 0 : 16 * luma_scale)));
  red_to_red = round_to_int(chroma_scale * 2 * (1 - red));
  blue_to_blue = round_to_int(chroma_scale * 2 * (1 - blue));
  red_to_green = round_to_int(-red_to_red * red / green);
  blue_to_green = round_to_int(-blue_to_blue * blue / green);
}

void convert_plain(const YuvRow& row, const YuvFactors& factors, int first,
                   std::span<Pixel> pixels) {
  const auto times = [](int value, int factor) { return (value * factor + (1 << 14)) >> 15; };
  for (int x = first; x < first + std::ssize(pixels); ++x) {
    const int left = x / 2;
    const int right = std::min(x + 1, row.width - 1) / 2;
    const auto chroma = [&](const std::array<const std::uint8_t*, 2>& rows) {
      return 32 * (3 * (rows[0][left] + rows[0][right]) + rows[1][left] + rows[1][right] - 8 * 128);
    };
    const int grey = times(row.luma[x] << 7, factors.luma) + factors.offset;
    const auto level = [&](int colour) {
      return static_cast<std::uint8_t>(std::clamp((grey + colour) >> 6, 0, 255));
    };
    const int blue = chroma(row.blue);
    const int red = chroma(row.red);
    pixels[x - first] = {
        level(times(blue, factors.blue_to_blue)),
        level(times(blue, factors.blue_to_green) + times(red, factors.red_to_green)),
        level(times(red, factors.red_to_red)), 255};
  }
}

HWY_EXPORT(convert_widest);

void convert_vector(const YuvRow& row, const YuvFactors& factors, int first,
                    std::span<Pixel> pixels) {
  HWY_DYNAMIC_DISPATCH(convert_widest)(row, factors, first, pixels);
}

}  // namespace lull
#endif

#include "app/paint/weighing.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "app/paint/weighing.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h
#include <hwy/highway.h>

#include "app/paint/pixel_vectors.hpp"

HWY_BEFORE_NAMESPACE();
namespace lull::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

void weigh_widest(std::span<const Pixel> pixels, Weights weights, std::uint8_t* sums) {
  weigh_plain(pixels, weights, sums);
}

#else

void weigh_widest(std::span<const Pixel> pixels, Weights weights, std::uint8_t* sums) {
  using V = PixelVectors<widest>;
  const V::Wholes wholes;
  const hn::Rebind<std::uint8_t, V::Wholes> bytes;
  const auto pairs = [&](int low, int high) HWY_ATTR {
    return hn::BitCast(V::Words(), hn::Set(wholes, high * 0x10000 + (low & 0xffff)));
  };
  const V::Channels factors{pairs(weights.blue, weights.red), pairs(weights.green, 0)};
  std::size_t done = 0;
  HWY_UNROLL(2)
  for (; done + widest <= pixels.size(); done += widest) {
    const auto [blue_red, green_opacity] = V::split(V::load(&pixels[done]));
    V::Packed more = hn::Zero(wholes);
    V::Packed sum =
        hn::ReorderWidenMulAccumulate(wholes, blue_red, factors.blue_red, hn::Zero(wholes), more);
    sum = hn::ReorderWidenMulAccumulate(wholes, green_opacity, factors.green_opacity, sum, more);
    sum =
        hn::ShiftRight<15>(hn::RearrangeToOddPlusEven(sum, more) + hn::Set(wholes, weights.offset));
    hn::StoreU(hn::TruncateTo(bytes, hn::BitCast(hn::RebindToUnsigned<V::Wholes>(), sum)), bytes,
               sums + done);
  }
  weigh_plain(pixels.subspan(done), weights, sums + done);
}

#endif

}  // namespace lull::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lull {

void weigh_plain(std::span<const Pixel> pixels, Weights weights, std::uint8_t* sums) {
  for (const Pixel p : pixels) {
    const int sum = weights.red * p.r + weights.green * p.g + weights.blue * p.b + weights.offset;
    *sums++ = static_cast<std::uint8_t>(sum >> 15);
  }
}

HWY_EXPORT(weigh_widest);

void weigh_vector(std::span<const Pixel> pixels, Weights weights, std::uint8_t* sums) {
  HWY_DYNAMIC_DISPATCH(weigh_widest)(pixels, weights, sums);
}

}  // namespace lull
#endif

#include "app/paint/weighing.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "app/paint/weighing.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lull::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Does as many whole vectors as fit, and returns how many pixels those are.
template <typename Tag>
std::size_t weigh_vectors(std::span<const Pixel> pixels, const Weights& weights,
                          std::uint8_t* sums) {
  const Tag tag;
  const hn::Rebind<std::uint8_t, Tag> bytes;
  const auto in_65536ths = [&](double value) HWY_ATTR {
    return hn::Set(tag, static_cast<std::int32_t>(value * 65536));
  };
  const auto red = in_65536ths(weights.red);
  const auto green = in_65536ths(weights.green);
  const auto blue = in_65536ths(weights.blue);
  const auto offset = in_65536ths(weights.offset + 0.5);
  const auto low_byte = hn::Set(tag, 255);
  std::size_t done = 0;
  for (; done + hn::Lanes(tag) <= pixels.size(); done += hn::Lanes(tag)) {
    const auto packed = hn::LoadU(tag, reinterpret_cast<const std::int32_t*>(&pixels[done]));
    const auto sum = offset + blue * (packed & low_byte) +
                     green * (hn::ShiftRight<8>(packed) & low_byte) +
                     red * (hn::ShiftRight<16>(packed) & low_byte);
    hn::StoreU(hn::DemoteTo(bytes, hn::ShiftRight<16>(sum)), bytes, sums + done);
  }
  return done;
}

void weigh_widest(std::span<const Pixel> pixels, const Weights& weights, std::uint8_t* sums) {
  const std::size_t done = weigh_vectors<hn::ScalableTag<std::int32_t>>(pixels, weights, sums);
  weigh_vectors<hn::CappedTag<std::int32_t, 1>>(pixels.subspan(done), weights, sums + done);
}

}  // namespace lull::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lull {

HWY_EXPORT(weigh_widest);

void weigh_vector(std::span<const Pixel> pixels, const Weights& weights, std::uint8_t* sums) {
  HWY_DYNAMIC_DISPATCH(weigh_widest)(pixels, weights, sums);
}

}  // namespace lull
#endif

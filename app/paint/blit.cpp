// The pixel loops of the CPU painter. The Highway library compiles their vector code once for each
// instruction set, and picks one at run time.
#include "app/paint/blit.hpp"

#include <algorithm>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "app/paint/blit.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h
#include <hwy/highway.h>

#include "app/paint/pixel_vectors.hpp"

HWY_BEFORE_NAMESPACE();
namespace lull::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR

void blit_widest(const Blit& blit) { blit_plain(blit); }
void mix_widest(const Blit& blit) { mix_plain(blit); }

#else

/// Replaces each `Count` pixels of the target with `paint(source, target)`.
template <int Count, typename Paint>
HWY_INLINE void for_each_vector(const Blit& blit, const Paint& paint) {
  const int last = blit.size.width - Count;
  for (int y = 0; y < blit.size.height; ++y) {
    Pixel* target = blit.target + y * blit.target_stride;
    const Pixel* source = blit.source + y * blit.source_stride;
    // A row's last vector may overlap the one before. Blend it first, so no pixel blends twice.
    const auto tail = paint(source + last, target + last);
    for (int x = 0; x < last; x += Count)
      PixelVectors<Count>::store(paint(source + x, target + x), target + x);
    PixelVectors<Count>::store(tail, target + last);
  }
}

enum class Source { solid, aligned, shifted_sideways, shifted };

template <int Count, Source From>
HWY_INLINE auto read_source(const Blit& blit, const Pixel* here) {
  using V = PixelVectors<Count>;
  using Channels = typename V::Channels;
  if constexpr (From == Source::solid) return Channels{V::all(255), V::all(255)};
  if constexpr (From == Source::aligned) return V::split(V::load(here));
  constexpr int steps = DrawItem::subpixel_steps;
  static_assert(steps * steps == 256);
  Channels sum{V::all(128), V::all(128)};
  const auto add = [&](const Pixel* pixels, int weight) HWY_ATTR {
    const auto [even, odd] = V::split(V::load(pixels));
    sum = {hn::Add(sum.blue_red, hn::Mul(even, V::all(weight))),
           hn::Add(sum.green_opacity, hn::Mul(odd, V::all(weight)))};
  };
  const int x = blit.shift_x;
  const int y = blit.shift_y;
  add(here, (steps - x) * (steps - y));
  add(here - 1, x * (steps - y));
  if constexpr (From == Source::shifted) {
    add(here - blit.source_stride, (steps - x) * y);
    add(here - blit.source_stride - 1, x * y);
  }
  return Channels{V::high_bytes(sum.blue_red), V::high_bytes(sum.green_opacity)};
}

template <int Count, Source From, Effect How>
void blend(const Blit& given) {
  using V = PixelVectors<Count>;
  // A local copy can stay in registers, as the compiler knows that no store below changes it.
  Blit blit = given;
  if constexpr (From == Source::solid) blit.source = blit.target;  // any valid pointer will do
  const auto tint = V::factors_of(blit.tint);
  for_each_vector<Count>(blit, [&](const Pixel* source, const Pixel* target) HWY_ATTR {
    return V::template blended<How>(V::scaled(read_source<Count, From>(blit, source), tint),
                                    target);
  });
}

template <int Count, Source From>
void blit_from(const Blit& blit) {
  if constexpr (Count > 1) {
    if (blit.size.width < Count) return blit_from<Count / 2, From>(blit);
  }
  const Effect effect = effect_of(blit.tint, blit.is_opaque && Count == widest);
  if (effect == Effect::adds) return blend<Count, From, Effect::adds>(blit);
  if (effect == Effect::dims) return blend<Count, From, Effect::dims>(blit);
  blend<widest, From, Effect::replaces>(blit);
}

void blit_widest(const Blit& blit) {
  if (blit.source == nullptr) return blit_from<widest, Source::solid>(blit);
  if (blit.shift_x == 0 && blit.shift_y == 0) return blit_from<widest, Source::aligned>(blit);
  if (blit.shift_y == 0) return blit_from<widest, Source::shifted_sideways>(blit);
  blit_from<widest, Source::shifted>(blit);
}

void mix_widest(const Blit& given) {
  using V = PixelVectors<widest>;
  const Blit blit = given;
  if (blit.size.width < widest) return mix_plain(blit);
  const V::Pairs share = V::all(to_q15(blit.tint.a));
  for_each_vector<widest>(blit, [&](const Pixel* source, const Pixel* target) HWY_ATTR {
    return V::joined(V::mixed(V::split(V::load(target)), V::split(V::load(source)), share));
  });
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

void mix_plain(const Blit& blit) {
  for (int y = 0; y < blit.size.height; ++y) {
    for (int x = 0; x < blit.size.width; ++x) {
      Pixel& target = blit.target[y * blit.target_stride + x];
      for (const auto channel : {&Pixel::b, &Pixel::g, &Pixel::r, &Pixel::a}) {
        const int way = scaled(sample(blit, x, y, channel) - target.*channel, blit.tint.a);
        target.*channel = static_cast<std::uint8_t>(target.*channel + way);
      }
    }
  }
}

HWY_EXPORT(blit_widest);
HWY_EXPORT(fill_widest);
HWY_EXPORT(copy_widest);
HWY_EXPORT(mix_widest);

void blit_vector(const Blit& blit) { HWY_DYNAMIC_DISPATCH(blit_widest)(blit); }

void fill_vector(const Blit& blit) { HWY_DYNAMIC_DISPATCH(fill_widest)(blit); }
void copy_vector(const Blit& blit) { HWY_DYNAMIC_DISPATCH(copy_widest)(blit); }
void mix_vector(const Blit& blit) { HWY_DYNAMIC_DISPATCH(mix_widest)(blit); }

}  // namespace lull
#endif

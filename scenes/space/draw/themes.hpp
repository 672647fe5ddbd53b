// The colour themes of the space shooter's skies (backdrops), and the order that a seed gives them.
#pragma once

#include <array>
#include <string_view>

#include "engine/core/random.hpp"
#include "engine/draw/color.hpp"

namespace lull::space {

struct PlanetKind {
  std::array<Color, 4> ground;  ///< from low to high
  Color air;
  bool banded = false;
  double clouds = 0;
  bool ringed = false;
};

struct Theme {
  std::string_view name;
  std::array<Color, 2> gases;
  Color core;  ///< where the gas is thickest
  PlanetKind planet;
  Color rock;
};

// clang-format off
inline constexpr std::array<Theme, 8> themes{{
  {"VIOLET REACH", {rgb(0x6a24d8), rgb(0x1258d0)}, rgb(0xff9ae0),
   {{rgb(0x4a3468), rgb(0xa8809c), rgb(0xe0b8a0), rgb(0x7c5c94)}, rgb(0x8060d0), true, 0, true},
   rgb(0x9c8ca8)},
  {"EMBER DRIFT", {rgb(0xc82418), rgb(0xb85410)}, rgb(0xffd070),
   {{rgb(0xff9028), rgb(0x8c1c0c), rgb(0x2c1818), rgb(0x54403c)}, rgb(0xe04c18)},
   rgb(0xa88070)},
  {"GLASS SEA", {rgb(0x0890a0), rgb(0x1440c0)}, rgb(0xb0fff0),
   {{rgb(0x08245c), rgb(0x1468a0), rgb(0x4c7c40), rgb(0xa89468)}, rgb(0x4898ff), false, 0.85},
   rgb(0x84989c)},
  {"ROSE VEIL", {rgb(0xc81c6c), rgb(0x4820a8)}, rgb(0xffc8a8),
   {{rgb(0x14386c), rgb(0x2c78b0), rgb(0x88c4dc), rgb(0x24589c)}, rgb(0x50a0f0), true, 0.2},
   rgb(0xa88c94)},
  {"JADE DEEP", {rgb(0x109c54), rgb(0x0c5488)}, rgb(0xe8ff98),
   {{rgb(0x6c3820), rgb(0xc88c54), rgb(0xe8d4ac), rgb(0x9c5430)}, rgb(0xc09058), true},
   rgb(0x8c9880)},
  {"PALE EXPANSE", {rgb(0x3460c8), rgb(0x54489c)}, rgb(0xe0f0ff),
   {{rgb(0x1c4468), rgb(0x5c94b8), rgb(0xb4d0e0), rgb(0xe8f0f8)}, rgb(0x78c0ff), false, 0.3, true},
   rgb(0x98acc4)},
  {"GOLDEN SHOALS", {rgb(0xb87414), rgb(0x0c6478)}, rgb(0xfff0b0),
   {{rgb(0x54241c), rgb(0x9c4828), rgb(0xc87c48), rgb(0xe0b488)}, rgb(0xe08858), false, 0.15},
   rgb(0xb09878)},
  {"RED MERIDIAN", {rgb(0xb01838), rgb(0x1838a0)}, rgb(0xff9878),
   {{rgb(0x1c5048), rgb(0x5c9c80), rgb(0xc8d8a8), rgb(0x387064)}, rgb(0x58c0a0), true, 0, true},
   rgb(0x988894)},
}};
// clang-format on

/// Returns the theme of the sky with that number. No theme repeats before all have been seen.
inline const Theme& theme_of(Seed seed, std::int64_t sky) {
  // Stepping by an odd number visits all eight themes.
  const std::uint64_t order = hash_text("themes", seed);
  return themes[((order >> 8) + (order | 1) * sky) % themes.size()];
}

inline constexpr PlanetKind moon{{rgb(0x3c3c48), rgb(0x62626e), rgb(0x8c8a90), rgb(0xb0aca8)},
                                 rgb(0x181a22)};

}  // namespace lull::space

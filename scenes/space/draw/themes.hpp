// The kinds of sky, and the order in which a seed visits them.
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

/// Returns the theme of the sky with that number. No theme repeats before all have been seen.
const Theme& theme_of(Seed seed, std::int64_t sky);

inline constexpr PlanetKind moon{{rgb(0x3c3c48), rgb(0x62626e), rgb(0x8c8a90), rgb(0xb0aca8)},
                                 rgb(0x181a22)};

}  // namespace lull::space

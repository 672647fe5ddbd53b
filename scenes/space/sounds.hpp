// What each happening sounds like.
#pragma once

#include <optional>

#include "engine/scene/toolbox.hpp"
#include "scenes/space/game/world.hpp"

namespace lull::space {

inline std::optional<Tone> tone_of(const Happening& happening) {
  using enum Happening::Kind;
  switch (happening.kind) {
    case fired:
      return happening.variety == 0 ? std::optional(Tone{1400, 500, 0.09, 0.08}) : std::nullopt;
    case enemy_died: return Tone{180, 50, 0.25, 0.2, 0.7};
    case hero_hurt: return Tone{140, 30, 0.8, 0.35, 0.6};
    case deflected: return Tone{900, 1200, 0.08, 0.12};
    case collected: return Tone{520, 1560, 0.25, 0.2};
    case asteroid_broke: return Tone{110, 60, 0.2, 0.18, 0.9};
    case boss_hit: return Tone{320, 220, 0.05, 0.1, 0.4};
    case boss_burned: return Tone{130, 40, 0.4, 0.25, 0.8};
    case boss_died: return Tone{100, 24, 1.6, 0.4, 0.6};
  }
  return std::nullopt;
}

}  // namespace lull::space

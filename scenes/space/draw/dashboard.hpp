// The score, the wave and the lives, a boss's health, and the banners between waves and games.
#pragma once

#include <optional>

#include "engine/draw/lettering.hpp"
#include "scenes/space/draw/sprites.hpp"
#include "scenes/space/game/game.hpp"

namespace lull::space {

class Dashboard {
 public:
  Dashboard(Fonts& fonts, double px_a_unit);

  /// `place` goes from 0 to 1 on each axis, within the strip along the top. `best` is given only
  /// while a person plays, and is then shown too.
  void draw_score(DrawList& list, const Sprites& sprites, const World& world, Vec2 place,
                  std::optional<std::int64_t> best) const;
  void draw_banner(DrawList& list, const World& world, Vec2 place, std::string_view sky,
                   std::int64_t best) const;

 private:
  double unit_;
  Lettering labels_;
  Lettering figures_;
  Lettering banner_;
};

}  // namespace lull::space

// The score, the wave and the lives, and the banners between waves and games.
#pragma once

#include "engine/draw/lettering.hpp"
#include "scenes/space/game.hpp"
#include "scenes/space/sprites.hpp"

namespace lull::space {

class Dashboard {
 public:
  Dashboard(Art& art, double px_a_unit);

  /// `place` runs from 0 to 1 on each axis, over the strip along the top.
  void draw_score(DrawList& list, const Sprites& sprites, const World& world, Vec2 place) const;
  void draw_banner(DrawList& list, const Sprites& sprites, const Game& game, Vec2 place) const;

 private:
  Lettering labels_;
  Lettering figures_;
  Lettering banner_;
};

}  // namespace lull::space

// Draws the objects of a world.
#pragma once

#include "engine/draw/draw_list.hpp"
#include "scenes/space/draw/scenery.hpp"
#include "scenes/space/draw/sprites.hpp"

namespace lull::space {

/// The moment to draw.
struct Instant {
  double lag;      ///< in ticks before the world's state
  double seconds;  ///< of game time
  bool is_lively;  ///< false with reduced motion, where nothing may flicker or flash
};

/// Draws ships, shots and asteroids. `rush`, from 0 to 1, lengthens the hero's engine flames.
void draw_objects(DrawList& list, const Sprites& sprites, const Scenery& scenery,
                  const World& world, Instant now, double rush);
void draw_boxes(DrawList& list, const Sprites& sprites, const World& world, double lag);

}  // namespace lull::space

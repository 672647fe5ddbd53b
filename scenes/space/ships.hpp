// Draws the objects of a world.
#pragma once

#include "engine/draw/draw_list.hpp"
#include "scenes/space/sprites.hpp"

namespace lull::space {

/// `pulse_s` drives the engines' flicker, which stands still if it does.
void draw_objects(DrawList& list, const Sprites& sprites, const World& world, double lag,
                  double pulse_s);
void draw_boxes(DrawList& list, const Sprites& sprites, const World& world, double lag);

}  // namespace lull::space

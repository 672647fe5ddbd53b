// The marks of an old monitor: speckle behind the rain, and scanlines over it.
#pragma once

#include "engine/core/random.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull::matrix {

/// Points that keep their places, and brighten and fade slowly, once a turn.
void draw_speckle(DrawList& list, Seed seed, const View& view, double turns, Color color);

/// `strength` runs from 0 to 1.
void draw_scanlines(DrawList& list, const View& view, double strength);

/// More than the two need.
std::size_t most_texture_items(const View& view);

}  // namespace lull::matrix

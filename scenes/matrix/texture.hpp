// The marks of an old monitor: speckle behind the rain, and scanlines over it.
#pragma once

#include "engine/core/random.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull::matrix {

/// Draws faint points behind the rain, each of which brightens and fades once per cycle.
void draw_speckle(DrawList& list, Seed seed, const View& view, double periods, Color color);

/// Draws the dark lines of an old monitor. `strength` goes from 0 to 1.
void draw_scanlines(DrawList& list, const View& view, double strength);

/// An upper bound on the items that speckle and scanlines draw together.
std::size_t most_texture_items(const View& view);

}  // namespace lull::matrix

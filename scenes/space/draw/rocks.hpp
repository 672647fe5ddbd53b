// Draws an asteroid as a tumbling solid with flat faces, so that its light stays on one side.
#pragma once

#include "engine/core/random.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull::space {

/// An asteroid never shows more faces than this.
inline constexpr std::size_t most_rock_faces = 32;

/// Draws an asteroid as a tumbling solid. Lengths are in device pixels. `shape` also sets the spin.
void draw_rock(DrawList& list, Seed shape, Vec2 centre, double radius, double seconds, Color color);

}  // namespace lull::space

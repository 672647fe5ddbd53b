// Draws an asteroid as a tumbling solid with flat faces, so that its light stays on one side.
#pragma once

#include "engine/core/random.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull::space {

/// No more than this many of its faces are ever seen.
inline constexpr std::size_t most_rock_faces = 32;

/// In device pixels. `shape` also sets how it tumbles.
void draw_rock(DrawList& list, Seed shape, Vec2 centre, double radius, double seconds, Color color);

}  // namespace lull::space

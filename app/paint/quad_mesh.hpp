// Cuts a quad into polygons for the GPU, which can only interpolate linearly between corners.
//
// The cuts are wherever the opacity of the quad's smooth edges, or the position in its texture,
// stops changing linearly. So the GPU's result is nearly what the CPU painter computes per pixel.
#pragma once

#include <functional>
#include <span>

#include "engine/draw/quad.hpp"

namespace lull {

/// Calls `visit` with the corners of each convex polygon, in order. They cover the quad and its
/// smooth border, clipped to the area and to where it shows that `piece` of its sprite. `sprite` is
/// the sprite's size, or empty for a plain shape.
void for_each_polygon(const Quad& quad, Rect area, Size sprite, Rect piece,
                      const std::function<void(std::span<const Vec2>)>& visit);

}  // namespace lull

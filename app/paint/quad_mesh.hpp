// A quad as polygons, for a GPU that can only interpolate between corners.
//
// The quad is cut wherever its coverage or its texture's place bends. Within each piece both are
// then linear, or nearly, so their values at the corners give what the CPU painter works out for
// each pixel.
#pragma once

#include <functional>
#include <span>

#include "engine/draw/quad.hpp"

namespace lull {

/// Calls `visit` with the corners of each convex piece, in order. The pieces cover the quad and
/// its fade, within the area. `sprite` is empty for a plain shape.
void for_each_piece(const Quad& quad, Rect area, Size sprite,
                    const std::function<void(std::span<const Vec2>)>& visit);

}  // namespace lull

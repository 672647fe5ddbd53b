// Paints a planet, lit from the upper left as the ships are.
#pragma once

#include "engine/draw/bitmap.hpp"
#include "scenes/space/draw/themes.hpp"

namespace lull::space {

/// Paints a planet, lit from the upper left, in the middle of a bitmap with room for air and ring.
Bitmap bake_planet(Seed seed, const PlanetKind& kind, double radius_px);

}  // namespace lull::space

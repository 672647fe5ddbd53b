// Paints a planet, lit from the upper left as the ships are.
#pragma once

#include "engine/draw/bitmap.hpp"
#include "scenes/space/look/themes.hpp"

namespace lull::space {

/// In the middle of a bitmap that also holds its air and its ring.
Bitmap bake_planet(Seed seed, const PlanetKind& kind, double radius_px);

}  // namespace lull::space

// The scenes that are compiled into Lull.
#pragma once

#include "engine/scene/catalog.hpp"

namespace lull {

Catalog built_in_scenes();

}  // namespace lull

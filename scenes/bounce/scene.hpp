// The bouncing badge, with an honest corner counter.
#pragma once

#include "engine/scene.hpp"

namespace lull::bounce {

const SceneType& scene_type();

}  // namespace lull::bounce

// The bouncing badge, with an honest corner counter.
#pragma once

#include "engine/scene/scene.hpp"

namespace lull::bounce {

SceneType scene_type();

}  // namespace lull::bounce

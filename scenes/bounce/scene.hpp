// The scene in which a logo or text bounces off the screen's edges, and corner hits are counted.
#pragma once

#include "engine/scene/scene.hpp"

namespace lull::bounce {

SceneType scene_type();

}  // namespace lull::bounce

// The scene that shows the user's own photos on the whole screen.
#pragma once

#include "engine/scene/scene.hpp"

namespace lull::photos {

SceneType scene_type();

}  // namespace lull::photos

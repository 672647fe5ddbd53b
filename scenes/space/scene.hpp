// A shooter that plays itself, and that a person can take over.
#pragma once

#include "engine/scene/scene.hpp"

namespace lull::space {

SceneType scene_type();

}  // namespace lull::space

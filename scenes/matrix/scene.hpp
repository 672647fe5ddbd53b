// The code rain scene: a grid of glyphs that stay in place, and light up as drops fall past them.
#pragma once

#include "engine/scene/scene.hpp"

namespace lull::matrix {

SceneType scene_type();

}  // namespace lull::matrix

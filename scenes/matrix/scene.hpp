// Code rain: glyphs that sit still while bright heads pass over them.
#pragma once

#include "engine/scene/scene.hpp"

namespace lull::matrix {

SceneType scene_type();

}  // namespace lull::matrix

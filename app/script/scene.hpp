// A script as a scene like any other.
#pragma once

#include "engine/scene/scene.hpp"

namespace lull::script {

struct Script;

/// Reads its files afresh, and starts it.
std::unique_ptr<Scene> make_scene(const Script& script, Seed seed, const SceneContext& context);

}  // namespace lull::script

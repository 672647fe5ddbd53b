// A script as a scene like any other.
#pragma once

#include "app/script/console.hpp"
#include "app/script/folder.hpp"
#include "engine/scene/scene.hpp"

namespace lull::script {

/// Reads its files afresh, and starts it.
std::unique_ptr<Scene> make_scene(const Folder& folder, const std::shared_ptr<Console>& console,
                                  Seed seed, const SceneContext& context, Background& background);

}  // namespace lull::script

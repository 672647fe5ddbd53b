// The one list of scenes.
#pragma once

#include <span>
#include <string_view>

#include "engine/scene/scene.hpp"

namespace lull {

/// The first is the default.
std::span<const SceneType* const> catalog();

/// The name must be in the catalog.
const SceneType& scene_named(std::string_view name);

}  // namespace lull

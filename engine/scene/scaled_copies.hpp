// One run of a scene on monitors of different scales.
//
// A scene bakes its sprites for one scale. So that each monitor is sharp, each scale has a copy of
// the scene. The copies are behind one `Scene`, which gives all of them every tick and every
// change, so they can't drift apart.
#pragma once

#include "engine/scene/scene.hpp"

namespace lull {

/// Makes the scene, with a copy for each of `other_scales`. Their number must not change later.
std::unique_ptr<Scene> make_for_all_scales(const SceneType& type, Seed seed,
                                           const SceneContext& context, const Toolbox& tools);

}  // namespace lull

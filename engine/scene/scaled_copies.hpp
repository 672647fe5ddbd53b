// Shows the same scene on monitors of different scales (pixel densities).
//
// A scene renders its sprites for one scale. To be sharp on every monitor, the scene is copied for
// each scale. One `Scene` wraps the copies and passes every tick and change to all of them, so they
// can't drift apart.
#pragma once

#include "engine/scene/scene.hpp"

namespace lull {

/// Makes the scene, with a copy for each of `context.other_scales`, whose length must never change.
/// A scene with copies can't be played or looped, and its `error` is always empty.
std::unique_ptr<Scene> make_for_all_scales(const SceneType& type, Seed seed,
                                           const SceneContext& context, const Toolbox& tools);

}  // namespace lull

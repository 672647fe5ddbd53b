// What the rain says of its own look: how heavy it is, and what to change first. It is worked out
// from the settings, and is no benchmark.
#pragma once

#include "engine/scene/scene.hpp"
#include "scenes/matrix/options.hpp"

namespace lull::matrix {

/// `delivery` is the share of `fps` that a live run reaches.
Facts describe_look(const Options& options, int fps, double delivery);

}  // namespace lull::matrix

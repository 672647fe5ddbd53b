// Lull starts its own executable again to run a user's script or to decode pictures.
#pragma once

#include "app/art/image/reader_messages.hpp"
#include "app/script/child_runner.hpp"

namespace lull {

/// Call this first in `main`. If this process was started as a helper, it answers its parent's
/// requests until they end, and returns true.
inline bool serve_if_helper(std::span<const std::string> command_line) {
  if (was_started_as(picture_helper, command_line)) serve_pictures();
  if (!was_started_as(script::script_helper, command_line)) return false;
  script::serve_parent();
  return true;
}

}  // namespace lull

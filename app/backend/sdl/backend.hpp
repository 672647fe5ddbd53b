// The backend that serves on every system.
#pragma once

#include "app/backend/backend.hpp"
#include "app/base/warnings.hpp"

namespace lull {

/// `role` is that of the windows to come, since a host decides the window system. Throws if there
/// is no display.
std::unique_ptr<Backend> open_sdl_backend(WindowRole role, Warnings& warnings);

}  // namespace lull

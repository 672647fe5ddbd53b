// The backend that serves on every system.
#pragma once

#include "app/backend/backend.hpp"
#include "app/backend/sdl/output.hpp"
#include "app/base/warnings.hpp"

namespace lull {

/// Comes before any other use of SDL's events or video. `role` is that of the windows to come,
/// since a host decides the window system.
void prepare_sdl(WindowRole role);

/// Throws if there is no display.
std::unique_ptr<Backend> open_sdl_backend(Warnings& warnings, OpenCpuOutput other_way = nullptr);
/// It has no monitors. It serves another backend with signals and game controllers.
std::unique_ptr<Backend> open_sdl_backend_without_video(Warnings& warnings);

}  // namespace lull

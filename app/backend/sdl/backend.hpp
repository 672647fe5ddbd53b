// The SDL backend, which works on every system.
#pragma once

#include "app/backend/backend.hpp"
#include "app/backend/sdl/output.hpp"
#include "app/base/warnings.hpp"
#include "engine/core/background.hpp"

namespace lull {

/// Must be called before any other use of SDL's events or video. It needs the role of the windows
/// to come, because drawing in another program's window means using that program's window system.
void prepare_sdl(WindowRole role);

/// Throws if there is no display.
std::unique_ptr<Backend> open_sdl_backend(Warnings& warnings, Background& background,
                                          OpenCpuOutput open_cpu_output = nullptr);
/// This backend has no monitors. It supplies another backend with signals and game controllers.
std::unique_ptr<Backend> open_sdl_backend_without_video(Warnings& warnings);

}  // namespace lull

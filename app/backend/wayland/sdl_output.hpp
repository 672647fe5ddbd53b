// The CPU painter in one of SDL's Wayland windows. SDL itself would send each frame through OpenGL,
// which without a GPU costs many times the painting.
#pragma once

#include "app/backend/sdl/output.hpp"

namespace lull::wayland {

/// Returns null if the window is not on Wayland, or if there may be a GPU.
std::unique_ptr<SdlOutput> open_sdl_output(SDL_Window& window);

}  // namespace lull::wayland

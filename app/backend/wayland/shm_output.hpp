// Paints with the CPU, straight into memory that is shared with the compositor.
#pragma once

#include "app/backend/sdl/output.hpp"
#include "app/desktop/wayland/protocols.hpp"

namespace lull::wayland {

/// The output must not outlive any of the arguments.
std::unique_ptr<Output> open_shm_output(wl_shm& shm, wl_surface& surface, Background& background);

/// Opens a shared-memory output for one of SDL's windows, which SDL would paint through OpenGL at
/// many times the cost. Returns null if the window is not on Wayland, or if there may be a GPU.
std::unique_ptr<SdlOutput> open_sdl_output(SDL_Window& window, Background& background);

/// Makes a fully transparent buffer. Lull never maps it, so a large one costs Lull no memory.
Owned<wl_buffer> make_clear_buffer(wl_shm& shm, Size size);

}  // namespace lull::wayland

// Implements open.hpp for Linux, where the backend is Lull's own for Wayland, or else SDL's.
#include "app/backend/open/open.hpp"
#include "app/backend/sdl/backend.hpp"
#include "app/backend/wayland/backend.hpp"
#include "app/base/sdl.hpp"
#include "app/desktop/desktop.hpp"
#include "engine/core/text.hpp"

namespace lull {

std::unique_ptr<Backend> open_backend(const WindowRequest& first, Warnings& warnings,
                                      Background& background) {
  prepare_sdl(first.role);
  if (first.role == WindowRole::wallpaper && desktop::has_handed_socket()) {
    if (auto backend = wayland::open_backend(first, warnings, background)) return backend;
    throw std::runtime_error("can't open a display: WAYLAND_SOCKET names no socket");
  }
  // SDL's order of drivers decides, so that SDL_VIDEODRIVER=x11 means for Lull what it does for
  // other programs.
  const char* drivers = SDL_GetHint(SDL_HINT_VIDEODRIVER);
  if (drivers != nullptr && lower_case(drivers).starts_with("wayland")) {
    if (auto backend = wayland::open_backend(first, warnings, background)) return backend;
  }
  return open_sdl_backend(warnings, background);
}

}  // namespace lull

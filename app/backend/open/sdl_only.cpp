// Implements open.hpp for Windows and macOS, where the backend is always SDL's.
#include "app/backend/open/open.hpp"
#include "app/backend/sdl/backend.hpp"

namespace lull {

std::unique_ptr<Backend> open_backend(const WindowRequest& first, Warnings& warnings,
                                      Background& background) {
  prepare_sdl(first.role);
  return open_sdl_backend(warnings, background);
}

}  // namespace lull

// Gets the native handles of an SDL window. Including this brings in the system's headers.
#pragma once

#include <SDL_syswm.h>

#include <optional>

namespace lull::desktop {

inline std::optional<SDL_SysWMinfo> native_window(SDL_Window& window) {
  SDL_SysWMinfo native;
  SDL_VERSION(&native.version);
  return SDL_GetWindowWMInfo(&window, &native) == SDL_TRUE ? std::optional(native) : std::nullopt;
}

}  // namespace lull::desktop

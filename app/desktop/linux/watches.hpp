// What X11 and Wayland can say of one of SDL's windows.
#pragma once

#include "app/desktop/window_system.hpp"

namespace lull::desktop {

std::unique_ptr<WindowWatch> watch_x11_window(SDL_Window& window);
std::unique_ptr<WindowWatch> watch_wayland_window(SDL_Window& window);

}  // namespace lull::desktop

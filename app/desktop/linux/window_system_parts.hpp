// The larger parts of `WindowSystem` on X11 and Wayland, which have their own source files.
#pragma once

#include "app/desktop/window_system.hpp"

namespace lull::desktop {

std::unique_ptr<WindowWatch> watch_x11_window(SDL_Window& window);
std::unique_ptr<WindowWatch> watch_wayland_window(SDL_Window& window);
std::unique_ptr<ForeignWindow> open_x11_wallpaper(Rect monitor);
std::shared_ptr<void> overhear_x11_input(WindowSystem::InputListener listener);
std::shared_ptr<void> conceal_x11_window(SDL_Window& window);

}  // namespace lull::desktop

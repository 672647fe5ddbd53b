// How the saver hears and keeps X11's input without a grab, which would stop a screen locker from
// starting.
#pragma once

#include "app/desktop/window_system.hpp"

namespace lull::desktop {

// For `WindowSystem::overhear_input` and `WindowSystem::conceal`.
std::shared_ptr<void> overhear_x11_input(WindowSystem::InputListener listener);
std::shared_ptr<void> conceal_x11_window(SDL_Window& window);

}  // namespace lull::desktop

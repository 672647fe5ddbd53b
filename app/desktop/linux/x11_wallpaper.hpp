// A window behind all others on one X11 monitor. SDL can't make such a one, but draws in it.
#pragma once

#include "app/desktop/window_system.hpp"

namespace lull::desktop {

std::unique_ptr<ForeignWindow> open_x11_wallpaper(Rect monitor);

}  // namespace lull::desktop

// A window behind all others on one X11 monitor. SDL can't make such a one, but draws in it.
#pragma once

#include "app/desktop/video.hpp"

namespace lull::desktop {

std::unique_ptr<Host> open_x11_wallpaper(Rect monitor);

}  // namespace lull::desktop

// Fullscreen windows on X11, by way of the window manager alone. Whenever a window that SDL knows
// as fullscreen comes or goes, SDL warps the pointer. The server takes that for the user: it resets
// the idle time, and KDE unlocks a screen that it has just locked.
#pragma once

struct SDL_Window;

namespace lull::desktop {

// For the methods of `WindowSystem` that have these jobs.
void set_x11_fullscreen(SDL_Window& window, bool fullscreen);
void show_x11_cover(SDL_Window& window);
void activate_x11_window(SDL_Window& window);

}  // namespace lull::desktop

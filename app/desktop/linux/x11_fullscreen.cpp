#include "app/desktop/linux/x11_fullscreen.hpp"

#include "app/desktop/linux/window_manager.hpp"
#include "app/desktop/native_window.hpp"

namespace lull::desktop {
namespace {

/// False if no window manager offers it.
bool ask_for_fullscreen(SDL_Window& window, bool fullscreen) {
  const auto [display, id] = native_window(window).value().info.x11;
  const WindowManager manager(*display);
  if (!manager.offers_fullscreen()) return false;
  // SDL 3, under sdl2-compat, would learn of it from the window's properties.
  XWindowAttributes attributes;
  XGetWindowAttributes(display, id, &attributes);
  const long other_events = attributes.your_event_mask & ~PropertyChangeMask;
  XSelectInput(display, id, fullscreen ? other_events : other_events | PropertyChangeMask);
  manager.set_fullscreen(id, fullscreen);
  return true;
}

}  // namespace

void set_x11_fullscreen(SDL_Window& window, bool fullscreen) {
  if (ask_for_fullscreen(window, fullscreen) || !fullscreen) return;
  SDL_Rect monitor;
  sdl::check(SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(&window), &monitor), "go fullscreen");
  SDL_SetWindowPosition(&window, monitor.x, monitor.y);
  SDL_SetWindowSize(&window, monitor.w, monitor.h);
}

void show_x11_cover(SDL_Window& window) {
  ask_for_fullscreen(window, true);
  SDL_ShowWindow(&window);
  activate_x11_window(window);
}

void activate_x11_window(SDL_Window& window) {
  const auto [display, id] = native_window(window).value().info.x11;
  WindowManager(*display).activate(id);
}

}  // namespace lull::desktop

#include "app/desktop/linux/x11_fullscreen.hpp"

#include "app/desktop/linux/window_manager.hpp"
#include "app/desktop/native_window.hpp"

namespace lull::desktop {
namespace {

/// SDL 3, under sdl2-compat, learns of fullscreen from a window's properties. It then minimises all
/// but one cover on an output, and before version 3.4 it warps the pointer. Without the properties
/// it can miss a resize, which is rare for a cover. The area that it leaves unpainted is black.
void hide_properties_from_sdl(SDL_Window& cover) {
  const auto [display, id] = native_window(cover).value().info.x11;
  XWindowAttributes attributes;
  XGetWindowAttributes(display, id, &attributes);
  XSelectInput(display, id, attributes.your_event_mask & ~PropertyChangeMask);
  XSetWindowBackground(display, id, XBlackPixelOfScreen(attributes.screen));
}

/// Returns false if no window manager offers fullscreen.
bool ask_for_fullscreen(SDL_Window& window, bool fullscreen) {
  const auto [display, id] = native_window(window).value().info.x11;
  const WindowManager manager(*display);
  if (!manager.offers_fullscreen()) return false;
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
  hide_properties_from_sdl(window);
  ask_for_fullscreen(window, true);
  SDL_ShowWindow(&window);
  activate_x11_window(window);
}

void activate_x11_window(SDL_Window& window) {
  const auto [display, id] = native_window(window).value().info.x11;
  WindowManager(*display).activate(id);
}

}  // namespace lull::desktop

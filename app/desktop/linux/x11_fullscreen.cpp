#include "app/desktop/linux/x11_fullscreen.hpp"

#include <dlfcn.h>

#include "app/desktop/linux/window_manager.hpp"
#include "app/desktop/native_window.hpp"

namespace lull::desktop {
namespace {

/// By way of sdl2-compat.
bool runs_on_sdl_3_2() {
  const Handle<void, dlclose> library(dlopen("libSDL3.so.0", RTLD_NOW | RTLD_NOLOAD));
  constexpr int sdl_3_4 = 3'004'000;
  return library && reinterpret_cast<int (*)()>(dlsym(library.get(), "SDL_GetVersion"))() < sdl_3_4;
}

/// SDL 3.2 learns of fullscreen from a window's properties, and then warps all the same. It needs
/// them to follow a change of size, so only a cover can do without. SDL 3.4 never warps.
void hide_properties_from_sdl(SDL_Window& window) {
  const auto [display, id] = native_window(window).value().info.x11;
  XWindowAttributes attributes;
  XGetWindowAttributes(display, id, &attributes);
  XSelectInput(display, id, attributes.your_event_mask & ~PropertyChangeMask);
}

/// False if no window manager offers it.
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
  if (runs_on_sdl_3_2()) hide_properties_from_sdl(window);
  ask_for_fullscreen(window, true);
  SDL_ShowWindow(&window);
  activate_x11_window(window);
}

void activate_x11_window(SDL_Window& window) {
  const auto [display, id] = native_window(window).value().info.x11;
  WindowManager(*display).activate(id);
}

}  // namespace lull::desktop

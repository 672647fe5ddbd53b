#include "app/desktop/linux/xlib.hpp"

#include <X11/Xlibint.h>
#undef min
#undef max

#include "app/desktop/native_window.hpp"

namespace lull::desktop {

OwnedDisplay connect_to_x11() {
  OwnedDisplay display(XOpenDisplay(nullptr));
  if (!display) throw std::runtime_error("can't connect to the X server");
  return display;
}

void ignore_missing_resource_errors(Display& display) {
  for (const int error : {BadWindow, BadDrawable, BadValue})
    XESetWireToError(&display, error, [](Display*, XErrorEvent*, xError*) { return False; });
}

AdoptedWindow::AdoptedWindow(Window id) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): SDL takes the id cast to a pointer
  const void* const handle = reinterpret_cast<void*>(id);
  window.reset(SDL_CreateWindowFrom(handle));
  if (!window) {
    SDL_SetHint(SDL_HINT_VIDEO_FOREIGN_WINDOW_OPENGL, "0");  // retry without OpenGL
    window.reset(sdl::check(SDL_CreateWindowFrom(handle), "use the window"));
  }
  display = native_window(*window).value().info.x11.display;
  // SDL selects no events for such a window. Input events are left out, because the window's owner
  // has selected them, and a second request for button presses would fail.
  XSelectInput(display, id, StructureNotifyMask | ExposureMask);
}

}  // namespace lull::desktop

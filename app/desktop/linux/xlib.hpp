// What several of Lull's uses of Xlib have in common.
#pragma once

#include <X11/Xlib.h>

#include "app/base/sdl.hpp"
#include "engine/core/handle.hpp"

namespace lull::desktop {

using OwnedDisplay = Handle<Display, XCloseDisplay>;

/// Throws if there is no server.
OwnedDisplay connect_to_x11();

/// Xlib ends a program that asks about something which has just gone. While this object exists,
/// such a query only fails.
class IgnoredX11Errors {
 public:
  IgnoredX11Errors() = default;
  ~IgnoredX11Errors() { XSetErrorHandler(usual_); }
  IgnoredX11Errors(const IgnoredX11Errors&) = delete;
  IgnoredX11Errors& operator=(const IgnoredX11Errors&) = delete;

 private:
  XErrorHandler usual_ = XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
};

/// From now on, a query on this connection about a vanished window fails without ending Lull.
void ignore_missing_resource_errors(Display& display);

/// Wraps a window that SDL did not create as an SDL window. It takes no input.
struct AdoptedWindow {
  explicit AdoptedWindow(Window id);

  sdl::Window window;
  Display* display = nullptr;  ///< SDL's connection
};

}  // namespace lull::desktop

// What several of Lull's uses of Xlib have in common.
#pragma once

#include <X11/Xlib.h>

#include "app/base/sdl.hpp"
#include "engine/core/handle.hpp"

namespace lull::desktop {

using OwnedDisplay = Handle<Display, XCloseDisplay>;

/// Throws if there is no server.
OwnedDisplay connect_to_x11();

/// Xlib ends a program that asks about something which has just gone. While this lives, such a
/// question only fails.
class ForgivenX11Errors {
 public:
  ForgivenX11Errors() = default;
  ~ForgivenX11Errors() { XSetErrorHandler(usual_); }
  ForgivenX11Errors(const ForgivenX11Errors&) = delete;
  ForgivenX11Errors& operator=(const ForgivenX11Errors&) = delete;

 private:
  XErrorHandler usual_ = XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
};

/// The same for good, on a connection of our own. It leaves the handler alone, which all threads
/// share.
void forgive_errors_of_absence(Display& display);

/// A window that SDL did not make, as one of its own. It takes no input.
struct AdoptedWindow {
  explicit AdoptedWindow(Window id);

  sdl::Window window;
  Display* display = nullptr;  ///< SDL's connection
};

}  // namespace lull::desktop

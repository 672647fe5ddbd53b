// Lets Lull draw in a window that belongs to a "host": XScreenSaver, or a program that acts alike.
#include <array>
#include <cstdio>
#include <cstdlib>

#include "app/desktop/linux/x11.hpp"
#include "app/desktop/linux/xlib.hpp"
#include "app/desktop/window_system.hpp"
#include "engine/core/bad_input.hpp"

namespace lull::desktop {
namespace {

/// This opens a connection of its own, so that an error handler may call it.
bool exists(Window window) {
  const OwnedDisplay display(XOpenDisplay(nullptr));
  const IgnoredX11Errors ignored_errors;
  XWindowAttributes attributes;
  return display && XGetWindowAttributes(display.get(), window, &attributes) != 0;
}

/// The host's window can vanish at any moment, and SDL does not survive all the errors that follow.
/// Nothing needs saving, so the first X error ends Lull, with success if the window has gone.
void exit_at_first_error(Window host) {
  static Window watched = 0;
  watched = host;
  XSetErrorHandler([](Display* display, XErrorEvent* error) -> int {
    if (!exists(watched)) std::_Exit(0);
    std::array<char, 200> cause{};
    XGetErrorText(display, error->error_code, cause.data(), static_cast<int>(cause.size()));
    std::fprintf(stderr, "lull: can't draw in the host's window: %s\n", cause.data());
    std::_Exit(1);
  });
}

class X11Host final : public ForeignWindow {
 public:
  explicit X11Host(Window id) : id_(id), adopted_(id) {}

  SDL_Window& window() override { return *adopted_.window; }

  bool follow() override {
    XWindowAttributes attributes;
    return XGetWindowAttributes(adopted_.display, id_, &attributes) != 0;
  }

 private:
  Window id_;
  AdoptedWindow adopted_;
};

}  // namespace

std::unique_ptr<ForeignWindow> open_host(std::optional<std::uint64_t> id) {
  const Window window = id ? *id : XDefaultRootWindow(connect_to_x11().get());
  if (!exists(window)) throw BadInput("--window-id: there is no window {:#x}", window);
  exit_at_first_error(window);
  exit_when_x11_goes(0);
  return std::make_unique<X11Host>(window);
}

}  // namespace lull::desktop

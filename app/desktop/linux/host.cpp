// Drawing in a window that belongs to XScreenSaver, or to another host that follows its rules.
#include <SDL_syswm.h>
#include <X11/Xlib.h>

#include <array>
#include <cstdio>
#include <cstdlib>

#include "app/base/sdl.hpp"
#include "app/desktop/linux/x11.hpp"
#include "app/desktop/video.hpp"
#include "engine/core/bad_input.hpp"

namespace lull::desktop {
namespace {

/// Asks on a connection of its own, so that an error handler may call it.
bool exists(Window window) {
  const Handle<Display, XCloseDisplay> display(XOpenDisplay(nullptr));
  XWindowAttributes attributes;
  const XErrorHandler usual = XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
  const bool found = display && XGetWindowAttributes(display.get(), window, &attributes) != 0;
  XSetErrorHandler(usual);
  return found;
}

/// The host's window can vanish at any moment, and SDL does not survive all the errors that follow.
/// Nothing of ours needs saving, so the first error ends Lull: quietly, if that was its cause.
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

Window root_window() {
  const Handle<Display, XCloseDisplay> display(XOpenDisplay(nullptr));
  if (!display) throw std::runtime_error("can't connect to the X server");
  return XDefaultRootWindow(display.get());
}

class X11Host final : public Host {
 public:
  explicit X11Host(Window id) : id_(id) {
    exit_at_first_error(id);
    exit_when_x11_goes(0);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): SDL takes the id in the guise of a pointer
    const void* const handle = reinterpret_cast<void*>(id);
    window_.reset(SDL_CreateWindowFrom(handle));
    if (!window_) {
      SDL_SetHint(SDL_HINT_VIDEO_FOREIGN_WINDOW_OPENGL, "0");  // the CPU painter needs none
      window_.reset(sdl::check(SDL_CreateWindowFrom(handle), "use the host's window"));
    }
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    SDL_GetWindowWMInfo(window_.get(), &info);
    display_ = info.info.x11.display;
    // SDL selects no events on a foreign window. Input is the host's: asking for it is an error.
    XSelectInput(display_, id_, StructureNotifyMask | ExposureMask);
  }

  SDL_Window& window() override { return *window_; }

  bool follow() override {
    XWindowAttributes attributes;
    return XGetWindowAttributes(display_, id_, &attributes) != 0;
  }

 private:
  Window id_;
  sdl::Window window_;
  Display* display_ = nullptr;
};

}  // namespace

std::unique_ptr<Host> open_host(std::optional<std::uint64_t> id) {
  const Window window = id ? *id : root_window();
  if (!exists(window)) throw BadInput("--window-id: there is no window {:#x}", window);
  return std::make_unique<X11Host>(window);
}

}  // namespace lull::desktop

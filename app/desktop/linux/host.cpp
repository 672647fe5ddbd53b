// Drawing in a window that belongs to XScreenSaver, or to another host that follows its rules.
#include <SDL_syswm.h>
#include <X11/Xlib.h>

#include <cstdlib>

#include "app/base/sdl.hpp"
#include "app/desktop/desktop.hpp"
#include "app/desktop/linux/x11.hpp"
#include "engine/core/bad_input.hpp"

namespace lull::desktop {
namespace {

/// The host's window can vanish at any moment, and SDL does not survive all the errors that follow.
/// Nothing of ours needs saving, so the first one is the signal to leave.
int leave_quietly(Display* /*display*/, XErrorEvent* /*error*/) { std::_Exit(0); }

Window existing_window(std::optional<std::uint64_t> id) {
  const Handle<Display, XCloseDisplay> display(XOpenDisplay(nullptr));
  if (!display) throw std::runtime_error("can't connect to the X server");
  const Window window = id.value_or(XDefaultRootWindow(display.get()));
  XWindowAttributes attributes;
  const XErrorHandler usual = XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
  const bool exists = XGetWindowAttributes(display.get(), window, &attributes) != 0;
  XSetErrorHandler(usual);
  if (!exists) throw BadInput("--window-id: there is no window {:#x}", window);
  return window;
}

class X11Host final : public Host {
 public:
  explicit X11Host(Window id) : id_(id) {
    XSetErrorHandler(leave_quietly);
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

std::optional<std::string> host_from_environment() {
  const char* id = std::getenv("XSCREENSAVER_WINDOW");
  return id != nullptr && *id != '\0' ? std::optional<std::string>(id) : std::nullopt;
}

std::unique_ptr<Host> open_host(std::optional<std::uint64_t> id) {
  return std::make_unique<X11Host>(existing_window(id));
}

}  // namespace lull::desktop

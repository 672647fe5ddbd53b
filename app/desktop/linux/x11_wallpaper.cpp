// A window behind all others on one X11 monitor. SDL can't create such a window, but draws in it.
#include <X11/Xutil.h>
#include <X11/extensions/XInput2.h>
#include <X11/extensions/shape.h>

#include <algorithm>
#include <string>

#include "app/base/clock.hpp"
#include "app/desktop/linux/window_manager.hpp"
#include "app/desktop/linux/window_system_parts.hpp"

namespace lull::desktop {
namespace {

/// If no window manager knows of desktop windows, the window is unmanaged and stays the lowest.
Window create_window(Display* display, Rect monitor, bool is_managed) {
  XSetWindowAttributes attributes{};
  attributes.override_redirect = is_managed ? False : True;
  const Window id = XCreateWindow(display, XDefaultRootWindow(display), monitor.x, monitor.y,
                                  monitor.width, monitor.height, 0, CopyFromParent, InputOutput,
                                  CopyFromParent, CWOverrideRedirect, &attributes);

  XSizeHints size{};
  size.flags = USPosition | USSize | PMinSize | PMaxSize;
  size.min_width = size.max_width = monitor.width;
  size.min_height = size.max_height = monitor.height;
  XWMHints focus{};
  focus.flags = InputHint;
  focus.input = False;
  std::string name = "lull";
  XClassHint program{name.data(), name.data()};
  XSetWMProperties(display, id, nullptr, nullptr, nullptr, 0, &size, &focus, &program);
  XStoreName(display, id, "Lull wallpaper");
  XSync(display, False);  // the window must exist before SDL asks about it
  return id;
}

/// SDL listens to every move of the mouse, wherever it is, and each move would wake the loop.
void ignore_mouse_events(Display* display) {
  int unused = 0;
  if (XQueryExtension(display, "XInputExtension", &unused, &unused, &unused) == 0) return;
  XIEventMask nothing{XIAllMasterDevices, 0, nullptr};
  XISelectEvents(display, XDefaultRootWindow(display), &nothing, 1);
}

class X11Wallpaper final : public ForeignWindow {
 public:
  explicit X11Wallpaper(Rect monitor) : monitor_(monitor) {
    Display* const sdl_display = adopted_.display;
    ignore_mouse_events(sdl_display);
    // The window manager changes the root's properties as windows come, go and change places.
    XWindowAttributes root;
    XGetWindowAttributes(sdl_display, XDefaultRootWindow(sdl_display), &root);
    XSelectInput(sdl_display, root.root, root.your_event_mask | PropertyChangeMask);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    XSync(sdl_display, False);

    manager_.declare_wallpaper(id_);
    let_clicks_through();
    XLowerWindow(display_.get(), id_);
    XMapWindow(display_.get(), id_);
    XSync(display_.get(), False);
  }

  ~X11Wallpaper() override {
    adopted_.window.reset();
    XSync(adopted_.display, False);  // SDL must finish before our connection takes the window away
  }

  SDL_Window& window() override { return *adopted_.window; }

  bool follow() override {
    monitor_is_filled_ = manager_.is_filled(monitor_);
    // Raise the wallpaper only when the stacking changes, so as not to fight the window manager.
    if (std::vector<Window> windows = manager_.windows(); windows != windows_) {
      windows_ = std::move(windows);
      if (is_under_a_desktop()) manager_.raise(id_);
    }
    return true;
  }

  void expose() override {
    exposed_at_ = steady_now();
    let_clicks_through();  // Openbox updates its frame only when the shape is set again
  }

  /// A strip may still show beside a maximised window. So that it gets painted, the wallpaper
  /// counts as uncovered for one second after it was last exposed.
  bool is_covered() const override {
    return monitor_is_filled_ && steady_now() - exposed_at_ > std::chrono::seconds(1);
  }

 private:
  void let_clicks_through() const {
    XShapeCombineRectangles(display_.get(), id_, ShapeInput, 0, 0, nullptr, 0, ShapeSet, Unsorted);
    XFlush(display_.get());
  }

  /// A desktop that draws its own background and icons is raised at each click on it.
  bool is_under_a_desktop() const {
    return std::any_of(std::ranges::find(windows_, id_), windows_.end(),
                       [&](Window other) { return manager_.is_desktop_on(other, monitor_); });
  }

  Rect monitor_;
  OwnedDisplay display_ = connect_to_x11();
  WindowManager manager_{*display_};
  Window id_ = create_window(display_.get(), monitor_, manager_.takes_wallpapers());
  AdoptedWindow adopted_{id_};
  std::vector<Window> windows_;
  bool monitor_is_filled_ = false;
  Nanos exposed_at_ = steady_now();
};

}  // namespace

std::unique_ptr<ForeignWindow> open_x11_wallpaper(Rect monitor) {
  return std::make_unique<X11Wallpaper>(monitor);
}

}  // namespace lull::desktop

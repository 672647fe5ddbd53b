// Tracks whether an X11 window is hidden by others, and when its display refreshes. Events wait on
// a separate connection until the next poll, so they add no call or wake-up to each frame.
#include <X11/extensions/Xpresent.h>
#include <X11/extensions/Xrandr.h>

#include <span>

#include "app/desktop/linux/window_system_parts.hpp"
#include "app/desktop/linux/xlib.hpp"
#include "app/desktop/native_window.hpp"

namespace lull::desktop {
namespace {

double hz_of(const XRRModeInfo& mode) {
  const double lines = mode.vTotal * ((mode.modeFlags & RR_DoubleScan) != 0 ? 2.0 : 1.0) /
                       ((mode.modeFlags & RR_Interlace) != 0 ? 2 : 1);
  return mode.hTotal == 0 || lines == 0
             ? 0
             : static_cast<double>(mode.dotClock) / (mode.hTotal * lines);
}

class X11Watch final : public WindowWatch {
 public:
  X11Watch(SDL_Window& window, Display* display, Window id)
      : WindowWatch(window), display_(display), id_(id) {
    int first_event = 0;
    int first_error = 0;
    int major = 0;
    int minor = 0;
    has_modes_ = XRRQueryExtension(display, &first_event, &first_error) != 0 &&
                 XRRQueryVersion(display, &major, &minor) != 0 && (major > 1 || minor >= 3);
    XSelectInput(display, id, VisibilityChangeMask);
    if (XPresentQueryExtension(display, &present_, &first_event, &first_error) != 0) {
      XPresentSelectInput(display, id, PresentCompleteNotifyMask);
    }
    XSync(display, False);
  }

  void poll() override {
    tracker_.set_stated_hz(has_modes_ ? mode_hz() : 0);
    read_events();
    // Asks to be told of the next refresh.
    if (present_ != 0) XPresentNotifyMSC(display_.get(), id_, 0, 0, 1, 0);
    XFlush(display_.get());
  }

  /// A window gets an expose event as it comes into view, so check now instead of at the next poll.
  void expose() override {
    if (covered_) read_events();
  }

  /// Under a compositor, the server never reports a window as covered.
  bool is_covered() const override { return covered_; }

 private:
  void read_events() {
    XSync(display_.get(), False);
    std::optional<SeenRefresh> latest;
    for (XEvent event; XPending(display_.get()) > 0;) {
      XNextEvent(display_.get(), &event);
      if (event.type == VisibilityNotify)
        covered_ = event.xvisibility.state == VisibilityFullyObscured;
      if (event.type != GenericEvent || XGetEventData(display_.get(), &event.xcookie) == 0)
        continue;
      if (event.xcookie.extension == present_ && event.xcookie.evtype == PresentCompleteNotify) {
        // The server's clock is the monotonic one, like ours.
        const auto& report = *static_cast<const XPresentCompleteNotifyEvent*>(event.xcookie.data);
        latest = {std::chrono::microseconds(report.ust), report.msc};
      }
      XFreeEventData(display_.get(), &event.xcookie);
    }
    if (latest) tracker_.add(*latest);
  }

  /// The refresh rate of the monitor that shows most of the window, or 0 if unknown. SDL's figure
  /// is not used, because it is rounded and misses changes of video mode.
  double mode_hz() const {
    Display* const display = display_.get();
    Rect place;
    Window child = 0;
    SDL_GetWindowSize(window_, &place.width, &place.height);
    XTranslateCoordinates(display, id_, XDefaultRootWindow(display), 0, 0, &place.x, &place.y,
                          &child);
    const Handle<XRRScreenResources, XRRFreeScreenResources> screen(
        XRRGetScreenResourcesCurrent(display, XDefaultRootWindow(display)));
    if (!screen) return 0;

    RRMode mode = 0;
    int largest = 0;
    for (const RRCrtc id : std::span(screen->crtcs, screen->ncrtc)) {
      const Handle<XRRCrtcInfo, XRRFreeCrtcInfo> crtc(XRRGetCrtcInfo(display, screen.get(), id));
      if (!crtc) continue;
      const Rect shown = intersection(
          place, {crtc->x, crtc->y, static_cast<int>(crtc->width), static_cast<int>(crtc->height)});
      if (shown.empty() || shown.width * shown.height <= largest) continue;
      largest = shown.width * shown.height;
      mode = crtc->mode;
    }
    const std::span modes(screen->modes, screen->nmode);
    const auto found = std::ranges::find(modes, mode, &XRRModeInfo::id);
    return found == modes.end() ? 0 : hz_of(*found);
  }

  OwnedDisplay display_;
  Window id_;
  int present_ = 0;  ///< the Present extension's opcode, or 0 if the server lacks it
  bool has_modes_ = false;
  bool covered_ = false;
};

}  // namespace

std::unique_ptr<WindowWatch> watch_x11_window(SDL_Window& window) {
  const auto native = native_window(window);
  Display* display = native ? XOpenDisplay(nullptr) : nullptr;
  if (display == nullptr) return std::make_unique<WindowWatch>(window);
  XSync(native->info.x11.display, False);  // the window must exist before we can ask about it
  return std::make_unique<X11Watch>(window, display, native->info.x11.window);
}

}  // namespace lull::desktop

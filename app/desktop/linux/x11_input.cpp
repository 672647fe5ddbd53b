// Detects and intercepts X11 input. Detecting uses no grab, as a grab would block a screen locker.
#include <X11/extensions/XInput2.h>

#include <array>
#include <map>
#include <optional>

#include "app/desktop/linux/listening_thread.hpp"
#include "app/desktop/linux/window_system_parts.hpp"
#include "app/desktop/linux/xlib.hpp"

namespace lull::desktop {
namespace {

using Type = Input::Type;

/// Listens to raw events, which the server sends despite any grab, but not for a key's repeats.
/// They come on a connection of our own, so a thread waits for them.
class RawInput {
 public:
  explicit RawInput(WindowSystem::InputListener listener) : listener_(std::move(listener)) {
    int unused = 0;
    int major = 2;
    int minor = 2;
    if (XQueryExtension(display_.get(), "XInputExtension", &unused, &unused, &unused) == 0 ||
        XIQueryVersion(display_.get(), &major, &minor) != Success || minor < 2)
      return;
    std::array<unsigned char, XIMaskLen(XI_LASTEVENT)> bits{};
    for (const auto& [event, type] : types_) XISetMask(bits.data(), event);
    XIEventMask mask{XIAllMasterDevices, static_cast<int>(bits.size()), bits.data()};
    XISelectEvents(display_.get(), XDefaultRootWindow(display_.get()), &mask, 1);
    XSync(display_.get(), False);
    thread_.emplace(XConnectionNumber(display_.get()), [this] { return read(); });
  }

  bool is_listening() const { return thread_.has_value(); }

 private:
  bool read() {
    while (XPending(display_.get()) > 0) {
      XEvent event;
      XNextEvent(display_.get(), &event);
      if (event.type == GenericEvent && types_.contains(event.xgeneric.evtype))
        listener_(types_.at(event.xgeneric.evtype));
    }
    return true;
  }

  const std::map<int, Type> types_{
      {XI_RawKeyPress, Type::key_pressed},        {XI_RawKeyRelease, Type::key_released},
      {XI_RawButtonPress, Type::pointer_pressed}, {XI_RawButtonRelease, Type::pointer_released},
      {XI_RawTouchBegin, Type::pointer_pressed},  {XI_RawTouchEnd, Type::pointer_released},
      {XI_RawMotion, Type::pointer_moved}};
  WindowSystem::InputListener listener_;
  OwnedDisplay display_ = connect_to_x11();
  std::optional<ListeningThread> thread_;
};

}  // namespace

std::shared_ptr<void> overhear_x11_input(WindowSystem::InputListener listener) {
  const auto input = std::make_shared<RawInput>(std::move(listener));
  return input->is_listening() ? input : nullptr;
}

/// Hides `window`, and puts an invisible window over all others to take the clicks and, unless a
/// menu has grabbed it, the keyboard. Both end when the returned connection is destroyed.
std::shared_ptr<void> conceal_x11_window(SDL_Window& window) {
  OwnedDisplay owner = connect_to_x11();
  Display* const display = owner.get();
  XWindowAttributes root;
  XGetWindowAttributes(display, XDefaultRootWindow(display), &root);
  XSetWindowAttributes attributes{};
  attributes.override_redirect = True;
  attributes.event_mask = ButtonPressMask | ButtonReleaseMask;
  const Window shield =
      XCreateWindow(display, root.root, 0, 0, root.width, root.height, 0, 0, InputOnly,
                    CopyFromParent, CWOverrideRedirect | CWEventMask, &attributes);
  XMapRaised(display, shield);
  XGrabKeyboard(display, shield, False, GrabModeAsync, GrabModeAsync, CurrentTime);
  SDL_HideWindow(&window);
  return owner;
}

}  // namespace lull::desktop

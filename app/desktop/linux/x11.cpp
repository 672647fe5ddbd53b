#include "app/desktop/linux/x11.hpp"

#include <X11/Xlib.h>
#include <X11/Xproto.h>
#include <X11/extensions/XRes.h>
#include <X11/extensions/Xrandr.h>
#include <X11/extensions/dpms.h>
#include <X11/extensions/scrnsaver.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <span>

#include "app/desktop/linux/window_manager.hpp"
#include "engine/core/text.hpp"

namespace lull::desktop {
namespace {

template <typename Query>
bool has_extension(Display* display, Query query) {
  int first_event = 0;
  int first_error = 0;
  return query(display, &first_event, &first_error) != 0;
}

std::optional<XScreenSaverInfo> saver_info(Display* display) {
  XScreenSaverInfo info{};
  if (!has_extension(display, XScreenSaverQueryExtension)) return std::nullopt;
  XScreenSaverQueryInfo(display, XDefaultRootWindow(display), &info);
  return info;
}

}  // namespace

void exit_when_x11_goes(int status) {
  static int exit_status = 0;
  exit_status = status;
  // The handler must not return, and destructors would talk to the server that has gone.
  XSetIOErrorHandler([](Display*) -> int {
    if (exit_status != 0) std::fputs("lull: the X server has gone away\n", stderr);
    std::_Exit(exit_status);
  });
}

void forgive_late_x11_messages() {
  static const XErrorHandler usual = XSetErrorHandler([](Display* display, XErrorEvent* error) {
    const bool is_message =
        error->request_code == X_SendEvent || error->request_code == X_ChangeProperty;
    return is_message && error->error_code == BadWindow ? 0 : usual(display, error);
  });
}

std::unique_ptr<X11> X11::connect() {
  Display* display = XOpenDisplay(nullptr);
  return display == nullptr ? nullptr : std::make_unique<X11>(display);
}

X11::X11(Display* display) : display_(display) {
  int major = 0;
  int minor = 0;
  lists_monitors_ = has_extension(display_, XRRQueryExtension) &&
                    XRRQueryVersion(display_, &major, &minor) != 0 && (major > 1 || minor >= 5);
  // SDL has found a display, so a server that lists none now never will.
  lists_monitors_ = lists_monitors_ && !monitors().value().empty();
}

X11::~X11() { XCloseDisplay(display_); }

bool X11::display_is_off() const {
  CARD16 level = DPMSModeOn;
  BOOL enabled = 0;
  if (has_extension(display_, DPMSQueryExtension)) DPMSInfo(display_, &level, &enabled);
  if (enabled != 0 && level != DPMSModeOn) return true;
  const auto saver = saver_info(display_);
  return saver && saver->state == ScreenSaverOn && saver->kind != ScreenSaverExternal;
}

HeldKeys X11::held_keys() const {
  std::array<char, 32> down{};
  XQueryKeymap(display_, down.data());
  HeldKeys held;
  for (std::size_t key = 0; key < held.size(); ++key)
    held[key] = (down[key / 8] >> key % 8 & 1) != 0;
  return held;
}

std::optional<double> X11::scale() const {
  const char* resources = XResourceManagerString(display_);
  constexpr std::string_view name = "Xft.dpi:";
  for (const std::string_view line : split(resources == nullptr ? "" : resources, '\n')) {
    const auto dpi = line.starts_with(name) ? parse_number(line.substr(name.size())) : std::nullopt;
    if (dpi) return *dpi / 96;
  }
  return std::nullopt;
}

std::optional<std::vector<Rect>> X11::monitors() const {
  if (!lists_monitors_) return std::nullopt;
  std::vector<Rect> layout;
  int count = 0;
  const Handle<XRRMonitorInfo, XRRFreeMonitors> list(
      XRRGetMonitors(display_, XDefaultRootWindow(display_), True, &count));
  for (const XRRMonitorInfo& monitor : std::span(list.get(), list ? count : 0)) {
    layout.push_back({monitor.x, monitor.y, monitor.width, monitor.height});
  }
  return layout;
}

bool X11::offers_fullscreen() const {
  return WindowManager(*display_).supports("_NET_WM_STATE_FULLSCREEN");
}

std::optional<std::chrono::milliseconds> X11::idle_time() const {
  const auto saver = saver_info(display_);
  return saver ? std::optional(std::chrono::milliseconds(saver->idle)) : std::nullopt;
}

/// No request asks this, but the server keeps a resource for each suspension, and lists resources.
bool X11::saver_is_suspended() const {
  int client_count = 0;
  XResClient* clients = nullptr;
  if (!has_extension(display_, XResQueryExtension)) return false;
  XResQueryClients(display_, &client_count, &clients);
  const Handle<XResClient, XFree> owned_clients(clients);

  const ForgivenX11Errors forgiven;  // a client may leave between the two questions
  const Atom suspension = XInternAtom(display_, "SaverSuspend", False);
  bool suspended = false;
  for (const XResClient& client : std::span(clients, client_count)) {
    int type_count = 0;
    XResType* types = nullptr;
    XResQueryClientResources(display_, client.resource_base, &type_count, &types);
    const Handle<XResType, XFree> owned_types(types);
    for (const XResType& type : std::span(types, type_count))
      suspended |= type.resource_type == suspension;
  }
  return suspended;
}

}  // namespace lull::desktop

#include "app/desktop/linux/x11.hpp"

#include <X11/Xlib.h>
#include <X11/Xresource.h>
#include <X11/extensions/XRes.h>
#include <X11/extensions/Xrandr.h>
#include <X11/extensions/dpms.h>
#include <X11/extensions/scrnsaver.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <span>

#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/xlib.hpp"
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

struct PointerState {
  Point position;
  unsigned buttons = 0;  ///< one bit for each of the first three mouse buttons
};

PointerState query_pointer(Display* display) {
  Point position;
  Window window = 0;
  int within = 0;
  unsigned state = 0;
  XQueryPointer(display, XDefaultRootWindow(display), &window, &window, &position.x, &position.y,
                &within, &within, &state);
  return {position, state / Button1Mask % 8};
}

/// Returns the DPMS level, or nothing if the server does not manage the display's power.
std::optional<CARD16> display_power(Display* display) {
  CARD16 level = DPMSModeOn;
  BOOL enabled = 0;
  if (has_extension(display, DPMSQueryExtension)) DPMSInfo(display, &level, &enabled);
  return enabled != 0 ? std::optional(level) : std::nullopt;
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

void ignore_bad_window_errors() {
  static const XErrorHandler usual = XSetErrorHandler([](Display* display, XErrorEvent* error) {
    return error->error_code == BadWindow ? 0 : usual(display, error);
  });
}

std::unique_ptr<X11> X11::connect() {
  Display* display = XOpenDisplay(nullptr);
  return display == nullptr ? nullptr : std::make_unique<X11>(display);
}

std::unique_ptr<X11> X11::of_session() { return is_wayland_session() ? nullptr : connect(); }

X11::X11(Display* display) : display_(display) {
  ignore_missing_resource_errors(*display_);
  int major = 0;
  int minor = 0;
  lists_monitors_ = has_extension(display_, XRRQueryExtension) &&
                    XRRQueryVersion(display_, &major, &minor) != 0 && (major > 1 || minor >= 5);
  // A server that lists no monitors at the start is taken to be unable to list them.
  lists_monitors_ = lists_monitors_ && !monitors().value().empty();
}

X11::~X11() { XCloseDisplay(display_); }

void X11::wait_for_server() const { XSync(display_, False); }

bool X11::display_is_off() const {
  if (display_power(display_).value_or(DPMSModeOn) != DPMSModeOn) return true;
  const auto saver = saver_info(display_);
  // Only true blanking counts. Other kinds of saver are a window, above which Xfce shows Lull.
  return saver && saver->state == ScreenSaverOn && saver->kind == ScreenSaverBlanked;
}

HeldKeys X11::held_keys() const {
  std::array<char, 32> down{};
  XQueryKeymap(display_, down.data());
  HeldKeys held;
  constexpr std::size_t key_count = 8 * down.size();
  for (std::size_t key = 0; key < key_count; ++key) held[key] = (down[key / 8] >> key % 8 & 1) != 0;
  return held | HeldKeys(query_pointer(display_).buttons) << key_count;
}

Point X11::pointer() const { return query_pointer(display_).position; }

std::optional<double> X11::scale() const {
  const char* resources = XResourceManagerString(display_);
  constexpr std::string_view name = "Xft.dpi:";
  for (const std::string_view line : split(resources == nullptr ? "" : resources, '\n')) {
    const auto dpi = line.starts_with(name) ? parse_number(line.substr(name.size())) : std::nullopt;
    if (dpi) return *dpi / 96;
  }
  return std::nullopt;
}

std::optional<std::vector<MonitorInfo>> X11::monitors() const {
  if (!lists_monitors_) return std::nullopt;
  std::vector<MonitorInfo> layout;
  int count = 0;
  const Handle<XRRMonitorInfo, XRRFreeMonitors> list(
      XRRGetMonitors(display_, XDefaultRootWindow(display_), True, &count));
  for (const XRRMonitorInfo& monitor : std::span(list.get(), list ? count : 0)) {
    const Handle<char, XFree> name(XGetAtomName(display_, monitor.name));
    layout.push_back(
        {{monitor.x, monitor.y, monitor.width, monitor.height}, name ? name.get() : ""});
  }
  return layout;
}

std::optional<Point> X11::centre_of(std::uint64_t window) const {
  XWindowAttributes attributes;
  Point centre;
  Window child = 0;
  if (XGetWindowAttributes(display_, window, &attributes) == 0 ||
      XTranslateCoordinates(display_, window, attributes.root, attributes.width / 2,
                            attributes.height / 2, &centre.x, &centre.y, &child) == 0)
    return std::nullopt;
  return centre;
}

std::optional<std::uint64_t> X11::focus() const {
  Window window = None;
  int unused = 0;
  XGetInputFocus(display_, &window, &unused);
  return window == None || window == PointerRoot ? std::nullopt : std::optional(window);
}

/// The only way to find out is to try a grab. It is tried on an unmapped window, so it fails either
/// way and can never take the keyboard from a locker that is starting.
bool X11::keyboard_is_grabbed() const {
  const Window unmapped =
      XCreateSimpleWindow(display_, XDefaultRootWindow(display_), 0, 0, 1, 1, 0, 0, 0);
  const int result =
      XGrabKeyboard(display_, unmapped, True, GrabModeAsync, GrabModeAsync, CurrentTime);
  XDestroyWindow(display_, unmapped);
  XFlush(display_);
  return result == AlreadyGrabbed;
}

/// X11 has no query for this, so look for the resource that the server lists for each suspension.
bool X11::saver_is_suspended() const {
  int client_count = 0;
  XResClient* clients = nullptr;
  if (!has_extension(display_, XResQueryExtension)) return false;
  XResQueryClients(display_, &client_count, &clients);
  const Handle<XResClient, XFree> owned_clients(clients);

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

void X11::suspend_saver(bool suspend) {
  if (saver_info(display_)) XScreenSaverSuspend(display_, suspend ? True : False);
  XFlush(display_);
}

double X11::idle_s() const {
  return static_cast<double>(saver_info(display_).value_or(XScreenSaverInfo{}).idle) / 1000;
}

void X11::restart_idle_time() {
  XResetScreenSaver(display_);
  XFlush(display_);
}

void X11::wake_display() {
  // The request is an error where the server does not manage the power.
  if (display_power(display_).value_or(DPMSModeOn) != DPMSModeOn)
    DPMSForceLevel(display_, DPMSModeOn);
  restart_idle_time();
}

bool X11::power_off_display() {
  if (!display_power(display_)) return false;
  DPMSForceLevel(display_, DPMSModeOff);
  XFlush(display_);
  return true;
}

int X11::blanking_time_s() const {
  int time_s = 0;
  int other = 0;
  XGetScreenSaver(display_, &time_s, &other, &other, &other);
  return time_s;
}

int X11::standby_time_s() const {
  if (!display_power(display_)) return 0;
  std::array<CARD16, 3> stages{};
  DPMSGetTimeouts(display_, &stages[0], &stages[1], &stages[2]);
  const auto first = std::ranges::find_if(stages, [](CARD16 time_s) { return time_s != 0; });
  return first == stages.end() ? 0 : *first;
}

bool X11::has_locker() const {
  const std::optional<Rect> top = top_popup();
  const auto is_hidden = [&](Rect monitor) {
    // Some lockers leave a pixel's margin, so that a compositor does not take them for a game.
    const Rect hidden = intersection(monitor, *top);
    return hidden.width > 0.95 * monitor.width && hidden.height > 0.95 * monitor.height;
  };
  Screen* const screen = XDefaultScreenOfDisplay(display_);
  const Rect whole{0, 0, XWidthOfScreen(screen), XHeightOfScreen(screen)};
  return top &&
         std::ranges::any_of(monitors().value_or(std::vector{MonitorInfo{whole}}), is_hidden,
                             &MonitorInfo::bounds) &&
         keyboard_is_grabbed();
}

bool X11::has_xscreensaver() const {
  const Atom mark = XInternAtom(display_, "_SCREENSAVER_VERSION", True);
  return mark != None && std::ranges::any_of(top_windows(), [&](Window window) {
           int count = 0;
           const Handle<Atom, XFree> properties(XListProperties(display_, window, &count));
           return properties && std::count(properties.get(), properties.get() + count, mark) > 0;
         });
}

std::optional<std::string> X11::xscreensaver_default(const std::string& key) const {
  XrmInitialize();
  const char* const users = XResourceManagerString(display_);
  XrmDatabase all = XrmGetStringDatabase(users == nullptr ? "" : users);
  for (const char* file :
       {"/etc/X11/app-defaults/XScreenSaver", "/usr/share/X11/app-defaults/XScreenSaver"})
    XrmCombineFileDatabase(file, &all, False);
  const Handle<std::remove_pointer_t<XrmDatabase>, XrmDestroyDatabase> owned(all);
  char* type = nullptr;
  XrmValue value{};
  if (XrmGetResource(all, ("xscreensaver." + key).c_str(), ("XScreenSaver." + key).c_str(), &type,
                     &value) == False)
    return std::nullopt;
  return std::string(trim(value.addr));
}

std::optional<Rect> X11::top_popup() const {
  const std::vector<Window> windows = top_windows();
  XWindowAttributes top{};
  // Openbox keeps a window of its own beyond the screen's top left corner.
  const auto shows = [&](Window window) {
    return XGetWindowAttributes(display_, window, &top) != 0 && top.map_state == IsViewable &&
           top.c_class == InputOutput && top.x + top.width > 0 && top.y + top.height > 0;
  };
  if (std::none_of(windows.rbegin(), windows.rend(), shows) || top.override_redirect == False)
    return std::nullopt;
  return Rect{top.x, top.y, top.width, top.height};
}

std::vector<Window> X11::top_windows() const {
  Window other = 0;
  Window* children = nullptr;
  unsigned count = 0;
  XQueryTree(display_, XDefaultRootWindow(display_), &other, &other, &children, &count);
  const Handle<Window, XFree> owned(children);
  return {children, children + count};
}

}  // namespace lull::desktop

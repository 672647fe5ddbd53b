#include "app/desktop/linux/window_manager.hpp"

#include <X11/Xatom.h>

#include <algorithm>
#include <cstdint>

namespace lull::desktop {
namespace {

constexpr std::uint32_t every_workspace = 0xffffffff;
/// Requests claim to come from a pager, since an application's may be rejected as focus stealing.
constexpr long as_a_pager = 2;
constexpr const char* fullscreen_state = "_NET_WM_STATE_FULLSCREEN";
constexpr const char* desktop_type = "_NET_WM_WINDOW_TYPE_DESKTOP";
/// Marks Lull's wallpaper windows. Window managers skip types that they don't know, such as this.
constexpr const char* wallpaper_type = "_LULL_WINDOW_TYPE_WALLPAPER";

Point middle_of(Rect area) { return {area.x + area.width / 2, area.y + area.height / 2}; }

}  // namespace

WindowManager::WindowManager(Display& display)
    : display_(&display), root_(XDefaultRootWindow(&display)) {}

bool WindowManager::supports(const char* feature) const {
  // The list of features outlives a window manager that has crashed, but its redirection of the
  // root window's events does not.
  XWindowAttributes root;
  XGetWindowAttributes(display_, root_, &root);
  return (root.all_event_masks & SubstructureRedirectMask) != 0 &&
         has(read(root_, "_NET_SUPPORTED"), feature);
}

bool WindowManager::is_filled(Rect monitor) const {
  if (read(root_, "_NET_SHOWING_DESKTOP") == Numbers{1}) return false;
  const std::vector<Window> all = windows();  // searched from the top, where a match is likeliest
  return std::any_of(all.rbegin(), all.rend(), [&](Window window) {
    const Numbers state = read(window, "_NET_WM_STATE");
    const bool fills =
        has(state, fullscreen_state) ||
        (has(state, "_NET_WM_STATE_MAXIMIZED_VERT") && has(state, "_NET_WM_STATE_MAXIMIZED_HORZ"));
    // A compositor may keep hidden windows mapped, for its previews.
    return fills && !has(state, "_NET_WM_STATE_HIDDEN") && !has(state, "_NET_WM_STATE_SHADED") &&
           is_on_this_workspace(window) && shows_at(window, middle_of(monitor));
  });
}

bool WindowManager::is_desktop_on(Window window, Rect monitor) const {
  const Numbers types = read(window, "_NET_WM_WINDOW_TYPE");
  return has(types, desktop_type) && !has(types, wallpaper_type) &&
         shows_at(window, middle_of(monitor));
}

bool WindowManager::offers_fullscreen() const { return supports(fullscreen_state); }

/// A window manager reads _NET_WM_STATE only as it adopts a window. Later changes need a request.
void WindowManager::set_fullscreen(Window window, bool fullscreen) const {
  const bool is_managed = !read(window, "WM_STATE").empty();
  if (is_managed) {
    return request(window, "_NET_WM_STATE", fullscreen ? 1 : 0,
                   static_cast<long>(atom(fullscreen_state)), 0);
  }
  Numbers state = read(window, "_NET_WM_STATE");
  std::erase(state, atom(fullscreen_state));
  if (fullscreen) state.push_back(atom(fullscreen_state));
  write(window, "_NET_WM_STATE", XA_ATOM, state);
}

void WindowManager::activate(Window window) const {
  if (supports("_NET_ACTIVE_WINDOW"))
    return request(window, "_NET_ACTIVE_WINDOW", as_a_pager, CurrentTime, None);
  const IgnoredX11Errors ignored_errors;  // the window may not be mapped
  XSetInputFocus(display_, window, RevertToPointerRoot, CurrentTime);
  XSync(display_, False);
}

bool WindowManager::takes_wallpapers() const { return supports(desktop_type); }

void WindowManager::declare_wallpaper(Window window) const {
  write(window, "_NET_WM_WINDOW_TYPE", XA_ATOM, {atom(desktop_type), atom(wallpaper_type)});
  write(window, "_NET_WM_STATE", XA_ATOM,
        {atom("_NET_WM_STATE_BELOW"), atom("_NET_WM_STATE_STICKY"),
         atom("_NET_WM_STATE_SKIP_TASKBAR"), atom("_NET_WM_STATE_SKIP_PAGER")});
  write(window, "_NET_WM_DESKTOP", XA_CARDINAL, {every_workspace});
}

void WindowManager::raise(Window window) const {
  request(window, "_NET_RESTACK_WINDOW", as_a_pager, None, Above);
}

void WindowManager::request(Window window, const char* kind, long first, long second,
                            long third) const {
  XEvent message{.xclient = {.type = ClientMessage,
                             .serial = 0,
                             .send_event = True,
                             .display = display_,
                             .window = window,
                             .message_type = atom(kind),
                             .format = 32,
                             .data = {.l = {first, second, third}}}};
  XSendEvent(display_, root_, False, SubstructureRedirectMask | SubstructureNotifyMask, &message);
  XFlush(display_);
}

WindowManager::Numbers WindowManager::read(Window window, const char* property) const {
  constexpr long most_numbers = 4096;
  const IgnoredX11Errors ignored_errors;
  Atom type = 0;
  int bits = 0;
  unsigned long count = 0;
  unsigned long unread = 0;
  unsigned char* bytes = nullptr;
  XGetWindowProperty(display_, window, atom(property), 0, most_numbers, False, AnyPropertyType,
                     &type, &bits, &count, &unread, &bytes);
  const Handle<unsigned long, XFree> numbers(reinterpret_cast<unsigned long*>(bytes));
  return bits == 32 ? Numbers(numbers.get(), numbers.get() + count) : Numbers();
}

void WindowManager::write(Window window, const char* property, Atom type,
                          const Numbers& numbers) const {
  XChangeProperty(display_, window, atom(property), type, 32, PropModeReplace,
                  reinterpret_cast<const unsigned char*>(numbers.data()),
                  static_cast<int>(numbers.size()));
}

bool WindowManager::has(const Numbers& atoms, const char* name) const {
  return std::ranges::count(atoms, atom(name)) > 0;
}

bool WindowManager::is_on_this_workspace(Window window) const {
  const Numbers workspace = read(window, "_NET_WM_DESKTOP");
  return workspace.empty() || static_cast<std::uint32_t>(workspace[0]) == every_workspace ||
         workspace == read(root_, "_NET_CURRENT_DESKTOP");
}

bool WindowManager::shows_at(Window window, Point point) const {
  const IgnoredX11Errors ignored_errors;
  XWindowAttributes shape;
  Point within;
  Window child = 0;
  return XGetWindowAttributes(display_, window, &shape) != 0 && shape.map_state == IsViewable &&
         XTranslateCoordinates(display_, root_, window, point.x, point.y, &within.x, &within.y,
                               &child) != 0 &&
         !intersection(rect_at(within, {1, 1}), {0, 0, shape.width, shape.height}).empty();
}

}  // namespace lull::desktop

// Queries and requests to an X11 window manager, by the EWMH standard.
#pragma once

#include <vector>

#include "app/desktop/linux/xlib.hpp"
#include "engine/core/geometry.hpp"

namespace lull::desktop {

/// Asking about a window that has gone is safe: it has no properties, and shows on no monitor.
class WindowManager {
 public:
  explicit WindowManager(Display& display);

  /// Whether the window manager lists that EWMH feature. False if no window manager is running.
  bool supports(const char* feature) const;
  /// The managed windows, from the bottom to the top.
  std::vector<Window> windows() const { return read(root_, "_NET_CLIENT_LIST_STACKING"); }
  /// Whether a maximised or fullscreen window is showing on that monitor.
  bool is_filled(Rect monitor) const;
  /// Whether the window is the desktop's own background, with its icons, on that monitor.
  bool is_desktop_on(Window window, Rect monitor) const;

  bool offers_fullscreen() const;
  /// The window fills the monitor on which it lies. It need not be mapped yet.
  void set_fullscreen(Window window, bool fullscreen) const;
  /// Brings the window to the front, and gives it the keyboard focus.
  void activate(Window window) const;

  bool takes_wallpapers() const;
  /// Marks the window as a desktop background on every workspace. Call this before mapping it.
  void declare_wallpaper(Window window) const;
  /// Raises the window above the others of its layer.
  void raise(Window window) const;

 private:
  using Numbers = std::vector<unsigned long>;

  Atom atom(const char* name) const { return XInternAtom(display_, name, False); }
  Numbers read(Window window, const char* property) const;
  void write(Window window, const char* property, Atom type, const Numbers& numbers) const;
  void request(Window window, const char* kind, long first, long second, long third) const;
  bool has(const Numbers& atoms, const char* name) const;
  bool is_on_this_workspace(Window window) const;
  bool shows_at(Window window, Point point) const;

  Display* display_;
  Window root_;
};

}  // namespace lull::desktop

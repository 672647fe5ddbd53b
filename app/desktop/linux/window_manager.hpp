// What an X11 window manager publishes of itself and its windows, by the EWMH standard.
#pragma once

#include <vector>

#include "app/desktop/linux/xlib.hpp"
#include "engine/core/geometry.hpp"

namespace lull::desktop {

/// A window that has gone has no properties, and is nowhere.
class WindowManager {
 public:
  explicit WindowManager(Display& display);

  /// False if none is running.
  bool supports(const char* feature) const;
  /// Bottom first.
  std::vector<Window> windows() const { return read(root_, "_NET_CLIENT_LIST_STACKING"); }
  /// Whether a maximised or fullscreen window is showing there.
  bool is_filled(Rect monitor) const;
  /// Whether it is a desktop's own picture, with its icons, and lies on that monitor.
  bool is_desktop_on(Window window, Rect monitor) const;

  bool offers_fullscreen() const;
  /// On the monitor where it lies. It need not be mapped yet.
  void set_fullscreen(Window window, bool fullscreen) const;
  /// Brings it to the front, with the keyboard.
  void activate(Window window) const;

  bool takes_wallpapers() const;
  /// Before the window is mapped.
  void declare_wallpaper(Window window) const;
  /// Above the others of its layer.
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

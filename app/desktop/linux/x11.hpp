// Lull's own connection to the X server, for the queries that SDL does not offer.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/desktop/monitor_info.hpp"
#include "engine/scene/input.hpp"

struct _XDisplay;  // NOLINT(bugprone-reserved-identifier): Xlib's name for it

namespace lull::desktop {

/// When the X server goes away, Lull exits with this status instead of with Xlib's own message.
void exit_when_x11_goes(int status);

/// Ignores BadWindow errors, for which Xlib would end the program. SDL causes them when it wakes a
/// window that is closing, asks where a hidden one's frame is, or hands the clipboard to a program
/// that has exited.
void ignore_bad_window_errors();

/// A query about a window or client that has just gone fails without ending Lull, on any thread.
class X11 {
 public:
  /// Returns null if there is no server.
  static std::unique_ptr<X11> connect();
  /// Returns null on Wayland too, where Xwayland knows little of the desktop.
  static std::unique_ptr<X11> of_session();
  explicit X11(_XDisplay* display);
  ~X11();
  X11(const X11&) = delete;
  X11& operator=(const X11&) = delete;

  /// Waits until the server has handled every request so far.
  void wait_for_server() const;

  bool display_is_off() const;
  HeldKeys held_keys() const;
  Point pointer() const;
  std::optional<double> scale() const;
  /// Returns nothing if the server can't list its monitors.
  std::optional<std::vector<MonitorInfo>> monitors() const;
  /// The middle of the window on the desktop, or nothing if the window has gone.
  std::optional<Point> centre_of(std::uint64_t window) const;
  /// The window that has the keyboard's focus, if one has.
  std::optional<std::uint64_t> focus() const;
  /// Whether any client has grabbed the keyboard, wherever the focus is.
  bool keyboard_is_grabbed() const;
  /// Whether the topmost window bypasses the window manager, as an open menu does.
  bool popup_is_on_top() const { return top_popup().has_value(); }

  /// Whether some client has suspended the screen saver, as video players do.
  bool saver_is_suspended() const;
  /// Suspends or resumes the server's own blanking and its switching off of the display.
  void suspend_saver(bool suspend);
  double idle_s() const;
  void restart_idle_time();
  /// Ends the server's blanking and powers the display on. It does not end a lock.
  void wake_display();
  /// Returns false if the server does not manage the display's power. Any input powers it on again.
  bool power_off_display();
  /// The idle seconds until the server blanks the screen, and until it turns the display off. Zero
  /// for never.
  int blanking_time_s() const;
  int standby_time_s() const;

  /// Detects a screen locker: an unmanaged window hides a monitor, and the keyboard is grabbed.
  bool has_locker() const;
  bool has_xscreensaver() const;
  /// The value that the X resources give to a key which ~/.xscreensaver lacks.
  std::optional<std::string> xscreensaver_default(const std::string& key) const;

 private:
  std::optional<Rect> top_popup() const;
  /// The root window's children, from the bottom to the top.
  std::vector<unsigned long> top_windows() const;

  _XDisplay* display_;
  bool lists_monitors_ = false;
};

}  // namespace lull::desktop

// A connection of our own to the X server, for the questions that SDL does not ask.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/scene/input.hpp"

struct SDL_Window;
struct _XDisplay;  // NOLINT(bugprone-reserved-identifier): Xlib's name for it

namespace lull::desktop {

/// Makes the loss of the X server an orderly exit with this status, instead of Xlib's own.
void exit_when_x11_goes(int status);

/// Xlib ends a program whose request comes too late for a window. That befalls SDL when it wakes a
/// window that is closing, asks where a hidden one's frame is, or hands the clipboard to a program
/// that has left.
void forgive_late_x11_requests();

std::optional<std::uint64_t> x11_id_of(SDL_Window& window);

/// A question about a window or a client that has just gone only fails, on any thread.
class X11 {
 public:
  /// Nothing if there is no server.
  static std::unique_ptr<X11> connect();
  explicit X11(_XDisplay* display);
  ~X11();
  X11(const X11&) = delete;
  X11& operator=(const X11&) = delete;

  bool display_is_off() const;
  HeldKeys held_keys() const;
  Point pointer() const;
  std::optional<double> scale() const;
  /// Nothing if the server can't list them.
  std::optional<std::vector<Rect>> monitors() const;
  /// The window that has the keyboard's focus, if one has.
  std::optional<std::uint64_t> focus() const;
  /// Whether a client holds the keyboard, wherever the focus is.
  bool keyboard_is_grabbed() const;
  /// Whether the topmost window is one that no manager handles, such as an open menu.
  bool popup_is_on_top() const { return top_popup().has_value(); }

  /// Whether some client has suspended the screen saver, as video players do.
  bool saver_is_suspended() const;
  /// Holds off the server's own blanking and its switching off of the display, or lets go.
  void suspend_saver(bool suspend);
  double idle_s() const;
  void restart_idle_time();
  /// Ends the server's blanking and powers the display on. A locker stays.
  void wake_display();
  /// The idle seconds until the server blanks the screen, and until it turns the display off. Zero
  /// for never.
  int blanking_time_s() const;
  int standby_time_s() const;

  /// Whether a window that no manager handles hides a monitor, while some client holds the
  /// keyboard.
  bool has_locker() const;
  bool has_xscreensaver() const;
  /// What the user's X resources, or else the system's, give for a key that its own file lacks.
  std::optional<std::string> xscreensaver_default(const std::string& key) const;

 private:
  std::optional<Rect> top_popup() const;
  /// Bottom first.
  std::vector<unsigned long> top_windows() const;

  _XDisplay* display_;
  bool lists_monitors_ = false;
};

}  // namespace lull::desktop

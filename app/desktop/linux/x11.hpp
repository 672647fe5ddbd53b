// A connection of our own to the X server, for the questions that SDL does not ask.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/scene/input.hpp"

struct _XDisplay;  // NOLINT(bugprone-reserved-identifier): Xlib's name for it

namespace lull::desktop {

/// Makes the loss of the X server an orderly exit with this status, instead of Xlib's own.
void exit_when_x11_goes(int status);

/// Xlib ends a program whose message comes too late for a window. That befalls SDL when it wakes a
/// window that is closing, or hands the clipboard to a program that has left.
void forgive_late_x11_messages();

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
  std::optional<double> scale() const;
  /// Nothing if the server can't list them.
  std::optional<std::vector<Rect>> monitors() const;
  /// Whether a window manager is running that knows of fullscreen windows.
  bool offers_fullscreen() const;
  /// Nothing without the screen-saver extension.
  std::optional<std::chrono::milliseconds> idle_time() const;

  /// Whether some client has suspended the screen saver, as video players do.
  bool saver_is_suspended() const;

 private:
  _XDisplay* display_;
  bool lists_monitors_ = false;
};

}  // namespace lull::desktop

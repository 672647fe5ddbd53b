// The interface between Lull and a window system. The main loop, the modes (window, saver, kiosk
// and so on) and the settings overlay reach the window system only through this and `Window`.
#pragma once

#include <ctime>
#include <memory>
#include <span>
#include <vector>

#include "app/backend/window.hpp"
#include "app/desktop/monitor_info.hpp"
#include "engine/scene/input.hpp"

namespace lull {

struct Event {
  enum class Type {
    input,
    close_requested,
    monitors_changed,
    stop,     ///< a signal came, or the other program's window that we draw in has gone
    changed,  ///< a window changed or a background job ended, so a new frame may be needed
  };

  Type type = Type::changed;
  const Window* window = nullptr;  ///< set for pointer input and for a request to close
  Input input{};                   ///< its position is in the window's device pixels
};

/// What the current mode, such as the saver or a kiosk, needs from the input devices and display.
struct Needs {
  bool cursor = true;
  bool typing = true;  ///< if false, input methods are off and can't swallow key presses
  bool controllers = false;
  bool keyboard = true;  ///< if false, the covers let other windows have the keyboard
  /// Holds off the desktop's saver and its lock, and wakes a sleeping display.
  bool display_awake = false;
  /// With `display_awake`: powers the display off all the same, where that starts no saver.
  bool display_off = false;
  bool computer_awake = false;  ///< so far only Windows heeds this
  /// Also report input that goes elsewhere, such as to an open menu, if the system allows that.
  /// Such input names no key, or comes only as `activity`. Input to our own windows may then come
  /// twice.
  bool all_input = false;
  bool operator==(const Needs&) const = default;
};

class Backend {
 public:
  virtual ~Backend() = default;

  /// The time by a steady clock, so that a change of the wall clock disturbs nothing.
  virtual Nanos now() const = 0;
  /// The wall clock, which may jump either way.
  virtual std::time_t calendar_time() const { return std::time(nullptr); }

  /// The monitors as they are now. The primary one is first. The list may be empty.
  virtual std::vector<MonitorInfo> monitors() = 0;
  /// Throws if the window can't be opened. The window must not outlive the backend.
  virtual std::unique_ptr<Window> open(const WindowRequest& request, Rect monitor) = 0;

  /// Sleeps until `deadline`, a time on the clock of `now`, or until an event comes, which it
  /// notices within a few hundredths of a second. The events stay valid until the next call.
  virtual std::span<const Event> wait(Nanos deadline) = 0;
  /// Makes `wait` return. This is the only method that other threads may call.
  virtual void wake() = 0;

  virtual void provide(const Needs& needs) = 0;
  /// The pointer's position on the desktop, if the system reports it while the pointer is at rest.
  virtual std::optional<Vec2> pointer() = 0;
  /// The keys that are down, whichever window has the keyboard. Empty if the system won't say.
  virtual HeldKeys held_keys() = 0;
  /// Whether keys go to a window hidden beneath our covers (the windows that fill each monitor),
  /// because the covers have failed to take the keyboard focus from it.
  virtual bool covers_hide_keyboard() = 0;
  /// The game controls (move and fire) that are held now on the keyboard and the controllers.
  virtual Controls controls() = 0;

  virtual void copy(const std::string& text) = 0;
  virtual std::string paste() = 0;
};

}  // namespace lull

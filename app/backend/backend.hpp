// The one seam between Lull and a window system. With `Window`, it is all that the loop, the modes
// and the overlay know of one.
#pragma once

#include <ctime>
#include <memory>
#include <span>
#include <vector>

#include "app/backend/window.hpp"
#include "engine/scene/input.hpp"

namespace lull {

struct Event {
  enum class Type {
    input,
    close_requested,
    monitors_changed,
    stop,     ///< a signal came, or a hosted window's host has gone
    changed,  ///< something else that may call for a frame: to a window, or in the background
  };

  Type type = Type::changed;
  const Window* window = nullptr;  ///< for a pointer's input, and a request to close
  Input input{};                   ///< with its position in the window's device pixels
};

/// What a mode wants of the devices.
struct Needs {
  bool cursor = true;
  bool typing = true;  ///< without it, no input method swallows key presses
  bool controllers = false;
  bool display_awake = false;  ///< which also wakes one that sleeps
  /// Input that goes elsewhere too, as to an open menu, where the system tells of it. Which key it
  /// was is not said, or it comes only as `activity`. What comes to our own windows may come twice.
  bool all_input = false;
  bool operator==(const Needs&) const = default;
};

class Backend {
 public:
  virtual ~Backend() = default;

  /// Steady, so that a changed wall clock disturbs nothing.
  virtual Nanos now() const = 0;
  /// The wall clock, which may jump either way.
  virtual std::time_t calendar_time() const { return std::time(nullptr); }

  /// Where each lies on the desktop at this moment, in the window system's units. The primary one
  /// is first. There may be none.
  virtual std::vector<Rect> monitors() = 0;
  /// Throws if it can't. The window must not outlive the backend.
  virtual std::unique_ptr<Window> open(const WindowRequest& request, Rect monitor) = 0;

  /// Returns by the deadline, and within a few hundredths of a second of an event. The events hold
  /// until the next call.
  virtual std::span<const Event> wait(Nanos deadline) = 0;
  /// Sends an event. Alone of these methods, any thread may call it.
  virtual void wake() = 0;

  virtual void provide(const Needs& needs) = 0;
  /// On the desktop, where the system tells that without its moving.
  virtual std::optional<Vec2> pointer() = 0;
  /// Whichever window has the keyboard. None where the system does not tell.
  virtual HeldKeys held_keys() = 0;
  /// Whether the covers hide a window that has the keyboard, and have failed to take it from there.
  virtual bool covers_hide_keyboard() = 0;
  /// What the keyboard and the controllers are holding now.
  virtual Controls controls() = 0;

  virtual void copy(const std::string& text) = 0;
  virtual std::string paste() = 0;
};

}  // namespace lull

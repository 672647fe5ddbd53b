// The user's login session: locking it, and detecting whether the user is there. Lull never handles
// a password. It only asks the system's own locker.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "engine/core/time.hpp"

namespace lull::desktop {

/// Any call may be slow, so calls are made in the background, and only one at a time.
class Session {
 public:
  virtual ~Session() = default;

  /// Whether a screen locker, or the desktop's own saver, hides the session.
  virtual bool is_locked() = 0;
  /// Why `lock` can't work here, such as "no screen locker is installed". Empty if it can.
  virtual std::string obstacle_to_locking() = 0;
  /// Returns once the lock is confirmed, and throws if that does not happen.
  virtual void lock() = 0;
  /// Closes GNOME's overview, where a kiosk is a thumbnail, if there was no input for that long.
  virtual void close_overview(Nanos /*unused_for*/) {}

  // The "cover" is the fullscreen window in which Lull shows the screensaver. Some desktops take it
  // for a video: they postpone their own saver and its lock, and may restart their idle timer when
  // the cover closes. The next three methods make up for that delay, provided this object was
  // created before the cover. The last two are safe to call while another call is under way.

  /// Starts the desktop's own saver if it is due but the cover is holding it off. Call this once a
  /// second while the cover shows.
  virtual void start_overdue_saver() {}
  /// Returns the time, by the steady clock, at which to call `start_delayed_saver`, or nothing if
  /// the cover has not delayed the desktop's saver. Call this after the cover has closed.
  virtual std::optional<Nanos> delayed_saver_time() { return std::nullopt; }
  virtual void start_delayed_saver() {}
};

/// On GNOME this blocks while it connects to the session bus and makes two calls.
std::shared_ptr<Session> open_session();

inline std::string no_password_because(const std::string& reason) {
  return "Lull can't ask for your password: " + reason;
}

/// Calls the listener on another thread when the user gives input to any window, until the result
/// is destroyed. The result is null if the system does not report input.
std::shared_ptr<void> overhear_activity(std::function<void()> listener);

}  // namespace lull::desktop

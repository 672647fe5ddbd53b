// The user's login: its lock, and whether anybody is at it. Lull never handles a password. It only
// asks the system's own locker.
#pragma once

#include <functional>
#include <memory>
#include <string>

namespace lull::desktop {

/// Each call may take long, so it is made in the background, and only one at a time.
class Session {
 public:
  virtual ~Session() = default;

  /// Whether a screen locker, or the desktop's own saver, hides the session.
  virtual bool is_locked() = 0;
  /// Why `lock` can't work here, such as "no screen locker is installed". Empty if it can.
  virtual std::string obstacle_to_locking() = 0;
  /// Returns once the lock is confirmed. Throws with the reason otherwise.
  virtual void lock() = 0;

  /// Some desktops take any fullscreen window for a film, and hold off their own saver and the lock
  /// that follows it. If that is so for a cover which opened after this session did, this starts
  /// the desktop's saver when its time has come. Call it once a second.
  virtual void start_overdue_saver() {}
};

std::shared_ptr<Session> open_session();

inline std::string no_password_because(const std::string& reason) {
  return "Lull can't ask for your password: " + reason;
}

/// Calls the listener, on another thread, when the user does something, whichever window gets the
/// input. That lasts as long as the result, which is null where the system does not tell.
std::shared_ptr<void> overhear_activity(std::function<void()> listener);

}  // namespace lull::desktop

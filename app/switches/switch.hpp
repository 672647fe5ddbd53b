// The two switches, which make Lull the screensaver and the wallpaper, now and after each login.
#pragma once

#include <stdexcept>

#include "app/config/schema.hpp"
#include "app/desktop/methods.hpp"

namespace lull {

struct SwitchStatus {
  bool enabled = false;
  std::string method = "none";  ///< the method in use, or the one that turning on would use
  std::optional<double> idle_s{};
  /// While the switch is off, `report.error` says why it can't be turned on.
  desktop::Report report{};

  // The remaining fields are for the screensaver only.
  std::string timeline{};  ///< what happens in which order, once it is on
  std::optional<double> lock_after_s{};
  std::string lock_error{};   ///< why `lock-after` will not work, if it is set
  bool has_settings = false;  ///< whether `open_settings` can work

  bool is_working() const { return enabled && report.error.empty(); }
  /// Returns a line such as "On and working. Lull starts after 5 minutes away."
  std::string summary() const;
};

/// Thrown if a change would delay the desktop's lock. The message says when it would lock instead.
struct LockWouldBeLater : std::runtime_error {
  using std::runtime_error::runtime_error;
};

enum class LaterLock { refused, allowed };

/// Any call may be slow, and throws if it fails.
class Switch {
 public:
  virtual ~Switch() = default;

  virtual SwitchStatus status() = 0;
  /// Without `idle_s`, the present time is kept. If this fails, a switch that was off has changed
  /// nothing. With `LaterLock::refused` it throws LockWouldBeLater rather than delay the lock.
  virtual void turn_on(std::optional<double> idle_s, LaterLock later_lock) = 0;
  /// Puts back what was there before, except where the user has changed it since.
  virtual void turn_off() = 0;

  /// Saves `lock-after` in the usual settings file, and hands it to a host that is running Lull.
  virtual void set_lock_after(std::optional<double> seconds) = 0;
  /// Opens the desktop's own settings for blanking and locking.
  virtual void open_settings() = 0;
};

/// A switch is null on a system that does not support it.
struct Switches {
  std::shared_ptr<Switch> saver;
  std::shared_ptr<Switch> wallpaper;
};

/// The switches must not outlive the schema.
Switches desktop_switches(const Schema& schema);

/// The idle time after which the saver starts. It has a flag and a control, but no key in the
/// settings file, because each method stores its own time.
const Setting& idle_setting();

}  // namespace lull

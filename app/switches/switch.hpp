// The two switches, which make Lull the screensaver and the wallpaper, now and after each login.
#pragma once

#include <stdexcept>

#include "app/config/schema.hpp"
#include "app/desktop/methods.hpp"

namespace lull {

struct SwitchStatus {
  bool enabled = false;
  std::string method = "none";  ///< the one in use, or the one that would be
  std::optional<double> idle_s{};
  /// While it is off, the problem is why it can't be turned on.
  desktop::Report report{};

  // For the screensaver.
  std::string timeline{};  ///< what happens in which order, once it is on
  std::optional<double> lock_after_s{};
  std::string lock_problem{};  ///< a sentence, if `lock-after` is set and will not work
  bool has_settings = false;   ///< for `open_settings`

  bool is_working() const { return enabled && report.problem.empty(); }
  /// "On and working. Lull starts after 5 minutes away."
  std::string summary() const;
};

/// Says when the desktop would lock instead.
struct LockWouldBeLater : std::runtime_error {
  using std::runtime_error::runtime_error;
};

enum class LaterLock { refused, allowed };

/// Each call may take a moment, and throws with the reason.
class Switch {
 public:
  virtual ~Switch() = default;

  virtual SwitchStatus status() = 0;
  /// With no time, the present one stays. If it fails, a switch that was off has changed nothing.
  /// It throws LockWouldBeLater, and changes nothing, where that is refused.
  virtual void turn_on(std::optional<double> idle_s, LaterLock later_lock) = 0;
  /// Puts back what was there before, except where the user has changed it since.
  virtual void turn_off() = 0;

  /// Saves `lock-after` in the usual settings file, and hands it to a host that is running Lull.
  virtual void set_lock_after(std::optional<double> seconds) = 0;
  /// The desktop's own, for when it blanks and locks.
  virtual void open_settings() = 0;
};

/// Each is null on a system that has no way.
struct Switches {
  std::shared_ptr<Switch> saver;
  std::shared_ptr<Switch> wallpaper;
};

/// They must not outlive the schema.
Switches desktop_switches(const Schema& schema);

/// When the saver starts: a flag and a control, but no key in the settings file, since each method
/// keeps its own time.
const Setting& idle_setting();

}  // namespace lull

// A switch is an on/off control that changes the desktop's settings so that Lull runs, now and
// after each login. There is one for each place, one for the lock screen, and one that adds Lull
// to the launcher.
#pragma once

#include <stdexcept>

#include "app/config/part.hpp"
#include "app/config/schema.hpp"
#include "app/desktop/methods.hpp"

namespace lull {

struct SwitchStatus {
  bool enabled = false;
  std::string method = "none";  ///< how the desktop starts Lull, or would, such as "mate"
  std::optional<double> idle_s{};
  std::filesystem::path program{};  ///< the copy of Lull that it starts, if it is on
  /// While the switch is off, `report.error` says why it can't be turned on.
  desktop::Report report{};

  // The remaining fields are for the screensaver only.
  std::string timeline{};  ///< such as "Lull after 3 min, GNOME locks after 5"
  std::optional<double> lock_after_s{};
  std::string lock_error{};   ///< why the `lock-after` setting, if set, will not work
  bool has_settings = false;  ///< whether `open_settings` can work

  bool has_lost_its_program() const;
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
  /// Without `idle_s`, the present idle time is kept, unless a program such as XScreenSaver
  /// would start Lull on a dark screen. On failure, a switch that was off stays off, and the
  /// desktop is unchanged. With `LaterLock::refused`, throws LockWouldBeLater rather than delay
  /// the desktop's lock.
  virtual void turn_on(std::optional<double> idle_s, LaterLock later_lock) = 0;
  /// Restores the desktop's earlier settings, except those that the user has changed since.
  virtual void turn_off() = 0;

  /// Saves `lock-after`, the time from the saver's start until a password is needed, in the usual
  /// settings file. If a program such as XScreenSaver runs Lull, its lock delay is updated too.
  virtual void set_lock_after(std::optional<double> seconds) = 0;
  /// Opens the desktop's own settings for blanking and locking.
  virtual void open_settings() = 0;
};

/// What the lock screen's switch tells the user, whether it is on or off.
inline constexpr const char* lock_screen_notice =
    "It shows your screensaver's look. Anyone who passes will see its photos and words.";

/// A switch is null on a system that does not support it.
struct Switches {
  std::shared_ptr<Switch> saver;
  std::shared_ptr<Switch> wallpaper;
  std::shared_ptr<Switch> kiosk{};
  std::shared_ptr<Switch> lock_screen{};

  const std::shared_ptr<Switch>& of(Place place) const {
    return place == Place::saver ? saver : place == Place::wallpaper ? wallpaper : kiosk;
  }
};

/// The switches must not outlive the schema.
Switches desktop_switches(const Schema& schema);
/// Null on a system where an installer makes the launcher's entry.
std::shared_ptr<Switch> launcher_switch(const Schema& schema);

/// Describes the setting for the idle time before the saver starts. It has a command-line flag and
/// an on-screen control, but no key in Lull's settings file: the desktop's settings hold the time.
const Setting& idle_setting();

}  // namespace lull

// What Lull needs of the desktop session, whatever draws its windows.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "app/os/system.hpp"

namespace lull::desktop {

/// Tells this session's display from the user's others.
std::string display_name();

/// Ends the wallpaper that Lull is running on this display, if any, and holds its place. Throws,
/// with the reason, on a system where Lull can't be a wallpaper.
std::unique_ptr<os::Lock> replace_wallpaper();

/// The window that a screensaver daemon named in the environment.
std::optional<std::string> host_from_environment();

/// A question that may take long to answer, so it is asked in the background, one call at a time.
using Question = std::function<bool()>;

/// Whether the user has asked the system for reduced motion.
Question reduced_motion_question();
bool is_on_battery();

class IdleMonitor {
 public:
  virtual ~IdleMonitor() = default;
  /// Since the user's last input.
  virtual std::chrono::milliseconds idle_time() = 0;
  /// Whether something, such as a video, has asked that no screensaver start.
  virtual bool inhibited() = 0;
};

/// Throws, naming what to use instead, on a desktop that does not tell when the user is idle.
std::unique_ptr<IdleMonitor> open_idle_monitor();

/// Whether `install_screensaver` can work here.
bool can_install_screensaver();
/// Makes Lull the system's screensaver, or throws with the reason.
void install_screensaver();

}  // namespace lull::desktop

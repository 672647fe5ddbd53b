// The two switches, which make Lull the screensaver and the wallpaper, now and after each login.
#pragma once

#include "app/desktop/methods.hpp"
#include "engine/settings/setting.hpp"

namespace lull {

struct SwitchStatus {
  bool enabled = false;
  std::string method = "none";  ///< the one in use, or the one that would be
  std::optional<double> idle_s{};
  /// While it is off, the problem is why it can't be turned on.
  desktop::Report report{};

  bool is_working() const { return enabled && report.problem.empty(); }
  /// "On and working. Lull starts after 5 minutes away."
  std::string summary() const;
};

/// Each call may take a moment, and throws with the reason.
class Switch {
 public:
  virtual ~Switch() = default;

  virtual SwitchStatus status() = 0;
  /// With no time, the present one stays. If it fails, a switch that was off has changed nothing.
  virtual void turn_on(std::optional<double> idle_s) = 0;
  /// Puts back what was there before, except where the user has changed it since.
  virtual void turn_off() = 0;
};

/// Each is null on a system that has no way.
struct Switches {
  std::shared_ptr<Switch> saver;
  std::shared_ptr<Switch> wallpaper;
};

Switches desktop_switches();

/// When the saver starts: a flag and a control, but no key in the settings file, since each method
/// keeps its own time.
const Setting& idle_setting();

}  // namespace lull

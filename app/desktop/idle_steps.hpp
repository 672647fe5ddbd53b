// What happens to the screen, and when, while the user is away.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace lull::desktop {

inline constexpr double usual_idle_s = 300;

/// Something other than Lull that hides the screen after some idle time.
struct IdleStep {
  enum class Action { blanks, locks, turns_off, starts_saver };

  std::string who;  ///< such as "GNOME"
  Action action = Action::blanks;
  double after_s = 0;  ///< zero for never
};
using IdleSteps = std::vector<IdleStep>;

/// The steps that this desktop takes on mains power, when its own screensaver is not running Lull.
IdleSteps desktop_idle_steps();

/// The idle time to use if the user gives none: short enough that Lull shows before every step.
double automatic_idle_s(const IdleSteps& steps);

/// Returns a warning if some step would hide the screen before Lull starts, and otherwise "".
std::string earlier_step_message(const IdleSteps& steps, double idle_s);

/// Describes the order of events, as in "Lull after 3 min, GNOME locks after 5". `lock_after_s`
/// counts from Lull's start.
std::string timeline(const IdleSteps& steps, double idle_s, std::optional<double> lock_after_s);

}  // namespace lull::desktop

// What happens to the screen, and when, while the user is away.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace lull::desktop {

inline constexpr double usual_idle_s = 300;

/// Something other than Lull that hides the screen.
struct IdleStep {
  enum class Action { blanks, locks, turns_off, starts_saver };

  std::string who;  ///< such as "GNOME"
  Action action = Action::blanks;
  double after_s = 0;  ///< zero for never
};
using IdleSteps = std::vector<IdleStep>;

/// This desktop's, on mains power, where no host runs Lull.
IdleSteps desktop_idle_steps();

/// When Lull starts if the user gives no time: early enough to be seen before any of them.
double automatic_idle_s(const IdleSteps& steps);

/// A problem, if any of them comes no later than Lull.
std::string earlier_step(const IdleSteps& steps, double idle_s);

/// "Lull after 3 min, GNOME locks after 5". `lock_after_s` counts from Lull's start.
std::string timeline(const IdleSteps& steps, double idle_s, std::optional<double> lock_after_s);

}  // namespace lull::desktop

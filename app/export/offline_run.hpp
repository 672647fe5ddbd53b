// Runs scenes without a display, as for an export. The time of day, which the on-screen clock and
// the schedule use, advances with the simulation's ticks (1/120 s each) and not with real time.
#pragma once

#include "app/composition/composition.hpp"

namespace lull {

struct OfflineSetup {
  const Schema& schema;
  Configuration configuration;
  SceneContext context;  ///< its `settings` are empty; `settings_at` fills them in
  Toolbox tools;

  std::time_t time_at(Ticks ticks) const {
    return context.launch_time_s.value_or(0) + configuration.clock_shift_s +
           ticks / ticks_per_second;
  }
  RunSettings settings_at(Ticks ticks) const {
    return run_settings_at(schema, configuration, time_at(ticks), context);
  }
};

class OfflineRun {
 public:
  explicit OfflineRun(OfflineSetup setup);

  /// Skips ahead to `ticks` after the start, with a progress bar if that takes long.
  void seek_to(Ticks ticks);
  /// Returns how many ticks, up to `most`, will pass before the schedule changes what is shown.
  Ticks steady_ticks(Ticks most) const;

  std::time_t time() const { return setup_.time_at(ticks_); }
  Composition& composition() { return composition_; }

 private:
  OfflineSetup setup_;
  Composition composition_;
  Ticks ticks_ = 0;
};

}  // namespace lull

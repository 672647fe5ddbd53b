// The settings of a run from all their sources, with the presets that they list already read. What
// shows at any hour can be worked out from this without reading the disk.
#pragma once

#include "app/config/lineup.hpp"
#include "app/config/schedule.hpp"
#include "engine/scene/playlist.hpp"

namespace lull {

/// The settings of each playlist entry, by the entry's text.
using PresetValues = std::map<std::string, Settings>;

struct Configuration {
  // Each of these layers overrides the ones declared before it.
  Settings saved{};
  Schedule schedule{};
  PresetValues presets{};  ///< each applies in its turn; a playlist skips entries not here
  Settings given{};

  /// Returns the settings before the schedule and the presets change them.
  Settings settings() const { return merged({saved, given}); }
  bool operator==(const Configuration&) const = default;
};

/// Returns the configuration without the saved settings that don't apply to that kind of run.
Configuration for_run(RunKind kind, const Schema& schema, Configuration configuration);

/// Drops the values for a setting or a choice that a script no longer has.
void drop_invalid_settings(const Schema& schema, Settings& settings);

/// Sets the seed to `spare`, unless the configuration already has a seed.
void supply_seed(const Schema& schema, Configuration& configuration, const std::string& spare);

/// The settings and the looks that are in force at one time of day.
struct Showing {
  Settings settings;
  std::vector<Look> looks;  ///< never empty
  bool off = false;
};

Showing showing_of(const Schema& schema, const Configuration& configuration, const std::tm& time);

}  // namespace lull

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
  Settings saved{};  ///< from the settings file
  Schedule schedule{};
  PresetValues presets{};  ///< each applies while it is shown; a playlist skips entries not here
  Settings given{};        ///< from the command line, including --preset; also any seed Lull picked
  std::string spare_seed{};  ///< the seed that Lull picked, in case the user gave none

  /// Returns the settings before the schedule and the presets change them.
  Settings settings() const { return merged({saved, given}); }
  bool operator==(const Configuration&) const = default;
};

/// Returns the configuration without the saved settings that don't apply to that kind of run.
Configuration for_run(RunKind kind, const Schema& schema, Configuration configuration);

/// Drops each value that the schema no longer allows, as after a scene's Lua script has changed.
void drop_invalid_settings(const Schema& schema, Settings& settings);

/// Drops each entry of the schedule whose playlist has only presets that could not be read.
void drop_entries_without_presets(Configuration& configuration);

/// Sets the seed to `spare`, unless the configuration already has a seed.
void supply_seed(const Schema& schema, Configuration& configuration, const std::string& spare);

/// The settings in force at one time of day, and the looks (scenes with their settings) to show.
struct Showing {
  Settings settings;
  std::vector<Look> looks;  ///< never empty
  bool off = false;         ///< the schedule says to show nothing
};

Showing showing_of(const Schema& schema, const Configuration& configuration, const std::tm& time);

}  // namespace lull

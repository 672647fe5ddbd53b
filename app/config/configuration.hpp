// The settings of a run from all their sources, with the presets that they list already read. What
// shows at any hour follows from it without a look at the disk.
#pragma once

#include "app/config/lineup.hpp"
#include "app/config/schedule.hpp"
#include "engine/scene/playlist.hpp"

namespace lull {

/// What each entry of a playlist sets.
using PresetValues = std::map<std::string, Settings>;

struct Configuration {
  // From the bottom up: each overrides those before it.
  Settings saved{};
  Schedule schedule{};
  PresetValues presets{};  ///< each in its turns; an entry that is not here is left out
  Settings given{};

  /// Without what the schedule and the presets say.
  Settings settings() const { return merged({saved, given}); }
  bool operator==(const Configuration&) const = default;
};

/// Less the saved settings that are not for that kind of run.
Configuration for_run(RunKind kind, const Schema& schema, Configuration configuration);

/// Drops the values for a setting or a choice that a script no longer has.
void drop_invalid_settings(const Schema& schema, Settings& settings);

/// Gives it that seed, unless it has one.
void supply_seed(const Schema& schema, Configuration& configuration, const std::string& spare);

/// What holds at one time.
struct Showing {
  Settings settings;
  std::vector<Look> looks;  ///< one at least
  bool off = false;
};

Showing showing_of(const Schema& schema, const Configuration& configuration, const std::tm& time);

}  // namespace lull

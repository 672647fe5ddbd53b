// The settings of a run from all their sources, with the presets that they list already read. What
// shows in any place, on any monitor and at any hour can be worked out from this without reading
// the disk. The schedule keeps no state, so setting the clock, a change to summer time or
// suspending the computer needs no special handling.
#pragma once

#include "app/config/lineup.hpp"
#include "app/config/part.hpp"
#include "engine/scene/playlist.hpp"

namespace lull {

/// The settings of each playlist entry, by the entry's text.
using PresetValues = std::map<std::string, Settings>;

struct Configuration {
  // Each of these layers overrides the ones declared before it.
  Settings saved{};  ///< from the top of the settings file
  Parts parts{};     ///< those that apply: first the place's, then the monitor's, then the hours'
  PresetValues presets{};  ///< each applies while it is shown; a playlist skips entries not here
  Settings given{};        ///< from the command line, including --preset; also any seed Lull picked
  std::string spare_seed{};  ///< the seed that Lull picked, in case the user gave none

  Where where{};
  std::int64_t clock_shift_s = 0;  ///< is added to the time of day, to preview another hour

  /// Returns the file's settings for `where`, outside the hours of the schedule.
  Settings from_file() const;
  /// Returns the settings before the schedule and the presets change them.
  Settings settings() const { return merged({from_file(), given}); }
  /// Returns the first entry of the schedule that applies at that time, or null. One that has lost
  /// its playlist is passed over.
  const Part* hours_at(const std::tm& time) const;
  /// Returns a number of seconds, at least one, for which `hours_at` is sure to stay the same.
  int seconds_unchanged(const std::tm& time) const;
  bool has_schedule() const;
  /// Whether the part has a playlist of which no preset could be read.
  bool has_lost_playlist(const Part& part) const;

  Configuration on_monitor(std::string name) const;
  /// Whether the two monitors show the same at every hour. "" stands for one that no part names.
  bool look_alike(const std::string& monitor, const std::string& other) const;
  bool leaves_alone(const std::string& monitor) const;

  bool operator==(const Configuration&) const = default;
};

/// Returns the configuration without the saved settings that don't apply to that kind of run.
Configuration for_run(RunKind kind, const Schema& schema, Configuration configuration);

/// Drops each value that the schema no longer allows, as after a scene's Lua script has changed.
void drop_invalid_settings(const Schema& schema, Settings& settings);
void drop_invalid_settings(const Schema& schema, Parts& parts);

/// Returns what to save for a place that has had no look of its own. Words at the `top` of the
/// file, such as a clock, seldom suit a wallpaper, so there they are turned off unless `look` sets
/// them.
Settings first_look_of(Place place, const Schema& schema, Settings look, const Settings& top);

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

// Keeps a kiosk or a wallpaper in step with its settings file, its presets and its scenes.
//
// All of these are read again once a second, in the background. Polling works on every system and
// every kind of disk, whichever way a file was replaced.
#pragma once

#include <map>

#include "app/config/loading.hpp"
#include "app/run/run.hpp"

namespace lull {

/// For each scene's folder, a number that changes whenever a file in it does.
using SceneStamps = std::map<fs::path, std::uint64_t>;

class SettingsWatch {
 public:
  SettingsWatch(Run& run, LoadRequest request, const Loaded& at_start);

  /// Call it in each iteration of the loop.
  void update(Nanos now);
  /// When to call `update` again, if the loop's own call once a second would be too late.
  Nanos next_poll() const { return is_settling_ && !poll_.is_active() ? next_poll_ : Nanos::max(); }

 private:
  struct OnDisk {
    Loaded loaded;
    SceneStamps changed_scenes{};
    bool operator==(const OnDisk&) const = default;
  };
  struct Findings {
    OnDisk disk;
    // These two are filled in only once two polls in a row have found the same files.
    std::vector<script::Snapshot> scenes{};
    std::string error{};  ///< why an image or a font failed to load; empty if none did
  };

  void start_poll();
  void take(Findings found, Nanos now);
  /// Puts the scenes that have no error into the library. Returns true if there were any.
  bool take_working_scenes(std::span<const script::Snapshot> scenes);
  /// Returns true if the new settings would put one of the broken scenes on show.
  bool warn_of_broken_scenes(const Findings& found) const;
  std::string error_in(const Findings& found) const;
  void show(Loaded loaded);

  Run* run_;
  LoadRequest request_;
  Loaded shown_;
  OnDisk handled_;  ///< the last state that was applied, or warned of
  OnDisk seen_;     ///< what the last poll found
  Job<Findings> poll_;
  Nanos next_poll_{};
  bool is_settling_ = false;
  bool is_reload_requested_ = false;  ///< a signal asked for a reload, even if nothing has changed
};

}  // namespace lull

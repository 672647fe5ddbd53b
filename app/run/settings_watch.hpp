// Keeps a kiosk or a wallpaper in step with its settings file, its presets and its scenes.
//
// It reads them all again once a second, in the background. That works on every system and every
// kind of disk, whichever way a file was replaced.
#pragma once

#include "app/config/loading.hpp"
#include "app/run/run.hpp"
#include "app/run/scene_survey.hpp"

namespace lull {

class SettingsWatch {
 public:
  SettingsWatch(Run& run, LoadRequest request, const Loaded& at_start);

  /// Once in each turn of the loop.
  void update(Nanos now);
  /// When to call that again, if that is before the loop's next second.
  Nanos next_poll() const { return is_settling_ && !poll_.is_active() ? next_poll_ : Nanos::max(); }

 private:
  struct OnDisk {
    Loaded loaded;
    SceneSurvey::Stamps changed_scenes{};
    bool operator==(const OnDisk&) const = default;
  };
  struct Findings {
    OnDisk disk;
    // These are looked into only once the disk has settled.
    std::vector<script::Snapshot> scenes{};
    std::string error{};  ///< of an image or a font
  };

  void start_poll();
  void take(Findings found, Nanos now);
  /// True if the library has changed.
  bool take_working_scenes(std::span<const script::Snapshot> scenes);
  /// True if the settings would bring one of them on show.
  bool warn_of_broken_scenes(const Findings& found) const;
  std::string error_in(const Findings& found) const;
  void show(Loaded loaded);

  Run* run_;
  LoadRequest request_;
  Loaded shown_;
  OnDisk judged_;  ///< shown, or warned of
  OnDisk seen_;    ///< by the last look
  Job<Findings> poll_;
  Nanos next_poll_{};
  bool is_settling_ = false;
  bool is_asked_ = false;  ///< by a signal, so that it answers even if nothing has changed
};

}  // namespace lull

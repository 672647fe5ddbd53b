// How Lull behaves with no user at work: as a wallpaper, or in the window of a host program such as
// XScreenSaver. `SaverMode` and `KioskMode` build on this. Strangers can see such screens, so no
// warnings are shown.
#pragma once

#include "app/run/settings_watch.hpp"

namespace lull {

/// Ignores all input. Used as it is, this is the mode for a wallpaper and for a host's window.
class UnattendedMode : public Mode {
 public:
  explicit UnattendedMode(Run& run) : run_(&run) {}
  /// With this constructor, the mode follows changes to the settings file.
  UnattendedMode(Run& run, const LoadRequest& request, const Loaded& at_start)
      : UnattendedMode(run) {
    settings_.emplace(run, request, at_start);
  }

  void handle(const Input& /*input*/, Nanos /*now*/) override {}
  void close_requested() override { run_->end(); }

  bool update(Nanos now) override {
    if (settings_) settings_->update(now);
    // With reduced motion the run is paused, and jumps to a new still picture once a minute.
    constexpr std::chrono::seconds still_length(60);
    if (!run_->paused() || !still_since_) still_since_ = now;
    if (now - *still_since_ >= still_length) {
      still_since_ = now;
      run_->seek(still_length.count() * ticks_per_second);
    }
    return false;
  }

  Nanos next_update() const override { return settings_ ? settings_->next_poll() : Nanos::max(); }
  Needs needs() const override { return {.typing = false}; }

 protected:
  Run& run() const { return *run_; }

 private:
  Run* run_;
  std::optional<SettingsWatch> settings_;
  std::optional<Nanos> still_since_;
};

}  // namespace lull

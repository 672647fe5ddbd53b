// The modes that nobody works in: kiosk, wallpaper, and drawing for a host. The saver adds to them.
// Strangers can see their screens, so they show no message.
#pragma once

#include "app/run/poll.hpp"
#include "app/run/settings_watch.hpp"

namespace lull {

/// Takes no input: as it stands, the mode for a wallpaper and for a host's window.
class UnattendedMode : public Mode {
 public:
  explicit UnattendedMode(Run& run) : run_(&run) {}
  /// One that follows its settings as they change.
  UnattendedMode(Run& run, const LoadRequest& request, const Loaded& at_start)
      : UnattendedMode(run) {
    settings_.emplace(run, request, at_start);
  }

  void handle(const Input& /*input*/, Nanos /*now*/) override {}
  void close_requested() override { run_->end(); }
  bool update(Nanos now) override;
  Nanos next_update() const override { return settings_ ? settings_->next_poll() : Nanos::max(); }
  Needs needs() const override { return {.typing = false}; }

 protected:
  Run& run() const { return *run_; }

 private:
  Run* run_;
  std::optional<SettingsWatch> settings_;
  std::optional<Nanos> still_since_;
};

class KioskMode final : public UnattendedMode {
 public:
  using UnattendedMode::UnattendedMode;

  void handle(const Input& input, Nanos now) override;
  void close_requested() override {}
  bool update(Nanos now) override;
  Needs needs() const override {
    return {.cursor = false, .typing = false, .display_awake = keeps_display_awake_};
  }

 private:
  std::unique_ptr<Poll> may_wake_;  ///< asked afresh each time that the off hours end
  bool keeps_display_awake_ = false;
};

}  // namespace lull

// How Lull behaves with no user at work: as a kiosk, as a wallpaper, or in the window of a host
// program such as XScreenSaver. `SaverMode` builds on these classes. Strangers can see such
// screens, so no messages are shown.
#pragma once

#include "app/run/poll.hpp"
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

class KioskMode final : public UnattendedMode {
 public:
  using UnattendedMode::UnattendedMode;

  void handle(const Input& input, Nanos /*now*/) override {
    if (input.type == Input::Type::key_pressed && input.key == letter('q') && input.control &&
        input.alt) {
      run().end();
    }
  }

  void close_requested() override {}

  /// Waking the display counts as user activity, which would dismiss a lock screen that does not
  /// yet ask for a password. So wake the display only if the session is unlocked, or can't lock.
  bool update(Nanos now) override {
    const Services& services = run().services();
    if (run().is_off()) {
      may_wake_.reset();
    } else if (!may_wake_) {
      may_wake_ = std::make_unique<Poll>(
          [open = services.open_session, kept = std::make_shared<SessionPointer>()] {
            SessionPointer& session = *kept;
            if (!session) session = open();  // in the background, since it waits for D-Bus
            return !session->is_locked() || !session->obstacle_to_locking().empty();
          },
          std::chrono::seconds(5));
    }
    keeps_display_awake_ = may_wake_ && may_wake_->answer(now, services.background);
    return UnattendedMode::update(now);
  }

  /// The computer stays awake in off hours too, since Lull could not wake it at their end.
  Needs needs() const override {
    return {.cursor = false,
            .typing = false,
            .display_awake = keeps_display_awake_,
            .computer_awake = true};
  }

 private:
  using SessionPointer = std::shared_ptr<desktop::Session>;

  std::unique_ptr<Poll> may_wake_;  ///< null during the schedule's off hours
  bool keeps_display_awake_ = false;
};

}  // namespace lull

// The modes that nobody works in: saver, kiosk, wallpaper, and drawing for a host.
#pragma once

#include "app/overlay/notices.hpp"
#include "app/run/poll.hpp"
#include "app/run/settings_watch.hpp"
#include "engine/rules/exit_policy.hpp"
#include "engine/rules/waking_gesture.hpp"

namespace lull {

/// Takes no input: as it stands, the mode for a wallpaper and for a host's window.
class UnattendedMode : public Mode {
 public:
  explicit UnattendedMode(Run& run) : run_(&run), notices_(run.services().assets) {}
  /// One that follows its settings as they change.
  UnattendedMode(Run& run, const LoadRequest& request, const Loaded& at_start)
      : UnattendedMode(run) {
    settings_.emplace(run, request, at_start);
  }

  void handle(const Input& /*input*/, Nanos /*now*/) override {}
  void close_requested() override { run_->end(); }
  bool update(Nanos now) override;
  Nanos next_update() const override { return settings_ ? settings_->next_look() : Nanos::max(); }
  Needs needs() const override { return {.typing = false}; }
  void draw_over(DrawList& list, Nanos now) override;

 protected:
  Run& run() const { return *run_; }

 private:
  Run* run_;
  Notices notices_;
  std::optional<SettingsWatch> settings_;
  std::optional<Nanos> still_since_;
};

class SaverMode final : public UnattendedMode {
 public:
  using UnattendedMode::UnattendedMode;

  void begin(Nanos now) override;
  void handle(const Input& input, Nanos now) override;
  bool update(Nanos now) override;
  Needs needs() const override {
    return {.cursor = false, .typing = false, .controllers = true, .all_input = true};
  }
  void presented(Nanos now) override { policy_.start(now); }

 private:
  ExitPolicy policy_{0, {}, {}};
  std::optional<WakingGesture> gesture_;
  Poll lock_{run().services().lock_question(), std::chrono::seconds(1)};
  HeldKeys old_keys_ = run().services().backend.held_keys();  ///< down ever since the start
  bool heard_a_key_ = false;
};

class KioskMode final : public UnattendedMode {
 public:
  using UnattendedMode::UnattendedMode;

  void handle(const Input& input, Nanos now) override;
  void close_requested() override {}
  Needs needs() const override {
    return {.cursor = false, .typing = false, .display_awake = !run().is_off()};
  }
};

}  // namespace lull

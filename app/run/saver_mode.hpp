// Runs Lull as the screensaver. It hides the desktop until the user returns or the session locks.
#pragma once

#include "app/run/poll.hpp"
#include "app/run/unattended_mode.hpp"
#include "engine/rules/exit_policy.hpp"
#include "engine/rules/lock_timer.hpp"
#include "engine/rules/waking_gesture.hpp"

namespace lull {

/// The countdown to locking the desktop. It outlives the saver's windows, so that the desktop still
/// locks on time if an error or `exit-after` closes them before the user returns.
struct SaverDuty {
  std::shared_ptr<desktop::Session> session;  ///< opened before the windows were
  LockTimer lock_timer{};                     ///< stopped once locking has been requested
  bool user_is_back = false;
};

class SaverMode final : public UnattendedMode {
 public:
  /// Without a `duty`, as in a preview, the saver never locks the desktop.
  explicit SaverMode(Run& run, std::shared_ptr<SaverDuty> duty = nullptr);

  void begin(Nanos now) override;
  void handle(const Input& input, Nanos now) override;
  void close_requested() override { wake({}, run().services().backend.now()); }
  bool update(Nanos now) override;
  Nanos next_update() const override;
  Needs needs() const override {
    return {.cursor = false, .typing = false, .controllers = true, .all_input = true};
  }
  void presented(Nanos now) override { policy_.start(now); }

 private:
  void wake(const Input& input, Nanos now);
  void lock_if_due(Nanos now);
  void finish_locking(Nanos now);

  std::shared_ptr<SaverDuty> duty_;
  Job<void> lock_check_;  ///< warns early if nothing here can lock the screen
  Job<void> locking_;     ///< while this is under way, no input uncovers the desktop
  ExitPolicy policy_{0, {}, {}};
  std::optional<WakingGesture> gesture_;
  Poll is_locked_;
  HeldKeys old_keys_ = run().services().backend.held_keys();  ///< held since the start
  bool heard_a_key_ = false;
};

}  // namespace lull

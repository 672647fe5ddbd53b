#include "app/run/unattended_modes.hpp"

namespace lull {

bool UnattendedMode::update(Nanos now) {
  if (settings_) settings_->update(now);
  // With reduced motion the run stands still, and the still changes once a minute.
  constexpr std::chrono::seconds still_length(60);
  if (!run_->paused() || !still_since_) still_since_ = now;
  if (now - *still_since_ >= still_length) {
    still_since_ = now;
    run_->seek(still_length.count() * ticks_per_second);
  }
  return false;
}

/// Waking the display counts as activity. Behind a lock screen that still has its period of grace,
/// that would let anybody in. A saver that never asks for a password has nothing to lose.
bool KioskMode::update(Nanos now) {
  const Services& services = run().services();
  if (run().is_off()) {
    may_wake_.reset();
  } else if (!may_wake_) {
    may_wake_ = std::make_unique<Poll>(
        [session = services.open_session()] {
          return !session->is_locked() || !session->obstacle_to_locking().empty();
        },
        std::chrono::seconds(5));
  }
  keeps_display_awake_ = may_wake_ && may_wake_->answer(now, services.background);
  return UnattendedMode::update(now);
}

void KioskMode::handle(const Input& input, Nanos /*now*/) {
  if (input.type == Input::Type::key_pressed && input.key == letter('q') && input.control &&
      input.alt) {
    run().end();
  }
}

}  // namespace lull

#include "app/run/unattended_modes.hpp"

#include <utility>

#include "app/os/system.hpp"

namespace lull {

bool UnattendedMode::update(Nanos now) {
  if (settings_) settings_->update(now);
  for (const std::string& warning : run_->services().warnings.take()) {
    if (!os::errors_are_read() && !run_->is_off()) notices_.post(warning, now);
  }
  // With reduced motion the run stands still, and the still changes once a minute.
  constexpr std::chrono::seconds still_length(60);
  if (!run_->paused() || !still_since_) still_since_ = now;
  if (now - *still_since_ >= still_length) {
    still_since_ = now;
    run_->seek(still_length.count() * ticks_per_second);
  }
  return notices_.update(now);
}

void UnattendedMode::draw_over(DrawList& list, Nanos now) {
  notices_.draw(list, run_->first_composition().context().view.scale, now);
}

void SaverMode::begin(Nanos now) {
  policy_ = {run().general().exit_distance_px, to_nanos(run().general().exit_grace_s), now};
  if (const auto pointer = run().windows().pointer())
    policy_.ends_saver({.position = *pointer}, now);
}

void SaverMode::handle(const Input& input, Nanos now) {
  if (gesture_) return gesture_->take(input, now);
  // A key that was down before we started begins to repeat, and its first repeat looks like a
  // press.
  if (input.type == Input::Type::key_pressed && old_keys_.any() &&
      !std::exchange(heard_a_key_, true) &&
      (old_keys_ & run().services().backend.held_keys()).any()) {
    return;
  }
  if (!policy_.ends_saver(input, now)) return;
  // A monitor that goes pushes the pointer off itself. `begin` will soon take a new anchor.
  if (input.type == Input::Type::pointer_moved && run().windows().monitors_have_changed()) return;
  gesture_.emplace(now).take(input, now);
}

bool SaverMode::update(Nanos now) {
  const Services& services = run().services();
  if (old_keys_.any()) old_keys_ &= services.backend.held_keys();
  if (lock_.answer(now, services.background)) run().end();
  if (gesture_) {
    const Nanos end = gesture_->end((services.backend.held_keys() & ~old_keys_).any());
    end > now ? run().conceal_until(end) : run().end();
  }
  return UnattendedMode::update(now);
}

void KioskMode::handle(const Input& input, Nanos /*now*/) {
  if (input.type == Input::Type::key_pressed && input.key == letter('q') && input.control &&
      input.alt) {
    run().end();
  }
}

}  // namespace lull

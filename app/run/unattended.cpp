#include "app/run/unattended.hpp"

#include "app/os/system.hpp"

namespace lull {

UnattendedMode::UnattendedMode(MainLoop& player, Services services)
    : player_(&player), warnings_(&services.warnings), notices_(services.art) {}

bool UnattendedMode::update(Nanos now) {
  for (const std::string& warning : warnings_->take()) {
    if (!os::errors_are_read()) notices_.post(warning, now);
  }
  // With reduced motion the player stands still, and the still changes once a minute.
  constexpr std::chrono::seconds still_length(60);
  if (!player_->paused() || !still_since_) still_since_ = now;
  const bool next_still = now - *still_since_ >= still_length;
  if (next_still) {
    still_since_ = now;
    player_->wall().skip(still_length.count() * ticks_per_second);
  }
  return notices_.update(now) || next_still;
}

void UnattendedMode::draw_over(DrawList& list, Nanos now) {
  notices_.draw(list, player_->wall().first_show().context().view.scale, now);
}

SaverMode::SaverMode(MainLoop& player, Services services) : UnattendedMode(player, services) {
  player.listen_to_controllers();
}

SaverMode::~SaverMode() { SDL_ShowCursor(SDL_ENABLE); }

void SaverMode::begin() {
  SDL_ShowCursor(SDL_DISABLE);
  SDL_StopTextInput();  // an input method would swallow key presses
  const General& general = player().general();
  policy_.emplace(general.exit_distance_px, to_nanos(general.exit_grace_s));
  if (const auto pointer = player().wall().pointer())
    policy_->ends_saver({.position = *pointer}, {});
}

void SaverMode::handle(const Input& input, Nanos now) {
  // A key that was down before we started begins to repeat, and its first repeat looks like a
  // press.
  if (input.type == Input::Type::key_pressed && std::exchange(old_key_held_, false) &&
      player().wall().desktop().key_is_still_held()) {
    return;
  }
  if (!policy_->ends_saver(input, now)) return;
  // A monitor that goes pushes the pointer off itself. `begin` will soon take a new anchor.
  if (input.type != Input::Type::pointer_moved || !player().wall().monitors_changed())
    player().quit();
}

void SaverMode::presented(Nanos now) {
  policy_->start(now);
  old_key_held_ = old_key_held_ && player().wall().desktop().key_is_still_held();
}

void KioskMode::begin() {
  SDL_ShowCursor(SDL_DISABLE);
  SDL_StopTextInput();
  SDL_DisableScreenSaver();
}

void KioskMode::handle(const Input& input, Nanos /*now*/) {
  if (input.type == Input::Type::key_pressed && input.key == letter('q') && input.control &&
      input.alt) {
    player().quit();
  }
}

}  // namespace lull

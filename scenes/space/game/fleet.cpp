#include "scenes/space/game/fleet.hpp"

namespace lull::space {
namespace {

/// Ferocity grows with each wave without limit, so every game ends. It also grows as a wave drags
/// on, so every wave ends.
double ferocity_of(const World& world, Difficulty difficulty) {
  constexpr double timeout_s = 40;
  return (world.wave - 1) * std::array{0.55, 1.0, 2.2}[static_cast<std::size_t>(difficulty)] +
         std::max(0.0, world.phase_s - timeout_s);
}

}  // namespace

WaveKind kind_of_wave(int wave) {
  using enum WaveKind;
  constexpr std::array<std::array<WaveKind, waves_a_sector>, 3> sectors{{
      {formation, flybys, belt, formation, boss},
      {formation, belt, formation, flybys, boss},
      {flybys, formation, belt, formation, boss},
  }};
  return sectors[(wave - 1) / waves_a_sector % sectors.size()][(wave - 1) % waves_a_sector];
}

void Fleet::muster(World& world) {
  switch (kind_of_wave(world.wave)) {
    case WaveKind::formation: wave_ = Formation(world, random_); break;
    case WaveKind::flybys: wave_ = Flybys(random_); break;
    case WaveKind::belt: wave_ = Belt(); break;
    case WaveKind::boss: wave_ = BossFight(world); break;
  }
}

void Fleet::move(World& world, Difficulty difficulty, double seconds) {
  const WaveTick tick{world, random_, ferocity_of(world, difficulty), seconds};
  std::visit([&](auto& wave) { wave.move(tick); }, wave_);
}

bool Fleet::is_beaten(const World& world) const {
  return std::visit([&](const auto& wave) { return wave.is_over(world); }, wave_);
}

}  // namespace lull::space

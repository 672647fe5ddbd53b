#include "scenes/space/game/fleet.hpp"

namespace lull::space {
namespace {

constexpr double smallest_to_split = 64;

void add_asteroid(World& world, double side, Vec2 centre, Vec2 velocity, Seed shape) {
  if (world.asteroids.size() < most_asteroids)
    world.asteroids.push_back({{{{side, side}, centre}, velocity}, shape});
}

/// Returns how fiercely the enemies attack. The value grows with each wave without limit, so that
/// every game ends. It also grows as a wave drags on, so that every wave ends.
double ferocity_of(const World& world, Difficulty difficulty) {
  constexpr double timeout_s = 40;
  return (world.wave - 1) * std::array{0.55, 1.0, 2.2}[static_cast<std::size_t>(difficulty)] +
         std::max(0.0, world.phase_s - timeout_s);
}

}  // namespace

void Belt::move(const WaveTick& tick) {
  age_s_ += tick.seconds;
  until_next_s_ -= tick.seconds;
  if (age_s_ > length_s || until_next_s_ > 0) return;
  Random& random = tick.random;
  const double spread = std::min(tick.world.width, 2400.0);
  until_next_s_ = random.between(0.7, 1.3) * 1365 / spread / (2.7 + 0.025 * tick.ferocity);

  const bool is_large = random.chance(0.55);
  const double side = random.between(is_large ? 70 : 36, is_large ? 112 : 58);
  const Vec2 start{tick.world.width / 2 + spread * random.between(-0.48, 0.48), -side};
  const double speed = random.between(150, 230) + std::min(200.0, 2 * tick.ferocity);
  const Vec2 velocity{random.between(-30, 30), speed};
  const auto is_close = [&](const Asteroid& other) {
    return length_squared(other.centre - start) < 130 * 130;
  };
  if (std::ranges::none_of(tick.world.asteroids, is_close))
    add_asteroid(tick.world, side, start, velocity, random.next());
}

void break_up(const Asteroid& asteroid, World& world, Random& random) {
  if (asteroid.size.x < smallest_to_split) return;
  for (const double way : {-1, 1}) {
    const double side = asteroid.size.x * random.between(0.42, 0.55);
    const Vec2 kick{way * random.between(50, 120), random.between(-50, 0)};
    add_asteroid(world, side, asteroid.centre + Vec2{way * 0.6 * side, 0}, asteroid.velocity + kick,
                 random.next());
  }
}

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

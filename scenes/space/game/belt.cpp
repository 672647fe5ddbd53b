#include "scenes/space/game/belt.hpp"

namespace lull::space {
namespace {

constexpr double smallest_to_split = 64;

void add_asteroid(World& world, double side, Vec2 centre, Vec2 velocity, Seed shape) {
  if (world.asteroids.size() < most_asteroids)
    world.asteroids.push_back({{{{side, side}, centre}, velocity}, shape});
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

}  // namespace lull::space

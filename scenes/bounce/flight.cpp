#include "scenes/bounce/flight.hpp"

#include "engine/core/math.hpp"

namespace lull::bounce {

Vec2 first_velocity(Seed seed, const Options& options) {
  Random random(seed, "angle");
  const int quadrant = random.below(4);
  const double seeded = 90 * quadrant + random.between(28, 62);
  return heading(options.angle.value_or(seeded)) * options.speed;
}

Bouncer launch(Seed seed, const Options& options, Vec2 room) {
  Random random(seed, "start");
  const Vec2 seeded{room.x * random.between(0.1, 0.9), room.y * random.between(0.1, 0.9)};
  const Vec2 start = options.start.value_or(seeded);
  const Vec2 velocity = first_velocity(seed, options);
  return {Axis(room.x, start.x, velocity.x), Axis(room.y, start.y, velocity.y)};
}

}  // namespace lull::bounce

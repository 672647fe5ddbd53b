#include "scenes/space/game/wave_tick.hpp"

namespace lull::space {

void WaveTick::shoot(Vec2 muzzle, double slope) const {
  if (world.bolts.size() == most_bolts) return;
  const double speed = std::min(620.0, 250 + 4 * ferocity);
  world.bolts.push_back(
      {{{bolt_size, muzzle}, Vec2{slope, 1} * (speed / std::sqrt(1 + slope * slope))}});
}

double WaveTick::slope_to_hero(Vec2 muzzle) const {
  const Vec2 gap = world.hero.centre - muzzle;
  return std::clamp(gap.x / std::max(1.0, gap.y), -0.8, 0.8);
}

void WaveTick::let_gunners_shoot() const {
  // Nobody could dodge a shot that is fired from closer than this.
  constexpr double closest_shot = 310;
  if (!happens(std::min(0.4 * ferocity, 0.8 + 0.07 * ferocity))) return;
  const auto count = static_cast<int>(world.enemies.size());
  const int first = random.below(count);
  for (int i = 0; i < count; ++i) {
    const Enemy& enemy = world.enemies[(first + i) % count];
    const Vec2 muzzle = enemy.centre + Vec2{0, enemy_size.y / 2};
    if (enemy.shoots() && muzzle.y > 0 && muzzle.y < world.hero.centre.y - closest_shot)
      return shoot(muzzle, slope_to_hero(muzzle) + random.between(-0.2, 0.2));
  }
}

}  // namespace lull::space

#include "scenes/space/autopilot.hpp"

#include <limits>

#include "engine/core/math.hpp"

namespace lull::space {
namespace {

constexpr double thinking_s = 1.0 / 12;
constexpr double foresight_s = 0.9;
constexpr double caution = 16;

bool in_sight(const Enemy& enemy, const Hero& hero) {
  return enemy.centre.y > 0 && enemy.centre.y < hero.centre.y - hero_size.y;
}

/// Where a laser fired now would have to be to meet it.
double lead(const Enemy& enemy, const Hero& hero) {
  const double closing = laser_speed + std::max(0.0, enemy.velocity.y);
  return enemy.centre.x + enemy.velocity.x * (hero.centre.y - enemy.centre.y) / closing;
}

/// A power-up that can be reached in time; otherwise the enemy that is least trouble to hit.
Vec2 goal_of(const World& world) {
  const Hero& hero = world.hero;
  for (const PowerUp& power_up : world.power_ups) {
    const double wait_s = (hero.centre.y + hero_size.y / 2 - power_up.centre.y) / power_up_speed;
    const double trip_s = std::abs(power_up.centre.x - hero.centre.x) / hero_speed;
    if (wait_s > trip_s && wait_s < trip_s + 1.3) return {power_up.centre.x, hero_home_y - 50};
  }
  Vec2 goal{world.width / 2, world.phase == Phase::fighting ? hero_home_y : hero_home_y - 110};
  double least = std::numeric_limits<double>::max();
  for (const Enemy& enemy : world.enemies) {
    if (!in_sight(enemy, hero)) continue;
    const double x = lead(enemy, hero);
    const double trouble =
        std::abs(x - hero.centre.x) - 1.2 * enemy.centre.y + (enemy.diving ? 250 : 0);
    if (trouble >= least) continue;
    least = trouble;
    goal.x = x;
  }
  return goal;
}

/// How soon and how squarely the threat would hit a hero who made for `x`; 0 for a miss.
double danger(const Hero& hero, double x, const Body& threat, Vec2 velocity) {
  const Vec2 reach = (hero_size + threat.size) / 2 + Vec2{caution, caution};
  const double gap = hero.centre.y - threat.centre.y;
  const double fall = std::max(60.0, velocity.y);
  const double from_s = std::max(0.0, (gap - reach.y) / fall);
  const double until_s = std::min(foresight_s, (gap + reach.y) / fall);
  if (from_s > until_s) return 0;
  double sum = 0;
  for (const double t : {from_s, (from_s + until_s) / 2, until_s}) {
    const double range = hero_speed * std::max(0.0, t - 0.06);
    const double hero_x = hero.centre.x + std::clamp(x - hero.centre.x, -range, range);
    const double overlap = reach.x - std::abs(threat.centre.x + velocity.x * t - hero_x);
    if (overlap > 0) sum += (overlap + 30) * (foresight_s + 0.2 - t);
  }
  return sum;
}

double safest_near(const World& world, double goal) {
  const Hero& hero = world.hero;
  // It grows bolder as a wave drags on, or it could hide behind a hail of shots for ever.
  const double fear = 40 * smoothstep(50, 20, world.phase_s);
  double best = goal;
  double least = std::numeric_limits<double>::max();
  for (const double step :
       {goal - hero.centre.x, 0.0, -45.0, 45.0, -100.0, 100.0, -180.0, 180.0, -300.0, 300.0}) {
    const double x =
        std::clamp(hero.centre.x + step, hero_size.x / 2, world.width - hero_size.x / 2);
    double risk = 0;
    for (const Bolt& bolt : world.bolts) risk += danger(hero, x, bolt, bolt.velocity);
    for (const Enemy& enemy : world.enemies) {
      if (enemy.diving) risk += danger(hero, x, enemy, enemy.velocity);
    }
    if (risk == 0 && x == goal) return goal;
    const double cost = fear * risk + std::abs(x - goal);
    if (cost >= least) continue;
    least = cost;
    best = x;
  }
  return best;
}

}  // namespace

Controls Autopilot::fly(const World& world, double seconds) {
  const Hero& hero = world.hero;
  until_thought_s_ -= seconds;
  if (until_thought_s_ <= 0) {
    until_thought_s_ = thinking_s;
    destination_ = goal_of(world);
    if (std::max(hero.protected_s, hero.left_of(Power::shield)) < foresight_s) {
      destination_.x = safest_near(world, destination_.x);
    }
    fire_ = std::ranges::any_of(world.enemies, [&](const Enemy& enemy) {
      return in_sight(enemy, hero) &&
             std::abs(lead(enemy, hero) - hero.centre.x) < enemy_size.x * 0.6;
    });
  }
  // Eases off near the destination, and allows for the ship's drift.
  const Vec2 way = destination_ - hero.centre - hero.velocity * 0.06;
  return {{std::clamp(way.x / 45, -1.0, 1.0), std::clamp(way.y / 220, -1.0, 1.0)}, fire_};
}

}  // namespace lull::space

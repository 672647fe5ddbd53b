#include "scenes/space/game/autopilot.hpp"

#include <limits>

#include "engine/core/math.hpp"

namespace lull::space {
namespace {

/// The pilot ignores a target until it has come this far down, well into view.
constexpr double nearest_target_y = 85;

template <typename Visit>
void for_each_target(const World& world, Visit visit) {
  const Hero& hero = world.hero;
  // Passes on each target with the x from which a laser fired now would hit it.
  const auto sight = [&](const Mover& target) {
    const double gap = hero.centre.y - target.centre.y;
    const double x = target.centre.x +
                     target.velocity.x * gap / (laser_speed + std::max(0.0, target.velocity.y));
    if (target.centre.y > nearest_target_y && gap > hero_size.y && x > 0 && x < world.width)
      visit(target, x);
  };
  std::ranges::for_each(world.enemies, sight);
  std::ranges::for_each(world.asteroids, sight);
  for (const Boss& boss : world.bosses) {
    if (boss.health > 0) sight(boss);
  }
}

Vec2 safest_near(Vec2 goal, Vec2 last_choice, const Threats& threats, const World& world) {
  // The pilot grows bolder as a wave drags on, or it could keep dodging for ever.
  const double fear = mix(40, 0.01, smoothstep(50, 90, world.phase_s));
  Vec2 best = goal;
  double least = std::numeric_limits<double>::max();
  const auto weigh = [&](Vec2 wish) {
    const Vec2 place = kept_on_field(wish, world.width);
    const double bother = std::abs(place.x - goal.x) + 0.6 * std::abs(place.y - goal.y) +
                          0.8 * std::abs(place.x - last_choice.x);
    if (bother >= least) return;
    const double cost = bother + fear * threats.danger({place, 1}, (least - bother) / fear);
    if (cost >= least) return;
    least = cost;
    best = place;
  };
  weigh(goal);
  weigh(last_choice);
  for (const double step : {0, -30, 30, -65, 65, -105, 105, -160, 160, -230, 230, -340, 340}) {
    for (const double y : {hero_home_y + 40, furthest_forward_y + 70})
      weigh({world.hero.centre.x + step, y});
  }
  return best;
}

}  // namespace

Controls Autopilot::fly(const World& world, double seconds) {
  until_whim_s_ -= seconds;
  if (until_whim_s_ <= 0) {
    until_whim_s_ = random_.between(0.8, 2.6);
    whim_ = {random_.between(-24, 24), random_.between(-75, 15)};
  }
  until_thought_s_ -= seconds;
  if (until_thought_s_ <= 0) {
    until_thought_s_ = random_.between(0.1, 0.19);
    until_action_s_ = reaction_s;
    think(world);
  }
  until_action_s_ -= seconds;
  if (until_action_s_ <= 0) plan_ = next_;

  stick_ = moved_stick(stick_, plan_, world.hero, seconds);
  if (length_squared(stick_) < 1e-12) stick_ = {};
  return {stick_, fire_};
}

void Autopilot::think(const World& world) {
  const Hero& hero = world.hero;
  Plan plan{kept_on_field(goal_of(world), world.width)};
  if (std::max(hero.protected_s, hero.left_of(Power::shield)) < Threats::foresight_s) {
    const Threats threats(world, stick_, plan_);
    if (threats.danger(plan, 0) > 0)
      plan = {safest_near(plan.destination, plan_.destination, threats, world), 1};
  }
  next_ = plan;
  fire_ = false;
  const double ahead_x = hero.centre.x + hero.velocity.x * 0.12;
  for_each_target(world, [&](const Mover& target, double x) {
    fire_ = fire_ || std::abs(x - ahead_x) < target.size.x / 2 + 40;
  });
}

/// Returns where to fly: to a power-up that can be reached in time, or else to the easiest target.
Vec2 Autopilot::goal_of(const World& world) {
  const Hero& hero = world.hero;
  for (const PowerUp& power_up : world.power_ups) {
    const double wait_s = (hero.centre.y + hero_size.y / 2 - power_up.centre.y) / power_up_speed;
    const double trip_s = std::abs(power_up.centre.x - hero.centre.x) / (0.7 * hero_speed);
    if (wait_s > trip_s && wait_s < trip_s + 1.4) return {power_up.centre.x, hero_home_y - 70};
  }
  if (world.phase != Phase::fighting) return {world.width / 2 + 3 * whim_.x, hero_home_y - 120};

  const double last_x = mix(hero.centre.x, target_x_, 0.6);
  target_x_ = mix(hero.centre.x, world.width / 2, 0.3);
  double least = std::numeric_limits<double>::max();
  double front = 0;
  for_each_target(world, [&](const Mover& target, double x) {
    front = std::max(front, target.centre.y);
    const double too_close = std::max(0.0, target.centre.y + 0.7 * target.velocity.y - 520);
    const double cost = std::abs(x - last_x) - 0.9 * target.centre.y + 3 * too_close;
    if (cost >= least) return;
    least = cost;
    target_x_ = x + whim_.x * target.size.x / enemy_size.x;
  });
  return {target_x_, std::max(hero_home_y + whim_.y, std::min(front + 220, hero_home_y + 20))};
}

}  // namespace lull::space

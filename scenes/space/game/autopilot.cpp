#include "scenes/space/game/autopilot.hpp"

#include <limits>

#include "engine/core/math.hpp"

namespace lull::space {
namespace {

constexpr double reaction_s = 0.08;
constexpr double furthest_forward_y = 520;
constexpr double glance_s = 0.06;  ///< the time step of the pilot's prediction
constexpr int glances = 17;

/// The gap to keep from a threat that many seconds ahead. It grows, as predictions get less sure.
double margin_after(double seconds) { return 8 + 26 * seconds; }

/// Approximates the share of a gap that exponential decay at that rate closes in that time.
double closed_share(double rate, double seconds) {
  return std::min(1.0, rate * seconds / (1 + rate * seconds / 2));
}

/// Returns the joystick's position after the pilot has followed the plan for that long. The pilot
/// eases off near the destination, and allows for the ship's drift.
Vec2 moved_stick(Vec2 stick, const Plan& plan, const Mover& ship, double seconds) {
  const Vec2 way = plan.destination - ship.centre - ship.velocity * 0.085;
  const double most = mix(0.7, 1, plan.urgency);
  const Vec2 wanted{std::clamp(way.x * mix(0.012, 0.022, plan.urgency), -most, most),
                    std::clamp(way.y * mix(0.003, 0.009, plan.urgency), -most, most)};
  return stick + (wanted - stick) * closed_share(mix(14, 32, plan.urgency), seconds);
}

/// Advances `ship` and `stick` to where following the plan would put them after that many seconds.
void foresee(Mover& ship, Vec2& stick, const Plan& plan, double width, double seconds) {
  stick = moved_stick(stick, plan, ship, seconds);
  const Vec2 change = (stick * hero_speed - ship.velocity) * closed_share(hero_agility, seconds);
  ship.centre = kept_on_field(ship.centre + (ship.velocity + change / 2) * seconds, width);
  ship.velocity = ship.velocity + change;
}

/// What may hit the hero soon, if everything keeps its course.
class Threats {
 public:
  static constexpr double foresight_s = 1.1;

  /// The hero follows the `old` plan until the pilot has reacted.
  Threats(const World& world, Vec2 stick, const Plan& old)
      : width_(world.width),
        ship_{{hero_size, world.hero.centre}, world.hero.velocity},
        stick_(stick) {
    foresee(ship_, stick_, old, width_, reaction_s);
    for (const Bolt& bolt : world.bolts) add(bolt, bolt.velocity);
    for (const Asteroid& asteroid : world.asteroids) add(asteroid, asteroid.velocity);
    for (const Enemy& enemy : world.enemies) add(enemy, enemy.velocity);
    for (const Beam& beam : world.beams) add(beam, {}, Beam::warning_s - beam.age_s - 0.2);
  }

  /// Scores a plan by how soon and how squarely threats would hit; 0 means that all miss. It stops
  /// early once the score is above `enough`.
  double danger(const Plan& plan, double enough) const {
    Mover ship = ship_;
    Vec2 stick = stick_;
    double sum = 0;
    for (int glance = 1; glance <= glances && count_ > 0 && sum <= enough; ++glance) {
      foresee(ship, stick, plan, width_, glance_s);
      const double t = reaction_s + glance * glance_s;
      const double margin = margin_after(t);
      for (const Threat& threat : std::span(threats_).first(count_)) {
        const Vec2 gap = threat.centre + threat.velocity * t - ship.centre;
        // Allow for how far the two move between time steps, so that a brief touch is not missed.
        const Vec2 blur = (threat.velocity - ship.velocity) * (glance_s / 2);
        const double overlap =
            margin + std::min(threat.reach.x + std::abs(blur.x) - std::abs(gap.x),
                              threat.reach.y + std::abs(blur.y) - std::abs(gap.y));
        if (overlap > 0 && t > threat.harmless_s)
          sum += (overlap > margin ? overlap + 20 : 0.4 * overlap) * (foresight_s + 0.2 - t);
      }
    }
    return sum;
  }

 private:
  struct Threat {
    Vec2 centre;
    Vec2 velocity;
    Vec2 reach;
    double harmless_s;
  };

  void add(const Body& body, Vec2 velocity, double harmless_s = 0) {
    const Vec2 reach = (hero_size + body.size) / 2;
    const double lowest = body.centre.y + std::max(0.0, velocity.y) * foresight_s + reach.y;
    const bool has_passed = body.centre.y - reach.y > field_height - hero_size.y / 2;
    if (lowest > furthest_forward_y && !has_passed && count_ < threats_.size())
      threats_[count_++] = {body.centre, velocity, reach, harmless_s};
  }

  double width_;
  Mover ship_;  ///< the hero as it will be once the pilot has reacted
  Vec2 stick_;
  std::array<Threat, 32> threats_{};  ///< any more are ignored, as a person would miss them
  std::size_t count_ = 0;
};

/// The pilot ignores a target until it has come this far down, well into view.
constexpr double nearest_target_y = 85;

template <typename Visit>
void for_each_target(const World& world, Visit visit) {
  const Hero& hero = world.hero;
  // Calls `visit` with a target in range, and the x from which a laser fired now would hit it.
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

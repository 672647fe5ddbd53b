#include "scenes/space/game/threats.hpp"

#include "engine/core/math.hpp"

namespace lull::space {
namespace {

constexpr double glance_s = 0.06;  ///< the time step of the pilot's prediction
constexpr int glances = 17;

/// The distance that the pilot wants to keep. It grows with time, as the prediction gets less sure.
double margin_after(double seconds) { return 8 + 26 * seconds; }

/// Approximates the share of a gap that exponential decay at that rate closes in that time.
double closed_share(double rate, double seconds) {
  return std::min(1.0, rate * seconds / (1 + rate * seconds / 2));
}

void foresee(Mover& ship, Vec2& stick, const Plan& plan, double width, double seconds) {
  stick = moved_stick(stick, plan, ship, seconds);
  const Vec2 change = (stick * hero_speed - ship.velocity) * closed_share(hero_agility, seconds);
  ship.centre = kept_on_field(ship.centre + (ship.velocity + change / 2) * seconds, width);
  ship.velocity = ship.velocity + change;
}

}  // namespace

/// The pilot eases off near the destination, and allows for the ship's drift.
Vec2 moved_stick(Vec2 stick, const Plan& plan, const Mover& ship, double seconds) {
  const Vec2 way = plan.destination - ship.centre - ship.velocity * 0.085;
  const double most = mix(0.7, 1, plan.urgency);
  const Vec2 wanted{std::clamp(way.x * mix(0.012, 0.022, plan.urgency), -most, most),
                    std::clamp(way.y * mix(0.003, 0.009, plan.urgency), -most, most)};
  return stick + (wanted - stick) * closed_share(mix(14, 32, plan.urgency), seconds);
}

Threats::Threats(const World& world, Vec2 stick, const Plan& old)
    : width_(world.width),
      ship_{{hero_size, world.hero.centre}, world.hero.velocity},
      stick_(stick) {
  foresee(ship_, stick_, old, width_, reaction_s);
  for (const Bolt& bolt : world.bolts) add(bolt, bolt.velocity);
  for (const Asteroid& asteroid : world.asteroids) add(asteroid, asteroid.velocity);
  for (const Enemy& enemy : world.enemies) add(enemy, enemy.velocity);
  for (const Beam& beam : world.beams) add(beam, {}, Beam::warning_s - beam.age_s - 0.2);
}

double Threats::danger(const Plan& plan, double enough) const {
  Mover ship = ship_;
  Vec2 stick = stick_;
  double sum = 0;
  for (int glance = 1; glance <= glances && count_ > 0 && sum <= enough; ++glance) {
    foresee(ship, stick, plan, width_, glance_s);
    const double t = reaction_s + glance * glance_s;
    const double margin = margin_after(t);
    for (const Threat& threat : std::span(threats_).first(count_)) {
      const Vec2 gap = threat.centre + threat.velocity * t - ship.centre;
      // Allow for how far the two move between glances, so that a glancing hit is not missed.
      const Vec2 blur = (threat.velocity - ship.velocity) * (glance_s / 2);
      const double overlap = margin + std::min(threat.reach.x + std::abs(blur.x) - std::abs(gap.x),
                                               threat.reach.y + std::abs(blur.y) - std::abs(gap.y));
      if (overlap > 0 && t > threat.harmless_s)
        sum += (overlap > margin ? overlap + 20 : 0.4 * overlap) * (foresight_s + 0.2 - t);
    }
  }
  return sum;
}

void Threats::add(const Body& body, Vec2 velocity, double harmless_s) {
  const Vec2 reach = (hero_size + body.size) / 2;
  const double lowest = body.centre.y + std::max(0.0, velocity.y) * foresight_s + reach.y;
  const bool has_passed = body.centre.y - reach.y > field_height - hero_size.y / 2;
  if (lowest > furthest_forward_y && !has_passed && count_ < threats_.size())
    threats_[count_++] = {body.centre, velocity, reach, harmless_s};
}

}  // namespace lull::space

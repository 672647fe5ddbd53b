// The boss's movement and attacks.
#include "engine/core/math.hpp"
#include "scenes/space/game/fleet.hpp"

namespace lull::space {
namespace {

enum class Attack { fan, crossfire, sweep, curtain, cannon, twin_beams };

struct Rhythm {
  int volleys;
  double apart_s;
  bool on_the_move = false;
};

Attack attack_of(BossModel model, int number) {
  constexpr std::array<std::array<Attack, 3>, boss_model_count> repertoires{{
      {Attack::fan, Attack::cannon, Attack::crossfire},
      {Attack::sweep, Attack::crossfire, Attack::twin_beams},
      {Attack::curtain, Attack::cannon, Attack::fan},
  }};
  return repertoires[static_cast<std::size_t>(model)][number % 3];
}

Rhythm rhythm_of(Attack attack) {
  switch (attack) {
    case Attack::fan: return {4, 1};
    case Attack::crossfire: return {7, 0.42, true};
    case Attack::sweep: return {14, 0.26};
    case Attack::curtain: return {3, 1.25};
    default: return {1, Beam::warning_s + Beam::burning_s};
  }
}

void add_beam(World& world, Vec2 muzzle) {
  const double length = field_height - muzzle.y;
  if (world.beams.size() < most_beams)
    world.beams.push_back({{{beam_width, length}, muzzle + Vec2{0, length / 2}}});
}

void fire_volley(Attack attack, int volley, Vec2 centre, const WaveTick& tick) {
  const auto gun = [&](int side) { return centre + Vec2{side * boss_gun.x, boss_gun.y}; };
  const Vec2 cannon = centre + boss_cannon;
  const int side = volley % 2 == 0 ? 1 : -1;
  const bool is_roomy = tick.room() > 0.5;
  switch (attack) {
    case Attack::fan:
      for (int ray = -2; ray <= 2 - volley % 2; ++ray)
        tick.shoot(cannon, 0.56 * (ray + 0.5 * (volley % 2)));
      return;
    case Attack::crossfire:
      if (is_roomy || side > 0) tick.shoot(gun(side), tick.slope_to_hero(gun(side)));
      return;
    case Attack::sweep:
      if (is_roomy || volley % 3 == 0)
        tick.shoot(gun(side), side * 0.9 * cos_degrees(21.0 * volley));
      return;
    case Attack::curtain: {
      const int gap = tick.random.below(5) - 2;
      for (int ray = -6; ray <= 6; ++ray) {
        if (std::abs(ray - (is_roomy ? gap : 0)) > 1) tick.shoot(cannon, 0.17 * ray);
      }
      return;
    }
    case Attack::cannon: return add_beam(tick.world, cannon);
    case Attack::twin_beams:
      for (const int wing : {-1, 1}) add_beam(tick.world, gun(wing));
  }
}

/// A beaten boss blows up bit by bit, slowly enough that the blasts don't flicker.
void burn(Boss& boss, const WaveTick& tick) {
  constexpr double blasts_a_second = 2.9;
  const int blasts = floor_to_int(blasts_a_second * boss.burning_s);
  boss.burning_s += tick.seconds;
  boss.velocity = {0, 26};
  boss.coast(tick.seconds);
  const auto model = static_cast<int>(boss.model);
  if (boss.burning_s >= BossFight::burning_s) {
    boss.alive = false;
    tick.world.happenings.push_back({Happening::Kind::boss_died, boss.centre, model});
  } else if (floor_to_int(blasts_a_second * boss.burning_s) > blasts) {
    const Vec2 where{(blasts % 2 == 0 ? 1 : -1) * tick.random.between(30, 140),
                     tick.random.between(-50, 50)};
    tick.world.happenings.push_back({Happening::Kind::boss_burned, boss.centre + where, model});
  }
}

}  // namespace

BossFight::BossFight(World& world) {
  world.bosses.push_back({{{boss_size, {world.width / 2, -boss_size.y}}},
                          world.boss_model(),
                          std::min(100, 54 + 6 * world.sector())});
}

void BossFight::move(const WaveTick& tick) {
  World& world = tick.world;
  if (world.bosses.empty()) return;
  Boss& boss = world.bosses.front();
  if (boss.health == 0) return burn(boss, tick);

  age_s_ += tick.seconds;
  const Attack next = attack_of(boss.model, attacks_);
  const bool is_under_way = volleys_ > 0 || until_volley_s_ < 0.6;
  const bool stands = !world.beams.empty() || (is_under_way && !rhythm_of(next).on_the_move);
  swing_rate_ = std::clamp(swing_rate_ + (stands ? -2 : 1.5) * tick.seconds, 0.0, 1.0);
  swing_degrees_ += 42 * swing_rate_ * tick.seconds;
  const double reach = std::clamp((world.width - boss_size.x) / 2 - 10, 0.0, 330.0);
  const double depth = mix(-boss_size.y, 190, smoothstep(-2.6, 2.6, age_s_) * 2 - 1);
  boss.fly_to({world.width / 2 + reach * sin_degrees(swing_degrees_),
               depth + 18 * sin_degrees(2 * swing_degrees_)},
              tick.seconds);
  if (world.phase == Phase::fighting) attack(boss, tick);
}

void BossFight::attack(const Boss& boss, const WaveTick& tick) {
  until_volley_s_ -= tick.seconds;
  if (until_volley_s_ > 0) return;
  const Attack attack = attack_of(boss.model, attacks_);
  const Rhythm rhythm = rhythm_of(attack);
  fire_volley(attack, volleys_, boss.centre, tick);
  const double haste = rhythm.volleys == 1 ? 1 : 1 + tick.ferocity / 80;
  until_volley_s_ = rhythm.apart_s / haste;
  if (++volleys_ < rhythm.volleys) return;
  volleys_ = 0;
  ++attacks_;
  // A wounded boss rests less.
  until_volley_s_ += 0.7 + static_cast<double>(boss.health) / boss.full_health;
}

}  // namespace lull::space

#include "scenes/space/ships.hpp"

#include "engine/core/math.hpp"

namespace lull::space {
namespace {

double pulse(double seconds, double hertz) {
  return 0.5 + 0.5 * sin_degrees(360 * hertz * seconds);
}

void draw_hero(DrawList& list, const Sprites& sprites, const Hero& hero, double lag,
               double pulse_s) {
  const Vec2 centre = hero.centre_before(lag) * sprites.unit;
  const double bank = 9 * hero.velocity.x / hero_speed;
  const double thrust = 5 * pulse(pulse_s, 9) - 12 * hero.velocity.y / hero_speed;
  const DrawList::Layer ghost(list, hero.protected_s > 0 ? 0.35 + 0.4 * pulse(pulse_s, 2.5) : 1);
  draw_centred(list, sprites.glow, centre + Vec2{0, 36} * sprites.unit, faded(hero_light, 0.4),
               Blend::add);
  for (const double side : {-1, 1}) {
    const Vec2 nozzle =
        centre + Vec2{side * 14 - bank * 0.6, 35 + side * bank * 0.24} * sprites.unit;
    glide_centred(list, sprites.flame, nozzle + Vec2{0, 11 + std::min(8.0, thrust)} * sprites.unit,
                  white, Blend::add);
  }
  list.glide(sprites.hero.at(bank), centre - to_vec2(sprites.hero.at(bank).size()) / 2);
  glide_centred(list, sprites.shield, centre,
                faded(white, clamp01(hero.left_of(Power::shield) / 1.5)), Blend::add);
}

void draw_enemy(DrawList& list, const Sprites& sprites, const Enemy& enemy, double lag,
                double pulse_s) {
  const auto breed = static_cast<std::size_t>(enemy.breed);
  const Vec2 centre = enemy.centre_before(lag) * sprites.unit;
  const double lean = enemy.diving ? -enemy.velocity.x / 12 : 0;
  if (enemy.diving) {
    const Color burn = faded(breed_lights[breed], 0.8 + 0.2 * pulse(pulse_s, 9));
    for (const Sprite* light : {&sprites.glow, &sprites.small_glow})
      draw_centred(list, *light, centre + Vec2{0, -22} * sprites.unit, burn, Blend::add);
  }
  draw_centred(list, sprites.enemies[breed].at(lean), centre, white, Blend::over);
}

}  // namespace

void draw_objects(DrawList& list, const Sprites& sprites, const World& world, double lag,
                  double pulse_s) {
  const auto place = [&](const Body& body) { return body.centre_before(lag) * sprites.unit; };
  for (const Laser& laser : world.lasers) {
    draw_centred(list, sprites.laser, place(laser), white, Blend::add);
  }
  for (const bool divers : {false, true}) {
    for (const Enemy& enemy : world.enemies) {
      if (enemy.diving == divers) draw_enemy(list, sprites, enemy, lag, pulse_s);
    }
  }
  for (const PowerUp& power_up : world.power_ups) {
    const auto power = static_cast<std::size_t>(power_up.power);
    draw_centred(list, sprites.glow, place(power_up),
                 faded(power_lights[power], 0.6 + 0.4 * pulse(pulse_s, 1.5)), Blend::add);
    glide_centred(list, sprites.power_ups[power], place(power_up), white, Blend::over);
  }
  if (world.hero.alive) draw_hero(list, sprites, world.hero, lag, pulse_s);
  for (const Bolt& bolt : world.bolts) {
    draw_centred(list, sprites.small_glow, place(bolt) - bolt.velocity * (0.04 * sprites.unit),
                 faded(bolt_light, 0.6), Blend::add);
    glide_centred(list, sprites.bolt, place(bolt), white, Blend::add);
  }
}

void draw_boxes(DrawList& list, const Sprites& sprites, const World& world, double lag) {
  const int line = std::max(1, round_to_int(sprites.unit));
  const auto outline = [&](const Body& body) {
    const Rect r = rect_at(round_to_point((body.centre_before(lag) - body.size / 2) * sprites.unit),
                           round_to_size(body.size * sprites.unit));
    for (const Rect side : {Rect{r.x, r.y, r.width, line},
                            {r.x, r.bottom() - line, r.width, line},
                            {r.x, r.y, line, r.height},
                            {r.right() - line, r.y, line, r.height}}) {
      if (body.alive) list.fill(side, rgb(0xb6ff3c));
    }
  };
  for_each_body(world, outline);
}

}  // namespace lull::space

// Draws ships, shots and power-ups.
#include "engine/core/math.hpp"
#include "scenes/space/draw/objects.hpp"
#include "scenes/space/game/fleet.hpp"

namespace lull::space {
namespace {

class ShipDrawer {
 public:
  ShipDrawer(DrawList& list, const Sprites& sprites, Instant now)
      : list_(list), sprites_(sprites), now_(now) {}

  Vec2 place(const Body& body) const { return body.centre_before(now_.lag) * sprites_.unit; }

  void draw(const Hero& hero, double rush) const {
    const Vec2 centre = place(hero);
    const double bank = std::clamp(1.15 * hero.velocity.x / hero_speed, -1.0, 1.0);
    const double thrust = 0.2 + 0.14 * pulse(11) - 0.7 * hero.velocity.y / hero_speed + 0.7 * rush;
    const DrawList::Layer ghost(list_, hero.protected_s > 0 ? 0.4 + 0.4 * pulse(2.5) : 1);
    shine(sprites_.glow, centre + Vec2{0, 40} * sprites_.unit, hero_light, 0.35 + 0.4 * thrust);
    const Sprite& flame = sprites_.flames.at(thrust);
    for (const double side : {-1, 1}) {
      const Vec2 nozzle = nozzle_at({side * 14, 36}, bank, hero_bank_degrees);
      glide_centred(list_, flame, centre + nozzle + Vec2{0, 0.36 * flame.size().height}, white,
                    Blend::add);
    }
    glide_centred(list_, sprites_.hero.at((bank + 1) / 2), centre, white, Blend::over);
    shine(sprites_.shield, centre, white, clamp01(hero.left_of(Power::shield) / 1.5));
  }

  /// An enemy in formation is not animated, so that most frames need not repaint it.
  void draw(const Enemy& enemy) const {
    const auto breed = static_cast<std::size_t>(enemy.breed);
    const Vec2 centre = place(enemy);
    const Color light = breed_lights[breed];
    const bool flies =
        enemy.flight != Enemy::Flight::standing && enemy.flight != Enemy::Flight::leaving;
    const double bank = flies ? std::clamp(-enemy.velocity.x / 380, -1.0, 1.0) : 0;
    const double presence =
        enemy.flight == Enemy::Flight::standing ? clamp01(enemy.flight_s / 0.5) : 1;

    const double thrust =
        enemy.flight == Enemy::Flight::standing
            ? 0
            : std::max(0.2, enemy.velocity.y / 420) + 0.2 * pulse(9, enemy.slot.x);
    const Sprite& flame = sprites_.enemy_flames.at(thrust);
    const Vec2 root = centre + nozzle_at({0, -19}, bank, enemy_bank_degrees);
    shine(flame, root - Vec2{0, 0.36 * flame.size().height}, light, presence);
    draw_centred(list_, sprites_.enemies[breed].at((bank + 1) / 2), centre, faded(white, presence),
                 Blend::over);
    if (presence == 1 || !now_.is_lively) return;
    // An enemy that is appearing is surrounded by a shrinking ring.
    shine(sprites_.rings.at(0.6 * (1 - presence)), centre, light, 2.5 * presence * (1 - presence));
    shine(sprites_.glow, centre, mix(light, white, 0.5), 4 * presence * (1 - presence));
  }

  void draw(const Boss& boss, const Sprite& hull) const {
    const Vec2 centre = place(boss);
    const Color light = boss_lights[static_cast<std::size_t>(boss.model)];
    const double alive = 1 - clamp01(boss.burning_s / BossFight::burning_s);
    for (const double x : {-62, -24, 24, 62}) {
      shine(sprites_.enemy_flames.at(0.6 + 0.4 * pulse(8, x / 100)),
            centre + Vec2{x, -100 + std::abs(x) / 6} * sprites_.unit, light, alive);
    }
    draw_centred(list_, hull, centre, mix(rgb(0x804030), white, alive), Blend::over);
    shine(sprites_.glow, centre + Vec2{0, -11} * sprites_.unit, light, 0.5 + 0.5 * pulse(0.8));
    // Fires break out as the boss loses health.
    constexpr std::array<Vec2, 5> wounds{
        {{-112, -14}, {52, -34}, {128, 12}, {-44, 18}, {-150, 24}}};
    const double harm = 1 - static_cast<double>(boss.health) / boss.full_health;
    for (std::size_t i = 0; i < wounds.size(); ++i) {
      const double strength = clamp01(6 * harm - 1.5 - 0.9 * static_cast<double>(i));
      const Vec2 wound = centre + wounds[i] * sprites_.unit;
      const Sprite& flame =
          sprites_.enemy_flames.at(0.2 + 0.4 * pulse(6, 0.37 * static_cast<double>(i)));
      shine(sprites_.small_glow, wound, rgb(0xff5018), strength);
      shine(flame, wound - Vec2{0, 0.34 * flame.size().height}, fire_light, strength);
    }
  }

  void draw(const Beam& beam) const {
    const Vec2 muzzle = place(beam) - Vec2{0, beam.size.y / 2 * sprites_.unit};
    const int bottom = list_.canvas().height;
    const double charge = clamp01(beam.age_s / Beam::warning_s);
    const double burnt_s = beam.age_s - Beam::warning_s;
    const double fading = smoothstep(Beam::burning_s, Beam::burning_s - 0.2, burnt_s);
    const Point top = round_to_point(muzzle + Vec2{0, 8 * sprites_.unit});
    if (beam.burns()) {
      const Size piece = sprites_.beam.size();
      for (int y = top.y; y < bottom; y += piece.height) {
        const double strength = smoothstep(-0.03, 0.1, burnt_s) * fading;
        list_.draw(sprites_.beam, {top.x - piece.width / 2, y}, faded(white, strength), Blend::add);
      }
      shine(sprites_.flash, muzzle, mix(bolt_light, white, 0.4), fading);
    } else {
      const int width = std::max(1, round_to_int(2 * sprites_.unit));
      list_.fill({top.x - width / 2, top.y, width, bottom}, faded(bolt_light, 0.8 * charge),
                 Blend::add);
      shine(sprites_.rings.at(0.7 * (1 - charge)), muzzle, bolt_light, charge);
    }
    shine(sprites_.glow, muzzle, mix(bolt_light, white, charge), charge * fading);
  }

  void draw(const PowerUp& power_up) const {
    const auto power = static_cast<std::size_t>(power_up.power);
    shine(sprites_.glow, place(power_up), power_lights[power], 0.6 + 0.4 * pulse(1.5));
    glide_centred(list_, sprites_.power_ups[power], place(power_up), white, Blend::over);
  }

  void draw(const Bolt& bolt) const {
    shine(sprites_.small_glow, place(bolt) - bolt.velocity * (0.045 * sprites_.unit), bolt_light,
          0.7);
    shine(sprites_.bolt, place(bolt), white, 1);
  }

  void shine(const Sprite& light, Vec2 centre, Color color, double strength) const {
    draw_centred(list_, light, centre, faded(color, strength), Blend::add);
  }

 private:
  double pulse(double hertz, double phase = 0) const {
    return now_.is_lively ? 0.5 + 0.5 * sin_degrees(360 * hertz * now_.seconds + 230 * phase) : 0.5;
  }

  /// Returns the offset in pixels from a tilted ship's centre to a point on the ship. `level` is
  /// the offset without tilt, in the game's units, and `bank` is the tilt, from −1 to 1.
  Vec2 nozzle_at(Vec2 level, double bank, double degrees) const {
    if (bank == 0) return level * sprites_.unit;
    const Vec2 rotation = heading(bank * degrees);
    const double x = level.x * mix(1, banked_span, bank * bank);
    return Vec2{x * rotation.x - level.y * rotation.y, x * rotation.y + level.y * rotation.x} *
           sprites_.unit;
  }

  DrawList& list_;
  const Sprites& sprites_;
  Instant now_;
};

}  // namespace

void draw_objects(DrawList& list, const Sprites& sprites, const Scenery& scenery,
                  const World& world, Instant now, double rush) {
  const ShipDrawer drawer(list, sprites, now);
  for (const Laser& laser : world.lasers)
    drawer.shine(sprites.laser, drawer.place(laser), white, 1);
  for (const Asteroid& asteroid : world.asteroids) {
    draw_rock(list, asteroid.shape, drawer.place(asteroid), 0.56 * asteroid.size.x * sprites.unit,
              now.seconds, mix(scenery.theme().rock, white, 0.25));
  }
  for (const Boss& boss : world.bosses) drawer.draw(boss, scenery.boss());
  for (const Enemy& enemy : world.enemies) drawer.draw(enemy);
  for (const PowerUp& power_up : world.power_ups) drawer.draw(power_up);
  if (world.hero.alive) drawer.draw(world.hero, rush);
  for (const Beam& beam : world.beams) drawer.draw(beam);
  for (const Bolt& bolt : world.bolts) drawer.draw(bolt);
}

void draw_collision_boxes(DrawList& list, const Sprites& sprites, const World& world, double lag) {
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

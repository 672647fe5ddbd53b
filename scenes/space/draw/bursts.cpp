// Draws explosions, sparks and debris.
#include "engine/core/math.hpp"
#include "scenes/space/draw/objects.hpp"

namespace lull::space {
namespace {

struct Recipe {
  Color color;
  double seconds;
  double reach = 0;  ///< how far the sparks fly, in the game's units of length
  int sparks = 0;
  int shards = 0;
  int fireballs = 0;
  double ring = 0;  ///< the final radius of the shock ring, in the same units
};

/// Rings of this radius are drawn with ready-made sprites. Larger ones are drawn in pieces.
constexpr double small_ring = 85;

Recipe recipe_for(const Happening& happening, Color rock) {
  using enum Happening::Kind;
  const int variety = happening.variety;
  switch (happening.kind) {
    case enemy_died: return {breed_lights[variety], 0.95, 130, 12, 6, 1, small_ring};
    case hero_hurt: return {hero_light, 1.6, 280, 36, 12, 4, 300};
    case collected: return {power_lights[variety], 0.7, 90, 14, 0, 0, small_ring};
    case deflected: return {hero_light, 0.4, 50, 8};
    case asteroid_broke: return {rock, 0.9, 110, 7, 9};
    case boss_hit: return {fire_light, 0.35, 60, 5};
    case boss_burned: return {boss_lights[variety], 1.1, 190, 14, 7, 2, small_ring};
    case boss_died: return {boss_lights[variety], 2.6, 560, 50, 34, 24, 720};
    case fired: break;
  }
  return {hero_light, 0.09};
}

/// Eases from 0 to 1, fast at first and slowing to a stop.
double eased(double t) { return 1 - (1 - t) * (1 - t) * (1 - t); }

/// Draws one burst. `t` is its age, from 0 to 1.
struct BurstDrawer {
  DrawList& list;
  const Sprites& sprites;
  const Recipe& recipe;
  Vec2 centre;
  double t;
  Random random;

  /// Returns the offset in pixels from a particle's start to its end, in a random direction.
  Vec2 flight(double least, double most) {
    const double distance = random.between(least, most) * recipe.reach * sprites.unit;
    return heading(random.between(0, 360)) * distance;
  }

  void shine(const Sprite& light, Vec2 place, Color color, double strength) const {
    draw_centred(list, light, place, faded(color, strength), Blend::add);
  }

  void draw_shards() {
    for (int i = 0; i < recipe.shards; ++i) {
      const Vec2 way = flight(0.3, 1);
      const double size = random.between(4, 8) * (1 + recipe.reach / 500) * sprites.unit;
      const double angle = 360.0 * i / recipe.shards + random.between(-900, 900) * t;
      // The debris of a ship falls behind, as the ship flies on.
      const Vec2 place = centre + way * eased(t) + Vec2{0, 70 * t * t * sprites.unit};
      const Vec2 tip = heading(angle) * (size * smoothstep(1, 0.7, t));
      const Vec2 side = Vec2{-tip.y, tip.x} * 0.6;
      const double glint = 0.65 + 0.35 * sin_degrees(2 * angle);
      list.fill_quad({place + tip, place + side - tip / 2, place - side - tip, place - side - tip},
                     mix(mix(black, recipe.color, glint), white, smoothstep(0.25, 0, t)));
    }
  }

  void draw_sparks() {
    for (int i = 0; i < recipe.sparks; ++i) {
      const Vec2 way = flight(0.4, 1.15);
      const double own = t * random.between(1.3, 2.2);
      if (own >= 1) continue;
      const Color tone = recipe.fireballs > 0 && i % 2 == 0 ? fire_light : recipe.color;
      const Color color = faded(mix(tone, white, (1 - own) * (1 - own)), 2 * (1 - own));
      const Vec2 head = centre + way * eased(own);
      const Vec2 tail = centre + way * eased(std::max(0.0, own - 0.09));
      list.fill_quad(line_between(tail, head, 1.5 * sprites.unit), faded(color, 0.8), Blend::add);
      shine(sprites.spark, head, color, 1);
    }
  }

  /// The first fireball starts in the middle, and the others around it, each a little later.
  void draw_fire() {
    for (int i = 0; i < recipe.fireballs; ++i) {
      const double share = static_cast<double>(i) / recipe.fireballs;
      const Vec2 way = flight(0.05 + 0.12 * share, 0.24 + 0.14 * share) * std::min(1, i);
      const double age = (t - 0.26 * share * share) * recipe.seconds / (0.56 + recipe.seconds / 6);
      if (age < 0 || age >= 1) continue;
      // Edges on whole pixels need no smoothing, which makes it quicker to paint.
      const Vec2 size = to_vec2(round_to_size(Vec2{1, 1} * (fireball_width(age) * sprites.unit)));
      const Point corner = round_to_point(centre + Vec2{way.x, 0.65 * way.y} - size / 2);
      list.stretch(sprites.fireballs.at(age),
                   rotated_rectangle(to_vec2(corner) + size / 2, size, 0),
                   faded(white, smoothstep(1, 0.8, age)), Blend::add);
    }
    if (recipe.fireballs > 0)
      shine(sprites.flash, centre, mix(recipe.color, white, 0.3), 0.8 * smoothstep(0.22, 0, t));
  }

  Color ring_color(double age) const {
    const double rest = clamp01(1 - age);
    return faded(mix(recipe.color, white, 0.5 * rest), rest * rest);
  }

  void draw_small_ring() const {
    shine(sprites.rings.at(eased(2.6 * t)), centre, ring_color(2.6 * t), 1);
  }

  /// A large ring is drawn in pieces, since one sprite for it would be nearly all empty pixels.
  void draw_large_ring() const {
    const double age = 1.9 * t;
    const Color color = ring_color(age);
    if (color.a < 8) return;
    constexpr int pieces = 60;
    const double outer = recipe.ring * eased(age) * sprites.unit;
    const double inner = outer - shock_front_width * sprites.unit;
    if (inner < 0) return;  // the flash hides it
    Vec2 from = heading(0);
    for (int piece = 1; piece <= pieces; ++piece) {
      const Vec2 to = heading(360.0 * piece / pieces);
      list.stretch(
          sprites.shock_front,
          {centre + from * outer, centre + to * outer, centre + to * inner, centre + from * inner},
          color, Blend::add);
      from = to;
    }
  }
};

}  // namespace

void Bursts::add(const Happening& happening, double now_s) {
  // When three guns fire at once, only the middle one (variety 0) gets a flash.
  if (happening.kind == Happening::Kind::fired && happening.variety != 0) return;
  recent_[count_++ % recent_.size()] = {happening, now_s};
}

void Bursts::draw(DrawList& list, const Sprites& sprites, Color rock, Instant now) const {
  for (const Burst& burst : recent_) {
    const Recipe recipe = recipe_for(burst.happening, rock);
    const double t = std::max(0.0, now.seconds - burst.began_s) / recipe.seconds;
    if (t >= 1) continue;
    const Vec2 place = burst.happening.place;
    BurstDrawer drawer{list,   sprites,
                       recipe, place * sprites.unit,
                       t,      Random(hash_of(bits_of(burst.began_s), bits_of(place.x)))};
    drawer.draw_shards();
    drawer.draw_sparks();
    if (!now.is_lively) continue;
    // Large lights are costly to repaint, so all but the large ring change only 30 times a second.
    if (recipe.ring > small_ring) drawer.draw_large_ring();
    drawer.t = std::max(0.0, std::floor(30 * now.seconds) / 30 - burst.began_s) / recipe.seconds;
    if (recipe.ring == small_ring) drawer.draw_small_ring();
    drawer.draw_fire();
    if (recipe.fireballs == 0)
      drawer.shine(recipe.shards > 0 ? sprites.glow : sprites.small_glow, drawer.centre,
                   recipe.color, smoothstep(0.5, 0, drawer.t));
  }
}

}  // namespace lull::space

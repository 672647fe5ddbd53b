#include "scenes/space/bursts.hpp"

#include "engine/core/math.hpp"
#include "engine/core/random.hpp"

namespace lull::space {
namespace {

struct Recipe {
  Color color;
  double seconds;
  int sparks;
  double reach;  ///< of the sparks, in field units
  bool fiery;
};

Recipe recipe_for(const Happening& happening) {
  switch (happening.kind) {
    case Happening::Kind::enemy_died: return {breed_lights[happening.variety], 0.85, 22, 115, true};
    case Happening::Kind::hero_hurt: return {hero_light, 1.5, 44, 260, true};
    case Happening::Kind::collected: return {power_lights[happening.variety], 0.7, 14, 90, false};
    case Happening::Kind::deflected: return {hero_light, 0.4, 8, 50, false};
    case Happening::Kind::fired: break;
  }
  return {hero_light, 0.09, 0, 0, false};
}

/// Fast at first, and slowing to a stop at 1.
double eased(double t) { return 1 - (1 - t) * (1 - t) * (1 - t); }

void draw_fire(DrawList& list, const Sprites& sprites, Vec2 centre, const Recipe& recipe, double t,
               Random& random) {
  for (int i = 0; i < 7; ++i) {
    const double distance = random.between(0.1, 0.42) * recipe.reach * eased(t);
    const Vec2 drift = heading(random.between(0, 360)) * distance;
    const double heat = clamp01(1 - t * random.between(1.6, 2.6));
    draw_centred(list, i < 3 ? sprites.glow : sprites.small_glow, centre + drift * sprites.unit,
                 faded(mix(rgb(0xff3d1f), rgb(0xffd98a), heat), heat), Blend::add);
  }
}

void draw_sparks(DrawList& list, const Sprites& sprites, Vec2 centre, const Recipe& recipe,
                 double t, Random& random) {
  for (int i = 0; i < recipe.sparks; ++i) {
    const double distance = random.between(0.3, 1) * recipe.reach * sprites.unit;
    const Vec2 flight = heading(random.between(0, 360)) * distance;
    const double life = clamp01(1 - t * random.between(1, 1.6));
    const Color color =
        mix(recipe.fiery && i % 3 == 0 ? fire_light : recipe.color, white, life * life);
    glide_centred(list, sprites.spark, centre + flight * eased(t), faded(color, 1.6 * life),
                  Blend::add);
  }
}

}  // namespace

void Bursts::draw(DrawList& list, const Sprites& sprites, double now_s, bool flashes) const {
  for (const Burst& burst : recent_) {
    const Recipe recipe = recipe_for(burst.happening);
    const double t = std::max(0.0, now_s - burst.began_s) / recipe.seconds;
    if (t >= 1) continue;
    const Vec2 centre = burst.happening.place * sprites.unit;
    Random random(hash_of(bits_of(burst.began_s), bits_of(burst.happening.place.x)));
    draw_sparks(list, sprites, centre, recipe, t, random);
    if (!flashes) continue;
    if (recipe.sparks == 0) {
      draw_centred(list, sprites.small_glow, centre, faded(recipe.color, 1 - t), Blend::add);
      continue;
    }
    const double ring = clamp01(t * 2.4);
    draw_centred(
        list,
        sprites.rings[round_to_int(eased(ring) * static_cast<double>(sprites.rings.size() - 1))],
        centre, faded(recipe.color, 0.7 * (1 - ring) * (1 - ring)), Blend::add);
    if (!recipe.fiery) continue;
    draw_fire(list, sprites, centre, recipe, t, random);
    draw_centred(list, sprites.flash, centre,
                 faded(mix(recipe.color, white, 0.4), 0.8 * smoothstep(0.25, 0, t)), Blend::add);
  }
}

}  // namespace lull::space

#include "scenes/space/draw/sprites.hpp"

#include "engine/core/formatted.hpp"
#include "engine/draw/resizing.hpp"
#include "scenes/space/draw/noise.hpp"

namespace lull::space {
namespace {

/// Renders a glow whose halves mirror each other. `strength` gives its brightness at a point from
/// −1 to 1 on each axis, and is called only for the left half. Brightness above 1 turns it white.
template <typename Strength>
Bitmap light_of(Vec2 size_px, Color color, Strength strength) {
  const Size size = round_to_size(size_px);
  Bitmap light(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < (size.width + 1) / 2; ++x) {
      const double amount =
          strength(Vec2{(2 * x + 1.0) / size.width - 1, (2 * y + 1.0) / size.height - 1});
      if (amount == 0) continue;
      light.at(x, y) = light.at(size.width - 1 - x, y) =
          premultiplied(faded(mix(color, white, clamp01(amount - 1)), amount));
    }
  }
  return light;
}

/// Falls from 1 at distance 0 to exactly 0 at distance 1.
double falloff(double distance) {
  const double rest = clamp01(1 - distance);
  return rest * rest;
}

double radius_of(Vec2 p) { return std::sqrt(length_squared(p)); }

double dart(Vec2 p) {
  const double across = radius_of({p.x, std::max(0.0, std::abs(p.y) - 0.45) / 0.55});
  return 0.7 * falloff(across) + 1.7 * smoothstep(0.24, 0.08, across) * smoothstep(0.9, -0.3, p.y);
}

double orb(Vec2 p) {
  return 0.9 * falloff(radius_of(p)) + 1.6 * smoothstep(0.33, 0.14, radius_of(p));
}

double plume(Vec2 p) {
  const double along = p.y < -0.7 ? (p.y + 0.7) / 0.3 : (p.y + 0.7) / 1.7;
  return 2.3 * falloff(radius_of({p.x, along}));
}

double bubble(Vec2 p) {
  const double r = radius_of(p);
  return smoothstep(1, 0.96, r) *
         (0.05 + 0.35 * smoothstep(0.6, 1, r) + 0.7 * smoothstep(0.9, 0.96, r));
}

/// The brightness of a shock ring at radius `r`, which is 1 at its outer edge.
double shock_at(double r) { return smoothstep(1, 0.96, r) * 1.2 * falloff((0.96 - r) / 0.24); }

double ray(Vec2 p) {
  return 1.1 * falloff(std::abs(p.x)) + 1.6 * smoothstep(0.45, 0.05, std::abs(p.x));
}

/// Cuts off empty rows and columns, as many from opposite sides, so that the centre stays.
Bitmap tightened(const Bitmap& bitmap) {
  const Rect box = used_box(bitmap);
  const int x = std::min(box.x, bitmap.width() - box.right());
  const int y = std::min(box.y, bitmap.height() - box.bottom());
  return cropped(bitmap, {x, y, bitmap.width() - 2 * x, bitmap.height() - 2 * y});
}

/// Returns the ship banking: rotated, with its lower wing in shade. `bank` goes from −1 to 1.
Bitmap banked(const Bitmap& level, double bank, double degrees) {
  if (bank == 0) return level;
  Bitmap rolled = level;
  for (int x = 0; x < rolled.width(); ++x) {
    const double dip = bank * (2.0 * x / rolled.width() - 1);
    const std::uint8_t light = to_byte(255 * (1 - 0.45 * dip));
    for (int y = 0; y < rolled.height(); ++y) {
      Pixel& p = rolled.at(x, y);
      p = {multiply(p.b, light), multiply(p.g, light), multiply(p.r, light), p.a};
    }
  }
  return tightened(rotated(rolled, bank * degrees, mix(1, banked_span, bank * bank)));
}

/// Returns a fireball at an `age` from 0 to 1. It cools from white through orange to red, and burns
/// out from the middle.
Bitmap fireball(const Mask& billows, double age, double side_px) {
  static const auto heat_colors = [] {
    constexpr std::array stops{rgb(0x000000), rgb(0x701008), rgb(0xe84810), rgb(0xffa830),
                               rgb(0xfff0a8), rgb(0xffffff), rgb(0xffffff)};
    std::array<Pixel, 256> colors{};
    for (std::size_t i = 0; i < colors.size(); ++i)
      colors[i] =
          premultiplied(mix(stops[i / 51], stops[i / 51 + 1], static_cast<double>(i % 51) / 51));
    return colors;
  }();
  const double rest = 1 - age;
  const Bitmap sketch = generate(billows.size(), [&](int x, int y) {
    const double r = radius_of(Vec2{2 * x + 1.0, 2 * y + 1.0} / billows.width() - Vec2{1, 1});
    const double billow = billows.at(x, y);
    const double body =
        smoothstep(0.62 + 0.55 * billow, 0.2 + 0.5 * billow, r) * smoothstep(1.04, 0.8, r);
    const double hollow = age * smoothstep(0.55, 0, r);
    return heat_colors[to_byte(
        255 * body * (0.95 * rest * rest + 0.75 * billow * (1 - age * age) - 0.3 * hollow - 0.1))];
  });
  return resized(sketch, round_to_size({side_px, side_px}));
}

}  // namespace

Sprites::Sprites(Pictures& pictures, double px_a_unit) : unit(px_a_unit) {
  const auto drawing = [&](std::string_view name, double width) {
    return pictures.drawing(formatted("art/space/{}.svg", name), round_to_int(width * unit));
  };
  const auto poses = [](const Bitmap& level, int count, double degrees) {
    return Series(count, [=](double share) { return banked(level, 2 * share - 1, degrees); });
  };
  const Bitmap level_hero = drawing("hero", hero_size.x);
  hero = poses(level_hero, 11, hero_bank_degrees);
  life = Sprite(resized(level_hero, round_to_size(hero_size * (0.28 * unit))));
  constexpr std::array breed_names{"drone", "diver", "gunner", "raider"};
  for (int i = 0; i < breed_count; ++i)
    enemies[i] = poses(drawing(breed_names[i], enemy_size.x), 9, enemy_bank_degrees);
  constexpr std::array power_names{"spread", "rapid", "shield"};
  for (int i = 0; i < power_count; ++i)
    power_ups[i] = Sprite(drawing(power_names[i], power_up_size.x));

  const auto square = [px_a_unit](double side) { return Vec2{side, side} * px_a_unit; };
  laser = Sprite(light_of(Vec2{40, 72} * unit, hero_light, dart));
  bolt = Sprite(light_of(square(50), bolt_light, orb));
  flames = Series(8, [px_a_unit](double share) {
    return light_of(Vec2{22, mix(36, 110, share)} * px_a_unit, hero_light, plume);
  });
  enemy_flames = Series(6, [px_a_unit](double share) {
    return light_of(Vec2{26, mix(26, 84, share)} * px_a_unit, white, [](Vec2 p) {
      return 0.8 * plume({p.x, -p.y});
    });
  });
  shield = Sprite(light_of(square(136), power_lights[2], bubble));
  spark = Sprite(light_of(square(12), white, orb));
  small_glow = Sprite(soft_light(round_to_size(square(40))));
  glow = Sprite(soft_light(round_to_size(square(88))));
  flash = Sprite(soft_light(round_to_size(square(160)), 3));
  beam = Sprite(light_of(Vec2{2.2 * beam_width, 40} * unit, bolt_light, ray));
  shock_front = Sprite(light_of({1, shock_front_width * unit}, white,
                                [](Vec2 p) { return shock_at(0.86 - 0.14 * p.y); }));
  rings = Series(10, [square](double share) {
    return light_of(square(mix(60, 170, share)), white,
                    [](Vec2 p) { return shock_at(radius_of(p)); });
  });

  const Noise noise(1);
  const Mask billows = generate({72, 72}, [&](int x, int y) {
    return static_cast<float>(
        clamp01(2.2 * noise.terrain(to_vec2(Point{x, y}) / 11, 4, 0.55) - 0.6));
  });
  // A fireball has no more detail than its billows. So it is baked small, and enlarged when drawn.
  fireballs = Series(fireball_count, [=](double age) {
    const double side = std::min(fireball_width(age) * px_a_unit, 1.4 * billows.width());
    return fireball(billows, oldest_fireball * age, side);
  });
}

void Sprites::bake_ahead(Ticks count) {
  const auto bake = [&](Series& series) {
    while (count > 0 && series.bake_ahead()) --count;
  };
  for (Series* series : {&hero, &flames, &fireballs, &rings, &enemy_flames}) bake(*series);
  std::ranges::for_each(enemies, bake);
}

}  // namespace lull::space

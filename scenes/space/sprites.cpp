#include "scenes/space/sprites.hpp"

#include <fmt/format.h>

#include "engine/core/math.hpp"

namespace lull::space {
namespace {

/// `strength` is given a place from −1 to 1 on each axis, and is the same left and right. Above 1
/// the light burns towards white.
template <typename Strength>
Sprite light_of(Vec2 size_px, Color color, Strength strength) {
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
  return Sprite(light);
}

/// From 1 at no distance to exactly nothing at 1.
double falloff(double distance) {
  const double rest = clamp01(1 - distance);
  return rest * rest;
}

double radius_of(Vec2 p) { return std::sqrt(length_squared(p)); }

double beam(Vec2 p) {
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

double shock_wave(Vec2 p) {
  const double r = radius_of(p);
  return smoothstep(1, 0.94, r) * falloff((0.94 - r) / 0.26);
}

}  // namespace

Poses::Poses(const Bitmap& upright, int steps_each_way) {
  for (int step = -steps_each_way; step <= steps_each_way; ++step) {
    sprites_.emplace_back(step == 0 ? upright : rotated(upright, step * degrees_a_step));
  }
}

const Sprite& Poses::at(double degrees) const {
  const auto middle = static_cast<int>(sprites_.size() / 2);
  return sprites_[middle + std::clamp(round_to_int(degrees / degrees_a_step), -middle, middle)];
}

Sprites::Sprites(Art& art, double px_a_unit) : unit(px_a_unit) {
  const auto drawing = [&](std::string_view name, double width) {
    return art.drawing(fmt::format("art/space/{}.svg", name), round_to_int(width * unit));
  };
  hero = Poses(drawing("hero", hero_size.x), 3);
  life = Sprite(resized(drawing("hero", hero_size.x), round_to_size(hero_size * (0.28 * unit))));
  constexpr std::array breed_names{"drone", "diver", "gunner", "raider"};
  for (int i = 0; i < breed_count; ++i) {
    const bool swoops =
        static_cast<Breed>(i) == Breed::diver || static_cast<Breed>(i) == Breed::raider;
    enemies[i] = Poses(drawing(breed_names[i], enemy_size.x), swoops ? 7 : 0);
  }
  constexpr std::array power_names{"spread", "rapid", "shield"};
  for (int i = 0; i < power_count; ++i)
    power_ups[i] = Sprite(drawing(power_names[i], power_up_size.x));

  const auto square = [&](double side) { return Vec2{side, side} * unit; };
  laser = light_of(Vec2{40, 72} * unit, hero_light, beam);
  bolt = light_of(square(46), bolt_light, orb);
  flame = light_of(Vec2{20, 52} * unit, hero_light, plume);
  shield = light_of(square(136), power_lights[2], bubble);
  spark = light_of(square(11), white, orb);
  small_glow = Sprite(soft_light(round_to_size(square(40))));
  glow = Sprite(soft_light(round_to_size(square(88))));
  flash = Sprite(soft_light(round_to_size(square(180))));
  for (int side = 40; side <= 166; side += 9)
    rings.push_back(light_of(square(side), white, shock_wave));
}

}  // namespace lull::space

#include "scenes/space/draw/scenery.hpp"

#include "engine/core/formatted.hpp"
#include "scenes/space/draw/objects.hpp"

namespace lull::space {

void Scenery::bake(const Inputs& inputs, double share, bool may_wait, double travelled) {
  if (inputs != inputs_) begin(inputs);
  const auto wanted = static_cast<std::size_t>(share * nebula_->tile_count());
  for (auto index = static_cast<int>(tiles_.size()); tiles_.size() < wanted; ++index) {
    const Bitmap bitmap = nebula_->bake(index);
    const Rect lit = used_box(bitmap);
    tiles_.push_back({Sprite(cropped(bitmap, lit)), nebula_->tile(index).corner() + lit.corner()});
  }
  if (share < 1 || !coming_planets_.is_active()) return;
  if (may_wait || coming_planets_.is_done()) {
    planets_ = coming_planets_.take();
    if (may_wait) planets_fade_in_at_.reset();
  } else {
    planets_fade_in_at_ = travelled;
  }
}

void Scenery::draw_nebula(DrawList& list) const {
  for (const Tile& tile : tiles_) list.draw(tile.sprite, tile.corner, white, Blend::add);
}

void Scenery::draw_planets(DrawList& list, double travelled) const {
  const DrawList::Layer layer(
      list, planets_fade_in_at_ ? smoothstep(0, 2, travelled - *planets_fade_in_at_) : 1);
  Random random(sky_seed(), "places");
  const double side = (seed_ + inputs_.sky) % 2 == 0 ? 1 : -1;
  const Vec2 canvas = to_vec2(inputs_.canvas);
  const auto pass = [&](const Sprite& sprite, double across, double start, double speed) {
    const double height = sprite.size().height;
    const double lap = canvas.y + height;
    const double down = start * canvas.y + height / 2 + travelled * speed * inputs_.px_a_unit;
    // Move in half pixels, so that most frames need not repaint the planet.
    const double y = std::floor(2 * std::fmod(down, lap)) / 2 - height;
    list.glide(sprite,
               {std::floor(canvas.x * (0.5 + side * across) - sprite.size().width / 2.0), y});
  };
  pass(planets_.moon, -random.between(0.18, 0.42), 0.55, 1.5);
  pass(planets_.planet, random.between(0.27, 0.38), 0.24, 3);
}

void Scenery::draw_far_rocks(DrawList& list, double seconds) const {
  constexpr int rocks = 3;
  constexpr double crossing_s = 19;
  const Vec2 canvas = to_vec2(inputs_.canvas);
  for (int rock = 0; rock < rocks && inputs_.planets; ++rock) {
    const double laps = seconds / crossing_s + static_cast<double>(rock) / rocks;
    Random random(hash_of(seed_, rock, static_cast<std::int64_t>(laps)));
    if (random.chance(0.4)) continue;
    const double radius = random.between(8, 17) * inputs_.px_a_unit;
    const double share = laps - std::floor(laps);
    const Vec2 start{random.between(0.1, 0.9) * canvas.x, -2 * radius};
    const Vec2 way{random.between(-0.3, 0.3) * canvas.y, canvas.y + 4 * radius};
    draw_rock(list, random.next(), start + way * share, radius, seconds,
              mix(black, theme().rock, 0.45));
  }
}

void Scenery::begin(const Inputs& inputs) {
  inputs_ = inputs;
  nebula_.emplace(sky_seed(), theme(), inputs.canvas, inputs.px_a_unit, inputs.nebula / 100.0);
  tiles_.clear();
  planets_ = {};
  coming_planets_ = {};
  planets_fade_in_at_.reset();
  if (inputs.planets) {
    coming_planets_ =
        tools_.background->run([seed = sky_seed(), kind = theme().planet, unit = inputs.px_a_unit] {
          Random random(seed, "sizes");
          const double radius = random.between(150, 200) * (kind.ringed ? 0.72 : 1);
          const double moon_radius = random.between(20, 42);
          return Planets{Sprite(bake_planet(seed, kind, radius * unit)),
                         Sprite(bake_planet(seed + 1, moon, moon_radius * unit))};
        });
  }
  constexpr std::array<const char*, boss_model_count> names{"warden", "manta", "citadel"};
  boss_ = Sprite(tools_.pictures->drawing(
      formatted("art/space/{}.svg", names[static_cast<std::size_t>(inputs.boss)]),
      round_to_int(boss_size.x * inputs.px_a_unit)));
}

}  // namespace lull::space

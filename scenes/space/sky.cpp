#include "scenes/space/sky.hpp"

#include "engine/core/math.hpp"
#include "scenes/space/world.hpp"

namespace lull::space {
namespace {

struct StarLayer {
  double speed;
  double size;
  double brightness;
  double steps_a_px;  ///< a slow star that moves in coarser steps need not be painted every frame
};
constexpr std::array<StarLayer, 3> star_layers{
    {{5, 3.4, 0.6, 2}, {28, 5, 0.8, 16}, {85, 8, 1, 16}}};
constexpr std::array star_colors{rgb(0xffffff), rgb(0xb9d2ff), rgb(0xffe3c2), rgb(0x9fb6ff)};

/// Smooth hills from 0 to 1, about one to a unit.
double hills(Seed seed, Vec2 p) {
  const Point cell{floor_to_int(p.x), floor_to_int(p.y)};
  const auto corner = [&](int x, int y) { return to_unit(hash_of(seed, cell.x + x, cell.y + y)); };
  const double across = smoothstep(0, 1, p.x - cell.x);
  return mix(mix(corner(0, 0), corner(1, 0), across), mix(corner(0, 1), corner(1, 1), across),
             smoothstep(0, 1, p.y - cell.y));
}

Bitmap bake_cloud(Seed seed, int side_px) {
  constexpr int coarse = 160;
  const Mask sketch = generate({coarse, coarse}, [&](int x, int y) {
    const Vec2 p = Vec2{x + 0.5, y + 0.5} * (2.0 / coarse) - Vec2{1, 1};
    const double fading = smoothstep(1.02, 0.1, std::sqrt(length_squared(p)));
    if (fading == 0) return 0.0F;
    // Bending the plane by other hills pulls the puffs into wisps.
    Vec2 q = p * 1.7 + Vec2{hills(seed + 9, p * 2), hills(seed + 8, p * 2)} * 0.9;
    double density = 0;
    for (int octave = 1; octave <= 5; ++octave) {
      density += hills(seed + octave, q) / (1 << octave);
      q = Vec2{0.8 * q.x - 0.6 * q.y, 0.6 * q.x + 0.8 * q.y} * 2.2;
    }
    return static_cast<float>(smoothstep(0.15, 0.9, density) * fading);
  });
  const Mask cloud = resized(sketch, {side_px, side_px});
  // Drawn so dim, it would show its few levels as bands without a little grain.
  constexpr float most_grain = 4.0F / 255;
  Random grain(seed);
  return generate(cloud.size(), [&](int x, int y) {
    const float level = cloud.at(x, y);
    return white_pixel(level + std::min(level, most_grain) * grain.between(-1, 1));
  });
}

}  // namespace

Sky::Sky(Seed seed, double px_a_unit)
    : seed_(seed),
      unit_(px_a_unit),
      cloud_(bake_cloud(seed, std::clamp(round_to_int(700 * px_a_unit), 1, 2000))),
      streak_(soft_light(round_to_size(Vec2{5, 110} * px_a_unit))) {
  for (std::size_t i = 0; i < stars_.size(); ++i) {
    const int side = std::max(3, round_to_int(star_layers[i].size * px_a_unit));
    stars_[i] = Sprite(soft_light({side, side}));
  }
}

void Sky::draw(DrawList& list, Size canvas, const Options& options, double travelled,
               double warp) const {
  list.add_background(mix(black, rgb(0x060818), options.nebula / 100.0));
  draw_clouds(list, canvas, options.nebula / 100.0, travelled);

  constexpr double margin = 60;
  constexpr double lap = field_height + 2 * margin;
  const double screens = static_cast<double>(canvas.width) / canvas.height;
  const int count = round_to_int(std::min<double>(most_stars, 2.4 * options.stars * screens));
  for (int i = 0; i < count; ++i) {
    const std::uint64_t star = hash_of(seed_, i);
    const std::size_t depth = i % 16 == 0 ? 2 : i % 16 < 4 ? 1 : 0;
    const StarLayer& layer = star_layers[depth];
    const double laps =
        to_unit(star) + travelled * layer.speed * (0.8 + 0.4 * to_unit(scramble(star))) / lap;
    const double whole = std::floor(laps);
    const std::uint64_t visit = hash_of(star, static_cast<std::int64_t>(whole));
    const Vec2 place{
        std::floor(to_unit(visit) * canvas.width),
        std::floor(((laps - whole) * lap - margin) * unit_ * layer.steps_a_px) / layer.steps_a_px};
    const Color color = faded(star_colors[visit % star_colors.size()], layer.brightness);
    glide_centred(list, stars_[depth], place, color, Blend::add);
    if (depth > 0)
      draw_centred(list, streak_, place - Vec2{0, 24 * unit_}, faded(color, 0.8 * warp),
                   Blend::add);
  }
}

/// They creep by whole pixels, so nearly every frame finds them unchanged.
void Sky::draw_clouds(DrawList& list, Size canvas, double brightness, double travelled) const {
  const double creep = std::floor(travelled / 4) * 0.12;
  const Vec2 middle = to_vec2(canvas) / 2;
  const Vec2 out = Vec2{0.74 * middle.x, -0.45 * middle.y} + heading(creep) * (60 * unit_);
  draw_centred(list, cloud_, middle - out, faded(rgb(0x7a35e0), 0.9 * brightness), Blend::add);
  draw_centred(list, cloud_, middle + out, faded(rgb(0x0f6fc4), 0.8 * brightness), Blend::add);
}

}  // namespace lull::space

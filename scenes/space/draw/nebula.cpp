// Renders the nebula, the glowing gas behind the game, from smooth random noise.
#include "scenes/space/draw/scenery.hpp"

namespace lull::space {
namespace {

constexpr Size steps_a_tile{40, 24};

/// Adds stars that are too far away to move. They are brighter where the gas is.
void add_star_dust(Bitmap& tile, Random& random, int count, int side) {
  for (int star = 0; star < count && side < std::min(tile.width(), tile.height()); ++star) {
    const Point at{random.below(tile.width() - side), random.below(tile.height() - side)};
    const double luck = random.unit();
    const Pixel gas = tile.at(at.x, at.y);
    const double light = luck * luck * luck * std::min(150, 4 * (gas.r + gas.g + gas.b));
    for (int i = 0; i < side * side; ++i) {
      Pixel& pixel = tile.at(at.x + i % side, at.y + i / side);
      pixel = {to_byte(pixel.b + light), to_byte(pixel.g + light), to_byte(pixel.r + light), 0};
    }
  }
}

}  // namespace

Nebula::Nebula(Seed seed, const Theme& theme, Size canvas, double px_a_unit, double brightness)
    : seed_(seed),
      theme_(&theme),
      noise_(seed),
      canvas_(canvas),
      unit_(px_a_unit),
      brightness_(brightness),
      step_(std::max(2, ceil_to_int(3.6 * px_a_unit))) {
  const auto tiles = [&](int length, int steps) { return (length - 1) / (steps * step_) + 1; };
  if (brightness > 0)
    tiles_ = {tiles(canvas.width, steps_a_tile.width), tiles(canvas.height, steps_a_tile.height)};
  // The band goes roughly from one corner to the opposite one.
  Random random(seed, "band");
  const double slant = random.between(0.45, 1.1) * canvas.height;
  const Vec2 way{static_cast<double>(canvas.width), random.chance(0.5) ? slant : -slant};
  along_ = way / std::sqrt(length_squared(way));
  offset_ = random.between(-0.12, 0.12);
}

Rect Nebula::tile(int index) const {
  const Size size{steps_a_tile.width * step_, steps_a_tile.height * step_};
  const Point corner{index % tiles_.width * size.width, index / tiles_.width * size.height};
  return intersection(rect_at(corner, size), rect_at({}, canvas_));
}

Bitmap Nebula::bake(int index) const {
  const Rect area = tile(index);
  const Vec2 corner = to_vec2(area.corner()) - to_vec2(canvas_) / 2;
  float brightest = 0;
  const auto sketch =
      generate({(area.width - 1) / step_ + 2, (area.height - 1) / step_ + 2}, [&](int x, int y) {
        const Light light =
            light_at((corner + to_vec2(Point{x, y}) * step_) / (field_height * unit_));
        brightest = std::max(brightest, std::ranges::max(light));
        return light;
      });
  if (brightest < 0.25F) return {};

  const auto between = [](const Light& from, const Light& to, float share) {
    Light light;
    for (std::size_t i = 0; i < light.size(); ++i) light[i] = from[i] + (to[i] - from[i]) * share;
    return light;
  };
  const float share_a_px = 1 / static_cast<float>(step_);
  Random random(hash_of(seed_, index));
  Bitmap bitmap(area.size());
  for (int y = 0; y < area.height; ++y) {
    const float down = static_cast<float>(y % step_) * share_a_px;
    const auto edge = [&](int x) {
      return between(sketch.at(x, y / step_), sketch.at(x, y / step_ + 1), down);
    };
    for (int cell = 0, x = 0; x < area.width; ++cell) {
      const Light left = edge(cell);
      const Light right = edge(cell + 1);
      // Dither, since so dim a picture would otherwise show its few levels as bands.
      std::uint64_t grain = random.next();
      for (int px = 0; px < step_ && x < area.width; ++px, ++x, grain = std::rotr(grain, 5)) {
        const Light light = between(left, right, static_cast<float>(px) * share_a_px);
        const float lift = static_cast<float>(grain & 31) / 32;
        const auto level = [&](int i) { return static_cast<std::uint8_t>(light[i] + lift); };
        bitmap.at(x, y) = {level(0), level(1), level(2), 0};
      }
    }
  }
  add_star_dust(bitmap, random, area.width * area.height / (step_ * step_ * 22),
                std::max(1, floor_to_int(unit_ * 0.75)));
  return bitmap;
}

Nebula::Light Nebula::light_at(Vec2 p) const {
  const double along = p.x * along_.x + p.y * along_.y;
  const double bend = 0.5 * (noise_.hills({along * 1.1, 40}) - 0.5);
  const double across = std::abs(p.y * along_.x - p.x * along_.y + offset_ + bend);
  constexpr double half_width = 0.56;
  if (across >= half_width) return {};

  // Distorting the coordinates with more noise pulls round puffs into wisps.
  const Vec2 warp{noise_.terrain(p * 2.6 + Vec2{11, 0}, 2),
                  noise_.terrain(p * 2.6 + Vec2{0, 23}, 2)};
  const Vec2 q = p * 2.7 + warp * 1.1;
  const double band = smoothstep(half_width, 0, across);
  const double thickness = std::max(0.0, 2.7 * noise_.terrain(q, 6, 0.62) - 1.2 + 0.72 * band);
  const double gas = thickness / std::sqrt(1 + 0.6 * thickness * thickness);
  const double dust = smoothstep(0.5, 0.7, noise_.terrain(q * 1.35 + Vec2{31, 5}, 5, 0.6));
  const double clear = 1 - 0.82 * dust;
  const double shown = smoothstep(0, 0.4, band) * clear;
  const double glow = (0.16 * band + 0.95 * gas * gas) * shown;
  const double heat = gas * gas * gas * gas * gas * shown * clear;
  const double hue = smoothstep(-0.5, 0.5,
                                std::abs(std::fmod(std::abs(1.7 * along + 20 * offset_), 3) - 1.5) -
                                    0.75 + 2.6 * (warp.x - 0.5));
  const auto level = [&](std::uint8_t Color::*channel) {
    const double tone = mix(theme_->gases[0].*channel, theme_->gases[1].*channel, hue);
    const double light = brightness_ * (1.7 * glow * tone + 0.8 * heat * theme_->core.*channel);
    // The brightness levels off, so that ships stay brighter than the sky.
    return static_cast<float>(light / (1 + light / 330));
  };
  return {level(&Color::b), level(&Color::g), level(&Color::r), 0};
}

}  // namespace lull::space

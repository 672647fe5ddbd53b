// Renders a planet or a moon into a bitmap, with its atmosphere and its ring.
#include "scenes/space/draw/scenery.hpp"

namespace lull::space {
namespace {

// Lengths are in planet radii, measured from the planet's centre.
constexpr double air_depth = 0.09;
constexpr double ring_start = 1.3;
constexpr double ring_end = 2.15;
constexpr double ring_squash = 0.27;
constexpr Vec2 sun{-0.72, -0.5};
constexpr double sun_height = 0.48;
/// Planets are dimmed to this brightness, so that ships stand out in front of them.
constexpr double daylight = 0.72;

Vec2 rotated_back(Vec2 p, Vec2 rotation) {
  return {p.x * rotation.x + p.y * rotation.y, p.y * rotation.x - p.x * rotation.y};
}
double height_at(Vec2 p) { return std::sqrt(std::max(0.0, 1 - length_squared(p))); }

Color ground_at(const PlanetKind& kind, double level) {
  const double at = 3 * std::clamp(level, 0.0, 0.999);
  const auto step = static_cast<std::size_t>(at);
  return mix(kind.ground[step], kind.ground[step + 1], at - static_cast<double>(step));
}

/// Returns the surface colour before lighting. The planet leans towards us, so its bands curve.
Color face_at(const Noise& noise, const PlanetKind& kind, Vec2 p) {
  const double height = height_at(p);
  const Vec2 map = p / (0.75 + height);
  Color color;
  if (kind.banded) {
    const double latitude = p.y - ring_squash * height;
    const double eddies = noise.terrain({map.x * 4, latitude * 11}, 4, 0.55);
    color = ground_at(kind, 1.9 * noise.terrain({3, latitude * 5 + 0.75 * eddies}, 3, 0.6) - 0.45);
  } else {
    const double level = noise.terrain(map * 3.4, 6, 0.6);
    // A sudden rise at middle heights gives the planet coasts.
    color = ground_at(kind, 2 * level - 0.66 + 0.28 * smoothstep(0.49, 0.52, level));
  }
  if (kind.clouds == 0) return color;
  const Vec2 wind{map.x * 3 + 2 * noise.hills(map * 3.5), map.y * 7 + 20};
  return mix(color, white, kind.clouds * smoothstep(0.5, 0.7, noise.terrain(wind, 5, 0.62)));
}

Pixel globe_at(Vec2 p, Color face, Color air, double radius_px) {
  const double distance = std::sqrt(length_squared(p));
  const double height = height_at(p);
  const double facing = p.x * sun.x + p.y * sun.y + height * sun_height;
  const double cover = clamp01((1 - distance) * radius_px + 0.5);
  const double day = daylight * (0.035 + smoothstep(-0.12, 0.25, facing) * mix(0.35, 1, facing));
  const double rim =
      distance < 1 ? 1 - height : smoothstep(1 + air_depth, 1 - air_depth, distance) * 2;
  const double glow = rim * rim * rim * (0.06 + 0.7 * smoothstep(-0.3, 0.7, facing));
  const auto level = [&](std::uint8_t ground, std::uint8_t sky) {
    return to_byte(cover * ground * day * (1 - 0.5 * glow) + sky * glow);
  };
  return {level(face.b, air.b), level(face.g, air.g), level(face.r, air.r), to_byte(255 * cover)};
}

/// Returns the ring's pixel at `p`. `q` is `p` rotated so that the ring lies level.
Pixel ring_at(const Noise& noise, const PlanetKind& kind, Vec2 p, Vec2 q) {
  const double squared = length_squared({q.x, q.y / ring_squash});
  if (squared < ring_start * ring_start || squared > ring_end * ring_end) return {};
  const double out = std::sqrt(squared);
  const double lanes = 0.6 * noise.hills({out * 8, 9}) + 0.4 * noise.hills({out * 27, 13});
  const double density = smoothstep(ring_start, ring_start + 0.1, out) *
                         smoothstep(ring_end, ring_end - 0.06, out) * smoothstep(0.15, 0.7, lanes) *
                         smoothstep(0.01, 0.05, std::abs(out - 1.82));
  const Vec2 shade = rotated_back(p, sun / -std::sqrt(length_squared(sun)));
  const double shadow = q.y < 0 && shade.x > 0 ? smoothstep(1.02, 0.9, std::abs(shade.y)) : 0;
  const Color dust = mix(kind.ground[1], kind.ground[2], lanes);
  return premultiplied(faded(mix(black, dust, daylight * (1 - 0.85 * shadow)), 0.85 * density));
}

}  // namespace

Bitmap bake_planet(Seed seed, const PlanetKind& kind, double radius_px) {
  const Noise noise(seed);
  const Vec2 tilt = heading(Random(seed, "tilt").between(-24, -10));
  const auto exactly = [&](Vec2 p) {
    const bool is_ground = length_squared(p) < 1 + 2 / radius_px;
    return globe_at(p, is_ground ? face_at(noise, kind, rotated_back(p, tilt)) : black, kind.air,
                    radius_px);
  };
  // Only the edge needs every pixel computed. The rest is enlarged from a low-resolution `sketch`.
  const double sketch_radius = std::clamp(0.55 * radius_px, 2.0, 220.0);
  const double sketched = std::max(0.0, 1 - 4 / sketch_radius);
  const int middle = ceil_to_int(sketch_radius);
  const Bitmap sketch = generate({2 * middle + 1, 2 * middle + 1}, [&](int x, int y) {
    const Vec2 p = to_vec2(Point{x - middle, y - middle}) / sketch_radius;
    return length_squared(p) < 1 ? exactly(p) : Pixel{};
  });

  const Vec2 half = kind.ringed ? Vec2{ring_end, 1.1} : Vec2{1 + air_depth, 1 + air_depth};
  const Size size = round_to_size(half * (2 * radius_px));
  const double radii_a_px = 1 / radius_px;
  return generate(size, [&](int x, int y) {
    const Vec2 p = (Vec2{x + 0.5, y + 0.5} - to_vec2(size) / 2) * radii_a_px;
    Pixel globe;
    if (length_squared(p) < sketched * sketched) {
      globe = sample(sketch, p * sketch_radius + to_vec2(Point{middle, middle}));
    } else if (length_squared(p) < (1 + air_depth) * (1 + air_depth)) {
      globe = exactly(p);
    }
    if (!kind.ringed) return globe;
    const Vec2 q = rotated_back(p, tilt);
    const Pixel ring = ring_at(noise, kind, p, q);
    return ring.a == 0 ? globe : q.y > 0 ? over(ring, globe) : over(globe, ring);
  });
}

}  // namespace lull::space

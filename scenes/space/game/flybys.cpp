// The wave of squadrons that fly through along fixed paths.
#include "engine/core/math.hpp"
#include "scenes/space/game/fleet.hpp"

namespace lull::space {
namespace {

constexpr double above_the_field = -70;
constexpr double file_pitch = 72;
constexpr double rank_pitch = 124;
constexpr int ships_a_carousel = 8;
constexpr double carousel_distance = 2100;

/// How far a path strays from the middle.
double reach_in(double width) { return std::clamp(width / 2 - 70, 20.0, 480.0); }
double arc_reach_in(double width) { return std::max(340.0, 1.35 * reach_in(width)); }
int ships_an_arrowhead(double width) { return width > 900 ? 5 : 3; }

}  // namespace

Flybys::Flybys(Random& random) : path_(static_cast<Path>(random.below(path_count))) {}

void Flybys::move(const WaveTick& tick) {
  World& world = tick.world;
  if (world.enemies.empty() && squadrons_left_ > 0 && world.phase == Phase::fighting) launch(tick);
  const double speed = std::min(330.0, 215 + 1.6 * tick.ferocity);
  flown_ += (path_ == Path::arc ? 1.6 : 1) * speed * tick.seconds;
  for (Enemy& enemy : world.enemies) {
    enemy.fly_to(place_of(round_to_int(enemy.slot.x), world.width), tick.seconds);
    const bool rises_away = enemy.velocity.y < 0 && enemy.centre.y < above_the_field &&
                            (path_ == Path::arc || flown_ > carousel_distance);
    enemy.alive = enemy.centre.y < field_height + enemy_size.y && !rises_away;
  }
  if (world.phase == Phase::fighting) tick.let_gunners_shoot();
}

void Flybys::launch(const WaveTick& tick) {
  --squadrons_left_;
  path_ = static_cast<Path>((static_cast<int>(path_) + 1) % path_count);
  side_ = tick.random.chance(0.5) ? 1 : -1;
  flown_ = 0;
  const double width = tick.world.width;
  const int count = path_ == Path::carousel     ? ships_a_carousel
                    : path_ == Path::arrowheads ? 3 * ships_an_arrowhead(width)
                                                : 14;
  const Breed plain = tick.random.chance(0.5) ? Breed::diver : Breed::drone;
  const Breed armed = tick.random.chance(0.5) ? Breed::raider : Breed::gunner;
  const int armed_every = path_ == Path::arrowheads ? ships_an_arrowhead(width)
                          : path_ == Path::serpent  ? 4
                                                    : 2;
  for (int ship = 0; ship < count; ++ship) {
    tick.world.enemies.push_back({{{enemy_size, place_of(ship, width)}},
                                  ship % armed_every == 0 ? armed : plain,
                                  to_vec2(Point{ship, 0}),
                                  Enemy::Flight::passing});
  }
}

Vec2 Flybys::place_of(int ship, double width) const {
  const double reach = reach_in(width);
  const auto at = [&](double x, double y) { return Vec2{width / 2 + side_ * x, y}; };
  // This path winds, but straightens out along one side before it passes the hero.
  const auto winding = [&](double amplitude) {
    const double y = above_the_field + flown_ - file_pitch * ship;
    return at(amplitude * cos_degrees(std::min(0.0, y - 500) * 0.56), y);
  };
  switch (path_) {
    case Path::serpent: return winding(0.55 * reach);
    case Path::helix: return winding((ship % 2 == 0 ? 1 : -1) * std::min(reach, 230.0));
    case Path::arc: {
      const double x = flown_ - rank_pitch * ship - arc_reach_in(width);
      const double out = x / arc_reach_in(width);
      return at(x, mix(420, above_the_field, out * out));
    }
    case Path::carousel: {
      const double share = flown_ / carousel_distance;
      const double depth = smoothstep(0, 0.22, share) - smoothstep(0.8, 1.1, share);
      const Vec2 rim = heading(360.0 * ship / ships_a_carousel + 0.3 * flown_) * 160;
      return at(std::max(0.0, reach - 160) * sin_degrees(360 * share) + rim.x,
                mix(-260, 250, depth) + rim.y);
    }
    case Path::arrowheads: break;
  }
  const int size = ships_an_arrowhead(width);
  const int flight = ship / size;
  const int rank = (ship % size + 1) / 2;
  const double lane = std::max(0.0, reach - 0.5 * rank_pitch * (size - 1)) * (flight - 1);
  return at(lane + rank_pitch * (ship % size % 2 == 0 ? rank : -rank),
            above_the_field + flown_ - 380 * flight - 56 * rank);
}

}  // namespace lull::space

// The wave that stands in ranks and dives at the hero.
#include "engine/core/math.hpp"
#include "scenes/space/game/fleet.hpp"

namespace lull::space {
namespace {

using Flight = Enemy::Flight;

constexpr Vec2 usual_pitch{120, 64};
/// How long the ships take to fly in. It is slow, since ranks that rush past would flicker.
constexpr double entrance_s = 3;
constexpr double stragglers_s = 1.1;
/// A diver keeps to its column for this far, which takes it clear of its neighbours.
constexpr double leaving_distance = 110;
constexpr double dive_acceleration = 480;

enum class Shape { block, chevron, ranks, diamond, chequers, gate, hourglass, rings };
constexpr int shape_count = 8;

/// Rows count from −2 at the back to 2 at the front.
bool has_slot(Shape shape, int column, int row, int half_columns) {
  const int out = std::abs(column);
  const int far = std::max(3, half_columns);
  switch (shape) {
    case Shape::chevron: return std::abs(row - 1 + out * 3 / far) <= 1;
    case Shape::ranks: return row < 2 && out < far;
    case Shape::diamond: return 2 * out + std::abs(row) * half_columns <= 2 * half_columns + 2;
    case Shape::chequers: return (column + row) % 2 == 0;
    case Shape::gate: return row == -2 || out + 2 > half_columns;
    case Shape::hourglass: return 2 * out <= std::abs(row) * half_columns + 1;
    default: return out < far;
  }
}

void enlist(World& world, Vec2 slot, int row, int lineup) {
  constexpr std::array<std::array<Breed, 5>, 5> lineups{{
      {Breed::gunner, Breed::diver, Breed::diver, Breed::drone, Breed::drone},
      {Breed::raider, Breed::gunner, Breed::diver, Breed::drone, Breed::diver},
      {Breed::raider, Breed::raider, Breed::drone, Breed::drone, Breed::drone},
      {Breed::gunner, Breed::gunner, Breed::diver, Breed::diver, Breed::diver},
      {Breed::gunner, Breed::drone, Breed::gunner, Breed::drone, Breed::raider},
  }};
  world.enemies.push_back({{{enemy_size}}, lineups[lineup][row + 2], slot});
}

void enlist_rings(World& world, int lineup) {
  enlist(world, {}, -2, lineup);
  for (int i = 0; i < 6; ++i) enlist(world, heading(60.0 * i) * 1.25, -1, lineup);
  for (int i = 0; world.width > 760 && i < 12; ++i)
    enlist(world, heading(30.0 * i + 15) * 2.5, 1 + i % 2, lineup);
}

void set_flight(Enemy& enemy, Flight flight) {
  enemy.flight = flight;
  enemy.flight_s = 0;
}

/// A diver steers for the hero until it is close, and then flies straight, so that it can be
/// dodged. All divers fall at one speed, so none catches up with another.
void dive(Enemy& enemy, const WaveTick& tick) {
  const double speed = std::min(600.0, 300 + 4 * tick.ferocity);
  const Vec2 gap = tick.world.hero.centre - enemy.centre;
  if (enemy.steers() && gap.y > 190) {
    const double wanted = std::clamp((gap.x + enemy.wing) * 1.6, -0.8 * speed, 0.8 * speed);
    enemy.velocity.x += (wanted - enemy.velocity.x) * 2.6 * tick.seconds;
  }
  enemy.velocity.y = std::min(speed, enemy.velocity.y + dive_acceleration * tick.seconds);
  enemy.coast(tick.seconds);
}

bool may_appear_at(Vec2 place, const World& world) {
  return std::ranges::none_of(world.enemies, [&](const Enemy& other) {
    return other.flight == Flight::leaving ||
           (other.flight == Flight::diving && other.centre.y < place.y + leaving_distance);
  });
}

}  // namespace

Formation::Formation(World& world, Random& random) : direction_(random.chance(0.5) ? 1 : -1) {
  auto shape = Shape::block;
  int half = 2;
  int lineup = 0;
  if (world.wave > 1) {
    shape = static_cast<Shape>(random.below(shape_count));
    drill_ = shape == Shape::rings ? Drill::wheel : static_cast<Drill>(random.below(4));
    entrance_ =
        shape == Shape::rings ? Entrance::appearing : static_cast<Entrance>(random.below(3));
    const int room = floor_to_int((world.width / usual_pitch.x - 2.3) / 2);
    half = std::clamp(room, 1, std::min(5, 3 + world.wave / 6));
    lineup = random.below(5);
    age_s_ = -entrance_s;
  }
  if (shape == Shape::rings) enlist_rings(world, lineup);
  for (int row = -2; row <= 2 && shape != Shape::rings; ++row) {
    for (int column = -half; column <= half; ++column) {
      if (has_slot(shape, column, row, half))
        enlist(world, to_vec2(Point{column, row}), row, lineup);
    }
  }
  for (const Enemy& enemy : world.enemies)
    half_columns_ = std::max(half_columns_, std::abs(enemy.slot.x));

  const Stance now = stance(world);
  for (Enemy& enemy : world.enemies) {
    enemy.jump_to(place_of(enemy.slot, now) + entrance_offset(enemy.slot, now));
    if (entrance_ != Entrance::appearing) continue;
    enemy.jump_to({enemy.centre.x, -field_height});
    enemy.flight = Flight::away;
    enemy.flight_s = -0.3 * std::sqrt(length_squared(enemy.slot));
  }
}

void Formation::move(const WaveTick& tick) {
  age_s_ += tick.seconds;
  const Stance now = stance(tick.world);
  for (Enemy& enemy : tick.world.enemies) fly(enemy, now, tick);
  if (age_s_ < 0 || tick.world.phase != Phase::fighting) return;
  tick.let_gunners_shoot();
  if (drill_ == Drill::wheel) return;  // a rotating ring would cross a diver's path
  const double dives_a_second = std::min(0.12 * tick.ferocity, 0.35 + 0.012 * tick.ferocity);
  if (age_s_ > dived_at_s_ + 0.9 && tick.happens(dives_a_second)) start_dive(tick);
}

Formation::Stance Formation::stance(const World& world) const {
  const double half_room = std::max(0.0, world.width - enemy_size.x) / 2;
  const double pitch = std::min(usual_pitch.x, half_room / half_columns_);
  const double slack = std::clamp(half_room - 1.12 * pitch * half_columns_, 0.0, 170.0);
  const double age = direction_ * std::max(0.0, age_s_);
  // The formation sweeps across and then holds still for about the same time, as in arcade games.
  const double sweep = 2 * smoothstep(-0.7, 0.7, sin_degrees(age * 60)) - 1;
  // With no room to sway in, the formation rises and sinks instead.
  const double heave = std::max(0.0, 20 - slack / 2) * sin_degrees(age * 70);
  // Where the field is too narrow the columns close up, and fit between each other's rows.
  const bool is_tight = pitch <= enemy_size.x;
  return {{world.width / 2, (is_tight ? 305 : 250) + heave},
          {pitch, is_tight ? 2 * enemy_size.y + 2 : usual_pitch.y},
          is_tight ? 0.5 : 0,
          heading(age * (drill_ == Drill::wheel ? 26 : 80)),
          slack * sweep};
}

Vec2 Formation::place_of(Vec2 slot, const Stance& stance) const {
  const auto is_odd = [](double index) { return (round_to_int(index) & 1) != 0; };
  double sway = stance.sway;
  switch (drill_) {
    case Drill::sway: break;
    case Drill::ripple:
      slot.y += 0.3 * stance.rotation.y * (1 - 2 * std::abs(slot.x) / half_columns_);
      break;
    case Drill::countermarch: sway = is_odd(slot.y) ? -sway : sway; break;
    case Drill::breathe: slot = slot * (1.02 + 0.1 * stance.rotation.y); break;
    case Drill::wheel: {
      // The two rings rotate in opposite directions.
      const double sine = length_squared(slot) < 2 ? -stance.rotation.y : stance.rotation.y;
      slot = {slot.x * stance.rotation.x - slot.y * sine,
              slot.x * sine + slot.y * stance.rotation.x};
    }
  }
  if (stance.stagger > 0 && drill_ != Drill::wheel && is_odd(slot.x)) slot.y += stance.stagger;
  return stance.middle + Vec2{slot.x * stance.pitch.x + sway, slot.y * stance.pitch.y};
}

Vec2 Formation::entrance_offset(Vec2 slot, const Stance& stance) const {
  if (age_s_ >= 0 || entrance_ == Entrance::appearing) return {};
  const double lateness =
      entrance_ == Entrance::by_rows ? (2 - slot.y) / 4 : std::abs(slot.x) / half_columns_;
  const double left =
      clamp01((-age_s_ - stragglers_s * (1 - lateness)) / (entrance_s - stragglers_s));
  const double out_of_sight = stance.middle.y + 3.5 * stance.pitch.y;
  return {0, -out_of_sight * left * left};
}

void Formation::fly(Enemy& enemy, const Stance& stance, const WaveTick& tick) const {
  enemy.flight_s += tick.seconds;
  if (enemy.flight == Flight::diving) {
    dive(enemy, tick);
    if (enemy.centre.y > field_height + 2 * enemy_size.y) set_flight(enemy, Flight::away);
    return;
  }
  const Vec2 place = place_of(enemy.slot, stance) + entrance_offset(enemy.slot, stance);
  if (enemy.flight == Flight::standing) return enemy.fly_to(place, tick.seconds);
  if (enemy.flight == Flight::leaving) {
    const double drop = dive_acceleration / 2 * enemy.flight_s * enemy.flight_s;
    enemy.fly_to(place + Vec2{0, drop}, tick.seconds);
    if (drop < leaving_distance) return;
    enemy.velocity = {0, dive_acceleration * enemy.flight_s};
    return set_flight(enemy, Flight::diving);
  }
  enemy.velocity = {};
  if (enemy.flight_s < 0.3 || !may_appear_at(place, tick.world)) return;
  enemy.jump_to(place);
  set_flight(enemy, Flight::standing);
}

/// Starts a front ship's dive. In a fierce wave, others of its breed join it, two columns apart.
void Formation::start_dive(const WaveTick& tick) {
  std::vector<Enemy>& enemies = tick.world.enemies;
  double front = 0;
  for (const Enemy& enemy : enemies) {
    if (enemy.flight == Flight::leaving) return;
    if (enemy.flight == Flight::standing) front = std::max(front, enemy.centre.y);
  }
  const auto count = static_cast<int>(enemies.size());
  const int first = tick.random.below(count);
  int wanted =
      1 + tick.random.below(std::min(3, 1 + floor_to_int(tick.room() * tick.ferocity / 4)));
  const Enemy* leader = nullptr;
  for (int i = 0; i < count && wanted > 0; ++i) {
    Enemy& enemy = enemies[(first + i) % count];
    const auto is_close = [&](const Enemy& other) {
      return other.flight == Flight::leaving &&
             std::abs(other.centre.x - enemy.centre.x) < 1.9 * usual_pitch.x;
    };
    if (enemy.flight != Flight::standing || enemy.flight_s < 1 || enemy.centre.y < front - 12 ||
        (leader != nullptr && leader->breed != enemy.breed) ||
        std::ranges::any_of(enemies, is_close))
      continue;
    if (leader == nullptr) leader = &enemy;
    enemy.wing = enemy.centre.x - leader->centre.x;
    set_flight(enemy, Flight::leaving);
    dived_at_s_ = age_s_;
    --wanted;
  }
}

}  // namespace lull::space

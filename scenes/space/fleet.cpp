#include "scenes/space/fleet.hpp"

#include "engine/core/math.hpp"

namespace lull::space {
namespace {

constexpr double column_pitch = 120;
constexpr double row_pitch = 64;
constexpr double flight_seconds = 1.7;
/// After this long every enemy dives and shoots, ever more fiercely, so that no wave lasts for
/// ever.
constexpr double patience_s = 35;

enum class Shape { block, chevron, rings, ranks, diamond };
constexpr int shape_count = 5;

/// Rows count from −2 at the back to 2 at the front.
bool has_slot(Shape shape, int column, int row, int half_columns) {
  const int out = std::abs(column);
  switch (shape) {
    case Shape::chevron: return std::abs(row - 1 + out * 3 / std::max(3, half_columns)) <= 1;
    case Shape::ranks: return row < 2 && out < std::max(3, half_columns);
    case Shape::diamond: return 2 * out + std::abs(row) * half_columns <= 2 * half_columns + 2;
    default: return true;
  }
}

Breed breed_of(int row, int wave) {
  constexpr std::array early{Breed::gunner, Breed::diver, Breed::diver, Breed::drone, Breed::drone};
  constexpr std::array late{Breed::raider, Breed::gunner, Breed::diver, Breed::drone, Breed::diver};
  return (wave < 3 ? early : late)[row + 2];
}

void enlist(World& world, Vec2 slot, int row) {
  if (world.enemies.size() < most_enemies)
    world.enemies.push_back({{enemy_size}, breed_of(row, world.wave), slot});
}

void enlist_rings(World& world) {
  const bool roomy = world.width > 760;
  enlist(world, {}, -2);
  for (int i = 0; i < 6; ++i) enlist(world, heading(60.0 * i) * 1.25, -1);
  for (int i = 0; roomy && i < 12; ++i) enlist(world, heading(30.0 * i + 15) * 2.5, i % 2);
}

/// Grows with each wave and has no ceiling, so every game ends.
double ferocity_of(int wave, Difficulty difficulty) {
  return (wave - 1) * std::array{0.55, 1.0, 1.8}[static_cast<std::size_t>(difficulty)];
}

/// Steers for the hero until it is close, and then commits, so that it can be dodged.
void dive(Enemy& enemy, const World& world, double ferocity, double seconds) {
  const double speed = std::min(560.0, 250 + 16 * ferocity);
  const Vec2 gap = world.hero.centre - enemy.centre;
  if (gap.y > 230) {
    const double wanted = std::clamp(gap.x * 1.3, -0.8 * speed, 0.8 * speed);
    enemy.velocity.x += (wanted - enemy.velocity.x) * 1.8 * seconds;
  }
  enemy.velocity.y = std::min(speed, enemy.velocity.y + 420 * seconds);
  enemy.move_to(enemy.centre + enemy.velocity * seconds);
}

}  // namespace

void Fleet::muster(World& world) {
  const int index = (world.wave - 1) % shape_count;
  const auto shape = static_cast<Shape>(index);
  const int room = floor_to_int((world.width / column_pitch - 2.5) / 2);
  const int half = world.wave == 1 ? 2 : std::clamp(room, 1, std::min(5, 3 + world.wave / 4));
  drill_ = static_cast<Drill>(index);
  age_s_ = 0;
  direction_ = random_.chance(0.5) ? 1 : -1;

  world.enemies.clear();
  if (shape == Shape::rings) enlist_rings(world);
  for (int row = -2; row <= 2 && shape != Shape::rings; ++row) {
    for (int column = -half; column <= half; ++column) {
      if (has_slot(shape, column, row, half)) enlist(world, to_vec2(Point{column, row}), row);
    }
  }
  half_columns_ = 1;
  for (const Enemy& enemy : world.enemies)
    half_columns_ = std::max(half_columns_, std::abs(enemy.slot.x));

  // The front row comes first, so that none has to fly through another.
  double delay = 1 + 0.03 * static_cast<double>(world.enemies.size());
  for (Enemy& enemy : world.enemies) {
    enemy.side = enemy.slot.x < 0 ? -1 : 1;
    enemy.away = world.wave == 1 ? 0 : delay;
    delay -= 0.03;
  }
  regroup(world);
}

void Fleet::regroup(World& world) const {
  const Stance now = stance(world);
  for (Enemy& enemy : world.enemies) {
    if (!enemy.diving) enemy.jump_to(place_of(enemy, now));
  }
}

void Fleet::move(World& world, Difficulty difficulty, double seconds) {
  const double ferocity =
      ferocity_of(world.wave, difficulty) + std::max(0.0, age_s_ - patience_s) / 2;
  age_s_ += seconds;
  const Stance now = stance(world);
  for (Enemy& enemy : world.enemies) {
    if (enemy.diving) {
      dive(enemy, world, ferocity, seconds);
      if (enemy.centre.y < field_height + enemy_size.y) continue;
      enemy.diving = false;
      enemy.away = 1.1;
    }
    const Vec2 place = place_of(enemy, now);
    if (enemy.away >= 1) enemy.centre = place;
    enemy.move_to(place);
    enemy.velocity = (enemy.centre - enemy.last_centre) * (1 / seconds);
    enemy.away = std::max(0.0, enemy.away - seconds / flight_seconds);
  }
  if (world.phase == Phase::fighting) attack(world, ferocity, seconds);
}

Fleet::Stance Fleet::stance(const World& world) const {
  // Where the field is too narrow the columns close up, and every other one steps back.
  const double half_room = std::max(0.0, world.width - enemy_size.x) / 2;
  const double pitch = std::min(column_pitch, half_room / half_columns_);
  const double slack = std::clamp(half_room - 1.15 * pitch * half_columns_, 0.0, 170.0);
  const double age = direction_ * age_s_;
  // It sweeps across and then holds still for as long, as arcade fleets do.
  const double sweep = 2 * smoothstep(-0.7, 0.7, sin_degrees(age * 60)) - 1;
  // With no room to sway in, the formation rises and sinks instead.
  const double heave = std::max(0.0, 30 - slack / 2) * sin_degrees(age * 70);
  return {{world.width / 2, 250 + heave},
          {pitch, pitch < enemy_size.x ? row_pitch + 6 : row_pitch},
          heading(age * (drill_ == Drill::wheel ? 26 : 80)),
          slack * sweep};
}

Vec2 Fleet::place_of(Vec2 slot, const Stance& stance) const {
  const bool odd_column = (round_to_int(slot.x) & 1) != 0;
  double sway = stance.sway;
  if (drill_ == Drill::wheel) {
    slot = {slot.x * stance.turn.x - slot.y * stance.turn.y,
            slot.x * stance.turn.y + slot.y * stance.turn.x};
  } else if (stance.pitch.x < enemy_size.x && odd_column) {
    slot.y += 0.5;
  }
  if (drill_ == Drill::ripple)
    slot.y += 0.3 * stance.turn.y * (1 - 2 * std::abs(slot.x) / half_columns_);
  if (drill_ == Drill::countermarch && (floor_to_int(slot.y) & 1) != 0) sway = -sway;
  if (drill_ == Drill::breathe) slot = slot * (1.02 + 0.1 * stance.turn.y);
  return stance.middle + Vec2{slot.x * stance.pitch.x + sway, slot.y * stance.pitch.y};
}

Vec2 Fleet::place_of(const Enemy& enemy, const Stance& stance) const {
  const double left = std::min(1.0, enemy.away);
  const Vec2 swoop{enemy.side * stance.middle.x * left * left * left, -560 * left * left};
  return place_of(enemy.slot, stance) + swoop;
}

void Fleet::attack(World& world, double ferocity, double seconds) {
  const bool impatient = age_s_ > patience_s;
  // A narrow field leaves less room to dodge in.
  const double room = std::min(1.0, world.width / 1100);
  const double dives_a_second = impatient ? 0.5 : room * 0.17 * ferocity;
  if (random_.chance(dives_a_second * seconds)) {
    if (Enemy* enemy = volunteer(world, impatient ? Breed::drone : Breed::diver)) {
      enemy->diving = true;
      enemy->velocity = {enemy->side * 190, -90};
    }
  }
  if (!random_.chance(room * 0.42 * ferocity * seconds) || world.bolts.size() == most_bolts) return;
  if (const Enemy* enemy = volunteer(world, impatient ? Breed::drone : Breed::gunner)) {
    const Vec2 muzzle = enemy->centre + Vec2{0, enemy_size.y / 2};
    const Vec2 gap = world.hero.centre - muzzle;
    const double slope =
        std::clamp(gap.x / std::max(1.0, gap.y) + random_.between(-0.2, 0.2), -1.4, 1.4);
    const double speed = std::min(500.0, 250 + 10 * ferocity);
    world.bolts.push_back(
        {{bolt_size, muzzle}, Vec2{slope, 1} * (speed / std::sqrt(1 + slope * slope))});
  }
}

/// One that stands in its slot and can do what this breed does. Any can stand in for a drone.
Enemy* Fleet::volunteer(World& world, Breed breed) {
  const auto count = static_cast<int>(world.enemies.size());
  const int first = random_.below(count);
  for (int i = 0; i < count; ++i) {
    Enemy& enemy = world.enemies[(first + i) % count];
    const bool able = breed == Breed::drone || enemy.breed == breed || enemy.breed == Breed::raider;
    if (able && !enemy.diving && enemy.away <= 0) return &enemy;
  }
  return nullptr;
}

}  // namespace lull::space

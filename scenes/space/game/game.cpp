#include "scenes/space/game/game.hpp"

#include "engine/core/time.hpp"

namespace lull::space {
namespace {

using Event = Happening::Kind;

constexpr double gun_cooldown_s = 0.32;
constexpr double rapid_cooldown_s = 0.16;
constexpr double protection_s = 2.5;
constexpr double power_s = 8;
constexpr double power_up_chance = 0.04;

/// Moves things, and marks as dead those that were already out of bounds. Testing before the move
/// lets a thing still hit something on its way out.
template <typename Thing>
void coast_within(const Box& bounds, std::vector<Thing>& things, double seconds) {
  for (Thing& thing : things) {
    thing.alive = collide(thing.box(), bounds);
    thing.coast(seconds);
  }
}

}  // namespace

Game::Game(Seed seed, double width) : world_{width}, fleet_(seed), luck_(seed, "luck") {
  // Reserve full capacity, so that queued collisions keep valid pointers while handlers add things.
  world_.enemies.reserve(most_enemies);
  world_.bosses.reserve(1);
  world_.asteroids.reserve(most_asteroids);
  world_.lasers.reserve(most_lasers);
  world_.bolts.reserve(most_bolts);
  world_.beams.reserve(most_beams);
  world_.power_ups.reserve(most_power_ups);
  world_.happenings.reserve(most_enemies + most_bolts);
  collisions_.reserve(most_enemies + most_bolts);
  start_game();
}

void Game::start_game() {
  ++games_played_;
  best_score_ = best_score();
  world_.hero = {{{hero_size, {world_.width / 2, hero_home_y}}}};
  for_each_list(world_, [](auto& list) { list.clear(); });
  world_.wave = 1;
  world_.lives = starting_lives;
  world_.tally = {};
  enter(Phase::fighting);
}

void Game::set_width(double width) {
  const double stretch = width / world_.width;
  if (stretch == 1) return;
  world_.width = width;
  for_each_body(world_, [&](Body& body) {
    body.jump_to({body.centre.x * stretch, body.centre.y});
  });
  was_resized_ = true;
}

void Game::tick(const Controls& controls, const Options& options) {
  const double seconds = options.pace * tick_seconds;
  world_.happenings.clear();
  pass_time(seconds);

  if (world_.hero.alive) move_hero(controls, seconds);
  fleet_.move(world_, options.difficulty, seconds);
  // After a resize, ships jump to their new places, so that they hit nothing on the way.
  if (was_resized_) {
    was_resized_ = false;
    for (Enemy& enemy : world_.enemies) enemy.jump_to(enemy.centre);
  }
  const Box field{0, 0, world_.width, field_height};
  // Lasers are removed just below the top edge, so that they can't hit what is still off screen.
  coast_within({0, laser_size.y / 2, world_.width, field_height}, world_.lasers, seconds);
  coast_within(field, world_.bolts, seconds);
  coast_within(field, world_.power_ups, seconds);
  coast_within({-40, -field_height, world_.width + 40, field_height + 40}, world_.asteroids,
               seconds);
  for (Beam& beam : world_.beams) {
    beam.age_s += seconds;
    beam.alive = beam.age_s < Beam::warning_s + Beam::burning_s;
  }
  settle();
}

void Game::settle() {
  const auto against = [&](auto seconds, auto&... firsts) {
    ((firsts.empty() ? void() : collisions_.detect(std::span(firsts), seconds)), ...);
  };
  against(std::span(world_.lasers), world_.enemies, world_.bosses, world_.asteroids);
  against(std::span(&world_.hero, 1), world_.enemies, world_.bosses, world_.asteroids, world_.bolts,
          world_.beams, world_.power_ups);
  collisions_.dispatch([this](auto& first, auto& second) { this->on(first, second); });
  for_each_list(world_, [](auto& list) {
    std::erase_if(list, [](const Body& body) { return !body.alive; });
  });

  if (!world_.hero.alive && world_.phase != Phase::game_over) enter(Phase::game_over);
  if (world_.phase == Phase::fighting && fleet_.is_beaten(world_))
    enter(kind_of_wave(world_.wave) == WaveKind::boss ? Phase::sector_cleared
                                                      : Phase::wave_cleared);
}

std::uint64_t Game::hash() const {
  std::uint64_t hash = hash_of(games_played_, world_.wave, world_.lives, world_.tally.score());
  for_each_body(world_, [&](const Body& body) {
    hash = hash_of(hash, bits_of(body.centre.x), bits_of(body.centre.y));
  });
  return hash;
}

void Game::pass_time(double seconds) {
  const bool had_departed = world_.phase_s >= departure_s;
  world_.phase_s += seconds;
  if (world_.phase == Phase::fighting) return;
  if (world_.is_between_skies() && !had_departed && world_.phase_s >= departure_s) {
    ++world_.sky;
    if (world_.phase == Phase::game_over) for_each_list(world_, [](auto& list) { list.clear(); });
  }
  if (world_.phase_s < (world_.is_between_skies() ? passage_s : interlude_s)) return;
  if (world_.phase == Phase::game_over) return start_game();
  ++world_.wave;
  enter(Phase::fighting);
}

void Game::enter(Phase phase) {
  world_.phase = phase;
  world_.phase_s = 0;
  if (phase == Phase::fighting) fleet_.muster(world_);
  if (phase == Phase::sector_cleared) world_.lives = std::min(starting_lives, world_.lives + 1);
}

void Game::move_hero(const Controls& controls, double seconds) {
  Hero& hero = world_.hero;
  hero.velocity =
      hero.velocity + (controls.move * hero_speed - hero.velocity) * (hero_agility * seconds);
  // Without this, the speed would decay into subnormal numbers, which processors are slow with.
  if (length_squared(hero.velocity) < 1e-6) hero.velocity = {};
  hero.move_to(kept_on_field(hero.centre + hero.velocity * seconds, world_.width));

  const auto count_down = [&](double& timer_s) { timer_s = std::max(0.0, timer_s - seconds); };
  count_down(hero.cooldown_s);
  count_down(hero.protected_s);
  std::ranges::for_each(hero.powers_s, count_down);
  if (controls.fire && hero.cooldown_s <= 0) fire();
}

void Game::fire() {
  Hero& hero = world_.hero;
  hero.cooldown_s = hero.left_of(Power::rapid) > 0 ? rapid_cooldown_s : gun_cooldown_s;
  const int wings = hero.left_of(Power::spread) > 0 ? 1 : 0;
  for (int gun = -wings; gun <= wings && world_.lasers.size() < most_lasers; ++gun) {
    const Vec2 muzzle = hero.centre + Vec2{gun * 42.0, gun == 0 ? -hero_size.y / 2 : -8};
    world_.lasers.push_back({{{laser_size, muzzle}, {gun * 110.0, -laser_speed}}});
    tell(Event::fired, muzzle, gun);
  }
}

void Game::on(Enemy& enemy, Laser& laser) {
  enemy.alive = laser.alive = false;
  ++world_.tally.kills;
  tell(Event::enemy_died, enemy.centre, static_cast<int>(enemy.breed));
  if (luck_.chance(power_up_chance)) drop_power_up(enemy.centre);
}

void Game::on(Boss& boss, Laser& laser) {
  if (boss.health == 0) return;
  laser.alive = false;
  tell(Event::boss_hit, laser.centre - Vec2{0, 44}, static_cast<int>(boss.model));
  if (--boss.health == boss.full_health / 2) drop_power_up(boss.centre + boss_cannon);
  if (boss.health > 0) return;
  ++world_.tally.bosses;
  for (Beam& beam : world_.beams) beam.alive = false;
}

void Game::on(Asteroid& asteroid, Laser& laser) {
  asteroid.alive = laser.alive = false;
  ++world_.tally.asteroids;
  tell(Event::asteroid_broke, asteroid.centre);
  break_up(asteroid, world_, luck_);
}

void Game::on(Enemy& enemy, Hero& hero) {
  enemy.alive = false;
  tell(Event::enemy_died, enemy.centre, static_cast<int>(enemy.breed));
  hurt(hero, enemy.centre);
}

void Game::on(Boss& boss, Hero& hero) {
  if (boss.health > 0 && hero.can_be_hurt()) hurt(hero, hero.centre);
}

void Game::on(Asteroid& asteroid, Hero& hero) {
  asteroid.alive = false;
  tell(Event::asteroid_broke, asteroid.centre);
  hurt(hero, asteroid.centre);
}

void Game::on(Bolt& bolt, Hero& hero) {
  bolt.alive = false;
  hurt(hero, bolt.centre);
}

void Game::on(Beam& beam, Hero& hero) {
  if (beam.burns() && hero.can_be_hurt()) hurt(hero, hero.centre);
}

void Game::on(PowerUp& power_up, Hero& hero) {
  power_up.alive = false;
  ++world_.tally.power_ups;
  hero.powers_s[static_cast<std::size_t>(power_up.power)] = power_s;
  tell(Event::collected, power_up.centre, static_cast<int>(power_up.power));
}

void Game::hurt(Hero& hero, Vec2 place) {
  if (!hero.can_be_hurt()) return tell(Event::deflected, place);
  hero.alive = --world_.lives > 0;
  hero.protected_s = protection_s;
  hero.powers_s = {};
  tell(Event::hero_hurt, hero.centre);
}

void Game::drop_power_up(Vec2 place) {
  if (world_.power_ups.size() == most_power_ups) return;
  world_.power_ups.push_back({{{power_up_size, place}, {0, power_up_speed}},
                              static_cast<Power>(luck_.below(power_count))});
}

void Game::tell(Event kind, Vec2 place, int variety) {
  world_.happenings.push_back({kind, place, variety});
}

}  // namespace lull::space

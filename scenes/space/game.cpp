#include "scenes/space/game.hpp"

#include "engine/core/time.hpp"

namespace lull::space {
namespace {

constexpr double gun_cooldown_s = 0.45;
constexpr double rapid_cooldown_s = 0.2;
constexpr double protection_s = 2.5;
constexpr double power_s = 8;
constexpr double power_up_chance = 0.045;

template <typename Shot>
void fly(std::vector<Shot>& shots, double width, double seconds) {
  for (Shot& shot : shots) {
    // Judged before the move, so that a shot's last stretch can still hit.
    shot.alive = shot.centre.y > 0 && collide(shot.box(), {0, 0, width, field_height});
    shot.move_to(shot.centre + shot.velocity * seconds);
  }
}

template <typename... Lists>
void remove_dead(Lists&... lists) {
  (std::erase_if(lists, [](const Body& body) { return !body.alive; }), ...);
}

}  // namespace

Game::Game(Seed seed, double width) : world_{width}, fleet_(seed), luck_(seed, "luck") {
  world_.enemies.reserve(most_enemies);
  world_.lasers.reserve(most_lasers);
  world_.bolts.reserve(most_bolts);
  world_.power_ups.reserve(most_power_ups);
  collisions_.reserve(most_enemies + most_bolts);
  happenings_.reserve(most_enemies + most_bolts);
  start_game();
}

void Game::set_width(double width) {
  const double stretch = width / world_.width;
  if (stretch == 1) return;
  world_.width = width;
  for_each_body(world_, [&](Body& body) {
    body.jump_to({body.centre.x * stretch, body.centre.y});
  });
  fleet_.regroup(world_);
}

void Game::tick(const Controls& controls, const Options& options) {
  const double seconds = options.pace * tick_seconds;
  happenings_.clear();
  world_.phase_s += seconds;
  if (world_.phase == Phase::game_over && world_.phase_s >= game_over_s) start_game();
  if (world_.phase == Phase::wave_cleared && world_.phase_s >= interlude_s) {
    ++world_.wave;
    enter(Phase::fighting);
  }

  if (world_.hero.alive) move_hero(controls, seconds);
  fleet_.move(world_, options.difficulty, seconds);
  fly(world_.lasers, world_.width, seconds);
  fly(world_.bolts, world_.width, seconds);
  for (PowerUp& power_up : world_.power_ups) {
    power_up.move_to(power_up.centre + Vec2{0, power_up_speed * seconds});
    power_up.alive = power_up.box().top < field_height;
  }
  settle();
}

void Game::settle() {
  const std::span hero(&world_.hero, 1);
  collisions_.detect(std::span(world_.enemies), std::span(world_.lasers));
  collisions_.detect(std::span(world_.enemies), hero);
  collisions_.detect(std::span(world_.bolts), hero);
  collisions_.detect(std::span(world_.power_ups), hero);
  collisions_.dispatch([this](auto& first, auto& second) { this->on(first, second); });
  remove_dead(world_.enemies, world_.lasers, world_.bolts, world_.power_ups);

  if (!world_.hero.alive && world_.phase != Phase::game_over) enter(Phase::game_over);
  if (world_.enemies.empty() && world_.phase == Phase::fighting) enter(Phase::wave_cleared);
}

std::uint64_t Game::hash() const {
  std::uint64_t hash = hash_of(games_played_, world_.wave, world_.lives, world_.score);
  for_each_body(world_, [&](const Body& body) {
    hash = hash_of(hash, bits_of(body.centre.x), bits_of(body.centre.y));
  });
  return hash;
}

void Game::start_game() {
  ++games_played_;
  best_score_ = best_score();
  world_.hero = {{hero_size, {world_.width / 2, hero_home_y}}};
  world_.lasers.clear();
  world_.bolts.clear();
  world_.power_ups.clear();
  world_.wave = 1;
  world_.lives = starting_lives;
  world_.score = world_.kills = world_.power_ups_taken = 0;
  enter(Phase::fighting);
}

void Game::enter(Phase phase) {
  world_.phase = phase;
  world_.phase_s = 0;
  if (phase == Phase::fighting) fleet_.muster(world_);
}

void Game::move_hero(const Controls& controls, double seconds) {
  constexpr double agility = 14;  // how quickly the ship follows the stick
  Hero& hero = world_.hero;
  hero.velocity =
      hero.velocity + (controls.move * hero_speed - hero.velocity) * (agility * seconds);
  // Left alone the speed would sink for ever, into numbers that processors are slow with.
  if (length_squared(hero.velocity) < 1e-6) hero.velocity = {};
  const Vec2 wanted = hero.centre + hero.velocity * seconds;
  const Vec2 half = hero_size / 2;
  hero.move_to({std::clamp(wanted.x, half.x, world_.width - half.x),
                std::clamp(wanted.y, half.y, field_height - half.y)});

  const auto run_down = [&](double& timer_s) { timer_s = std::max(0.0, timer_s - seconds); };
  run_down(hero.cooldown_s);
  run_down(hero.protected_s);
  std::ranges::for_each(hero.powers_s, run_down);
  if (controls.fire && hero.cooldown_s <= 0) fire();
}

void Game::fire() {
  Hero& hero = world_.hero;
  hero.cooldown_s = hero.left_of(Power::rapid) > 0 ? rapid_cooldown_s : gun_cooldown_s;
  const int wings = hero.left_of(Power::spread) > 0 ? 1 : 0;
  for (int gun = -wings; gun <= wings && world_.lasers.size() < most_lasers; ++gun) {
    const Vec2 muzzle = hero.centre + Vec2{gun * 42.0, gun == 0 ? -hero_size.y / 2 : -8};
    world_.lasers.push_back({{laser_size, muzzle}, {gun * 110.0, -laser_speed}});
    happenings_.push_back({Happening::Kind::fired, muzzle, gun});
  }
}

void Game::on(Enemy& enemy, Laser& laser) {
  enemy.alive = laser.alive = false;
  ++world_.kills;
  world_.score += points_a_kill;
  happenings_.push_back({Happening::Kind::enemy_died, enemy.centre, static_cast<int>(enemy.breed)});
  // There is room reserved, so the events that point into this list stay valid.
  if (luck_.chance(power_up_chance) && world_.power_ups.size() < most_power_ups) {
    world_.power_ups.push_back(
        {{power_up_size, enemy.centre}, static_cast<Power>(luck_.below(power_count))});
  }
}

void Game::on(Enemy& enemy, Hero& hero) {
  enemy.alive = false;
  happenings_.push_back({Happening::Kind::enemy_died, enemy.centre, static_cast<int>(enemy.breed)});
  hurt(hero, enemy.centre);
}

void Game::on(Bolt& bolt, Hero& hero) {
  bolt.alive = false;
  hurt(hero, bolt.centre);
}

void Game::on(PowerUp& power_up, Hero& hero) {
  power_up.alive = false;
  ++world_.power_ups_taken;
  world_.score += points_a_power_up;
  hero.powers_s[static_cast<std::size_t>(power_up.power)] = power_s;
  happenings_.push_back(
      {Happening::Kind::collected, power_up.centre, static_cast<int>(power_up.power)});
}

void Game::hurt(Hero& hero, Vec2 place) {
  if (!hero.can_be_hurt()) return happenings_.push_back({Happening::Kind::deflected, place});
  hero.alive = --world_.lives > 0;
  hero.protected_s = protection_s;
  hero.powers_s = {};
  happenings_.push_back({Happening::Kind::hero_hurt, hero.centre});
}

}  // namespace lull::space

#include "engine/rules/lanes.hpp"

namespace lull {
namespace {

std::int64_t to_position(double rows) { return std::llround(rows * Drop::units_per_row); }

void move(Lane& lane, Ticks ticks) {
  lane.now.position += lane.now.step * ticks;
  lane.before.position += lane.before.step * ticks;
  lane.until_change -= ticks;
}

}  // namespace

Lanes::Lanes(Seed seed, int count, int rows, Pace pace) : rows_(rows) {
  set_pace(pace);
  // `crossing` is the time that the slowest drop takes to pass all the rows. Each lane starts at a
  // random time within about three of those, and then we skip ahead until all have started.
  const Ticks crossing = to_ticks((rows + lead_in_rows) / (slowest_rows_a_second * pace.speed));
  const int spread = static_cast<int>(3 * crossing) + 2 * ticks_per_second;
  for (int index = 0; index < count; ++index) {
    Lane& lane = lanes_.emplace_back(Lane{Random(hash_of(seed, index))});
    lane.waiting = true;
    lane.until_change = 1 + lane.random.below(spread);
  }
  advance(spread + 2 * crossing);
}

void Lanes::set_pace(Pace pace) {
  pace_ = pace;
  double power = pace.stay_chance;
  for (double& entry : stay_powers_) {
    entry = power;
    power *= power;
  }
  for (Lane& lane : lanes_) {
    if (!lane.waiting) schedule(lane);
  }
}

void Lanes::advance(Ticks ticks) {
  for (Lane& lane : lanes_) {
    Ticks left = ticks;
    while (left >= lane.until_change) {
      left -= lane.until_change;
      move(lane, lane.until_change);
      if (lane.waiting) {
        restart(lane);
      } else {
        lane.until_change = random_wait(lane.random);
      }
      lane.waiting = !lane.waiting;
    }
    move(lane, left);
  }
}

std::uint64_t Lanes::hash() const {
  std::uint64_t hash = rows_;
  for (const Lane& lane : lanes_)
    hash = hash_of(hash, lane.now.position, lane.now.step, lane.until_change);
  return hash;
}

void Lanes::restart(Lane& lane) const {
  lane.before = lane.now;
  lane.now.position = to_position(-lead_in_rows);
  lane.now.rows_a_second = lane.random.between(slowest_rows_a_second, fastest_rows_a_second);
  lane.now.stamina = lane.random.between(0.7, 1.3);
  schedule(lane);
}

/// Sets the drop's step for the current speed, and the ticks until its front passes the last row.
void Lanes::schedule(Lane& lane) const {
  Drop& drop = lane.now;
  drop.step = to_position(drop.rows_a_second * pace_.speed * tick_seconds);
  lane.until_change = (to_position(rows_) - drop.position + drop.step - 1) / drop.step;
}

/// Returns a random wait, as if the lane kept waiting with `stay_chance` every 1/60 s. One random
/// number is enough: a binary search finds the longest wait whose probability is above that number.
Ticks Lanes::random_wait(Random& random) const {
  const double luck = random.unit();
  double likelihood = 1;
  Ticks stays = 0;
  for (std::size_t bit = stay_powers_.size(); bit-- > 0;) {
    const bool longer = likelihood * stay_powers_[bit] > luck;
    likelihood *= longer ? stay_powers_[bit] : 1;
    stays = 2 * stays + (longer ? 1 : 0);
  }
  return (stays + 1) * (ticks_per_second / 60);
}

}  // namespace lull

#include "scenes/bounce/flight.hpp"

#include "engine/core/math.hpp"

namespace lull::bounce {
namespace {

// At most three flashes a second are safe to watch, and a flash is two changes of colour.
constexpr int most_changes_a_second = 6;

double share_of(const Axis& axis, double position) {
  return axis.range() > 0 ? position / axis.range() : 0.5;
}

Impact impact_at(Ticks tick, Bouncer earlier) {
  Impact impact{tick, {}, {}};
  const auto follow = [&](Axis& axis, std::int64_t& walls, double& place) {
    axis.advance(tick - 1 - earlier.ticks);
    walls = axis.advance(1);
    const double wall = axis.heads_for_zero() ? 1 : 0;
    place = walls > 0 ? wall : share_of(axis, axis.position());
  };
  follow(earlier.x, impact.hits.x, impact.place.x);
  follow(earlier.y, impact.hits.y, impact.place.y);
  return impact;
}

}  // namespace

Vec2 first_velocity(Seed seed, const Options& options) {
  Random random(seed, "angle");
  const int quadrant = random.below(4);
  const double seeded = 90 * quadrant + random.between(28, 62);
  return heading(options.angle.value_or(seeded)) * options.speed;
}

Bouncer launch(Seed seed, const Options& options, Vec2 room) {
  Random random(seed, "start");
  const Vec2 seeded{room.x * random.between(0.1, 0.9), room.y * random.between(0.1, 0.9)};
  const Vec2 start = options.start.value_or(seeded);
  const Vec2 velocity = first_velocity(seed, options);
  return {Axis(room.x, start.x, velocity.x), Axis(room.y, start.y, velocity.y)};
}

State::State(Seed seed, const Options& options, Vec2 room)
    : seed_(seed),
      start_(options.start),
      angle_(options.angle),
      bouncer_(launch(seed, options, room)) {}

void State::adapt(const Options& options, Vec2 room) {
  const Bouncer before = bouncer_;
  if (options.start != start_ || options.angle != angle_ || ticks() == 0) {
    const Bouncer fresh = launch(seed_, options, room);
    bouncer_.x = fresh.x;
    bouncer_.y = fresh.y;
    start_ = options.start;
    angle_ = options.angle;
  } else {
    const Vec2 velocity = first_velocity(seed_, options);
    bouncer_.set_room(room);
    bouncer_.x.set_speed(velocity.x);
    bouncer_.y.set_speed(velocity.y);
  }
  if (bouncer_ != before) path_start_ = ticks();
}

void State::advance(Ticks span) {
  const Bouncer start = bouncer_;
  const Ticks between_changes = hits_come_fast() ? ticks_per_second / most_changes_a_second : 0;
  // A long `span` may hold many millions of hits, so the loop notes only ticks, not positions.
  constexpr Ticks long_ago = -ticks_per_second;
  Ticks changed = last_impact_ ? last_impact_->tick : long_ago;
  Ticks celebrated = celebrated_ ? celebrated_->tick : long_ago;
  Ticks corner = long_ago;
  bouncer_.run_to(start.ticks + span, [&](Ticks tick, bool is_corner) {
    if (is_corner) corner = tick;
    if (is_corner && tick - celebrated >= ticks_per_second) celebrated = tick;
    if (tick - changed >= between_changes)
      change_ticks_[++color_changes_ % change_ticks_.size()] = changed = tick;
    return true;
  });
  if (changed > start.ticks) last_impact_ = impact_at(changed, start);
  if (celebrated > start.ticks) celebrated_ = impact_at(celebrated, start);
  if (corner > start.ticks) last_corner_ = corner;
}

Vec2 State::relative_position(double ticks_ago) const {
  return {share_of(bouncer_.x, bouncer_.x.position_before(ticks_ago)),
          share_of(bouncer_.y, bouncer_.y.position_before(ticks_ago))};
}

std::int64_t State::color_changes(double ticks_ago) const {
  const double moment = static_cast<double>(ticks()) - ticks_ago;
  const std::int64_t oldest = std::max<std::int64_t>(0, color_changes_ - std::ssize(change_ticks_));
  std::int64_t count = color_changes_;
  // A hit happens somewhere within its tick, so it shows from that tick's start.
  while (count > oldest &&
         static_cast<double>(change_ticks_[count % change_ticks_.size()] - 1) >= moment) {
    --count;
  }
  return count;
}

bool State::hits_come_fast() const {
  const auto rate = [](const Axis& axis) {
    return axis.range() > 0 ? std::abs(axis.velocity()) / axis.range() : 0;
  };
  return rate(bouncer_.x) + rate(bouncer_.y) > most_changes_a_second;
}

}  // namespace lull::bounce

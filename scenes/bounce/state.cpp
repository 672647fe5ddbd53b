#include "scenes/bounce/state.hpp"

namespace lull::bounce {
namespace {

// A flash is two opposite changes, so six changes a second make three flashes.
constexpr int most_changes_a_second = 6;

double share_of(const Axis& axis, double position) {
  return axis.range() > 0 ? position / axis.range() : 0.5;
}

}  // namespace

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
    bouncer_.x.set_range(room.x);
    bouncer_.y.set_range(room.y);
    bouncer_.x.set_speed(velocity.x);
    bouncer_.y.set_speed(velocity.y);
  }
  if (bouncer_ != before) path_start_ = ticks();
}

Hits State::run_to_hit(Ticks most) {
  const Hits hits = bouncer_.run_to_hit(most);
  if (hits.any()) record(hits);
  return hits;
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

void State::record(Hits hits) {
  const auto place = [](const Axis& axis, std::int64_t walls) {
    if (walls == 0) return share_of(axis, axis.position());
    return axis.heads_for_zero() ? 1.0 : 0.0;
  };
  const Impact impact{ticks(), hits, {place(bouncer_.x, hits.x), place(bouncer_.y, hits.y)}};
  const auto within = [&](const std::optional<Impact>& last, Ticks span) {
    return last && ticks() - last->tick < span;
  };
  if (hits.corner()) {
    last_corner_ = ticks();
    if (!within(celebrated_, ticks_per_second)) celebrated_ = impact;
  }
  if (within(last_impact_, ticks_per_second / most_changes_a_second) && hits_come_fast()) return;
  last_impact_ = impact;
  change_ticks_[++color_changes_ % change_ticks_.size()] = ticks();
}

bool State::hits_come_fast() const {
  const auto rate = [](const Axis& axis) {
    return axis.range() > 0 ? std::abs(axis.velocity()) / axis.range() : 0;
  };
  return rate(bouncer_.x) + rate(bouncer_.y) > most_changes_a_second;
}

}  // namespace lull::bounce

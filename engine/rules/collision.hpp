// Axis-aligned boxes, and a queue that reports their collisions as typed events.
//
// Finding collisions (`detect`) is kept apart from reacting to them (`dispatch`). To add a kind of
// collision, add its type to the queue's `Kinds`, call `detect` for it, and write its handler.
#pragma once

#include <span>
#include <variant>
#include <vector>

#include "engine/core/geometry.hpp"

namespace lull {

struct Box {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;
};

/// Boxes that only touch also collide.
constexpr bool collide(const Box& a, const Box& b) {
  return !(a.right < b.left || b.right < a.left || a.bottom < b.top || b.bottom < a.top);
}

struct Body {
  Vec2 size{};
  Vec2 centre{};
  Vec2 last_centre = centre;  ///< before this tick's move
  bool alive = true;

  void move_to(Vec2 place) {
    last_centre = centre;
    centre = place;
  }
  /// Moves the body without sweeping the space in between, so it hits nothing on the way.
  void jump_to(Vec2 place) { last_centre = centre = place; }
  Vec2 centre_before(double ticks) const { return centre + (last_centre - centre) * ticks; }

  /// The box around the body's whole move in this tick, so that a fast body can't skip a hit.
  Box box() const {
    return {std::min(centre.x, last_centre.x) - size.x / 2,
            std::min(centre.y, last_centre.y) - size.y / 2,
            std::max(centre.x, last_centre.x) + size.x / 2,
            std::max(centre.y, last_centre.y) + size.y / 2};
  }
};

/// The event that a body of type `First` has collided with one of type `Second`.
template <typename First, typename Second>
struct Collision {
  First* first;
  Second* second;
};

template <typename... Kinds>
class CollisionQueue {
 public:
  void reserve(std::size_t events) { events_.reserve(events); }

  /// Queues an event for each pair that collides. Events point to the bodies, so these must keep
  /// their addresses until `dispatch`.
  template <typename First, typename Second>
  void detect(std::span<First> firsts, std::span<Second> seconds) {
    for (Second& second : seconds) {
      const Box box = second.box();
      for (First& first : firsts) {
        if (collide(first.box(), box))
          events_.emplace_back(Collision<First, Second>{&first, &second});
      }
    }
  }

  /// Calls `handler(first, second)` for each event in order, and empties the queue. An event is
  /// skipped if either body is dead, even if an earlier event of this tick killed it.
  template <typename Handler>
  void dispatch(Handler handler) {
    const auto deliver = [&](const auto& event) {
      if (event.first->alive && event.second->alive) handler(*event.first, *event.second);
    };
    for (const auto& event : events_) std::visit(deliver, event);
    events_.clear();
  }

 private:
  std::vector<std::variant<Kinds...>> events_;
};

}  // namespace lull

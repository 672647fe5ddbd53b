// How a pilot moves the stick to follow a plan, and what it foresees that plan running into.
#pragma once

#include "scenes/space/game/world.hpp"

namespace lull::space {

inline constexpr double reaction_s = 0.08;
inline constexpr double furthest_forward_y = 520;

struct Plan {
  Vec2 destination{};
  double urgency = 0;  ///< from 0 (relaxed) to 1 (dodging)
};

/// Returns the stick's position after the pilot has followed the plan for that long.
Vec2 moved_stick(Vec2 stick, const Plan& plan, const Mover& ship, double seconds);

/// What may hit the hero soon, if everything keeps its course.
class Threats {
 public:
  static constexpr double foresight_s = 1.1;

  /// The hero follows the `old` plan until the pilot has reacted.
  Threats(const World& world, Vec2 stick, const Plan& old);

  /// Scores a plan by how soon and how squarely threats would hit; 0 means that all miss. It stops
  /// early once the score is above `enough`.
  double danger(const Plan& plan, double enough) const;

 private:
  struct Threat {
    Vec2 centre;
    Vec2 velocity;
    Vec2 reach;
    double harmless_s;
  };

  void add(const Body& body, Vec2 velocity, double harmless_s = 0);

  double width_;
  Mover ship_;  ///< the hero as it will be once the pilot has reacted
  Vec2 stick_;
  std::array<Threat, 32> threats_{};  ///< further threats are ignored, as a person would miss them
  std::size_t count_ = 0;
};

}  // namespace lull::space

// Explosions and other passing light. Only where and when each began is kept: its fire, sparks and
// debris are worked out from that, so they cost nothing while a run is skipped.
#pragma once

#include "scenes/space/draw/ships.hpp"

namespace lull::space {

class Bursts {
 public:
  static constexpr std::size_t most_items = 3000;

  /// Adds a burst, replacing the oldest one.
  void add(const Happening& happening, double now_s);
  void draw(DrawList& list, const Sprites& sprites, Color rock, Instant now) const;

 private:
  struct Burst {
    Happening happening;
    double began_s = -10;
  };

  std::array<Burst, 48> recent_{};
  std::size_t count_ = 0;
};

}  // namespace lull::space

// The plain way to move a bouncer, against which its jumps are checked and timed.
#pragma once

#include "engine/rules/reflection.hpp"

namespace lull::test {

inline Hits tick(Bouncer& bouncer) {
  const Hits hits{bouncer.x.advance(1), bouncer.y.advance(1)};
  ++bouncer.ticks;
  bouncer.wall_hits += hits.x + hits.y;
  if (hits.corner()) ++bouncer.corner_hits;
  return hits;
}

}  // namespace lull::test

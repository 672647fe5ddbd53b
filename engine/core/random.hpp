// Seeded random numbers (SplitMix64). The standard distributions differ between libraries, so the
// mapping to ranges is ours too.
//
// Draw only one number per statement, or several within one pair of braces. Compilers evaluate
// operands and arguments in different orders, which would change the run.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/core/hash.hpp"

namespace lull {

using Seed = std::uint64_t;

class Random {
 public:
  /// Each `purpose` gets an independent stream, so that drawing decoration never changes gameplay.
  Random(Seed seed, std::string_view purpose) : state_(hash_text(purpose, seed)) {}
  explicit Random(Seed seed) : state_(seed) {}

  std::uint64_t next() { return scramble(state_ += golden_gamma); }
  double unit() { return to_unit(next()); }
  double between(double low, double high) { return low + (high - low) * unit(); }
  int below(int count) { return to_index(next(), count); }
  bool chance(double probability) { return unit() < probability; }

  bool operator==(const Random&) const = default;

 private:
  std::uint64_t state_;
};

}  // namespace lull

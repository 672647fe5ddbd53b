// Seeded random numbers (SplitMix64) that are the same on every system. The distributions of
// <random> differ between libraries, so this file maps the numbers to ranges itself.
//
// Take only one random number per statement, or several within one braced list. Compilers evaluate
// operands and arguments in different orders, so the results would depend on the compiler.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/core/hash.hpp"

namespace lull {

using Seed = std::uint64_t;

class Random {
 public:
  /// Each `purpose` gets its own sequence, so that numbers taken for effects never change gameplay.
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

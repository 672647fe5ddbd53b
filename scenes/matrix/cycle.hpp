// Whatever in the rain comes round again: a glyph's change, a wave, the message. In a loop each
// comes round a whole number of times, so that the loop's end meets its start.
#pragma once

#include <optional>

#include "engine/core/time.hpp"

namespace lull::matrix {

struct Loop {
  Ticks start = 0;
  double length = 0;  ///< in ticks
};

/// Something that repeats with a period. Times are in ticks, and not before a loop's start.
class Cycle {
 public:
  Cycle() = default;
  /// In a loop, the period is adjusted to fit. If the loop is under half a period, the cycle stops.
  Cycle(double period, const std::optional<Loop>& loop) : rate_(1 / period) {
    if (!loop) return;
    const double rounds = std::round(loop->length / period);
    rounds_ = std::max<std::int64_t>(1, std::llround(rounds));
    rate_ = rounds / loop->length;
    origin_ = static_cast<double>(loop->start);
  }

  double periods(double time) const { return (time - origin_) * rate_; }

  /// Returns the number of the current repetition. `ahead` shifts the phase, in periods.
  std::int64_t round(double time, double ahead = 0) const {
    const auto whole = static_cast<std::int64_t>(periods(time) + ahead);
    return rounds_ == 0 ? whole : whole % rounds_;
  }

 private:
  double rate_ = 0;
  double origin_ = 0;
  std::int64_t rounds_ = 0;  ///< repetitions per loop, or 0 without a loop
};

}  // namespace lull::matrix

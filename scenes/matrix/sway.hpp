// How far the lanes lean sideways: one wave for `sine`, and three that cross for `turbulent`.
#pragma once

#include <array>
#include <span>

#include "engine/core/math.hpp"
#include "scenes/matrix/cycle.hpp"
#include "scenes/matrix/options.hpp"

namespace lull::matrix {

class Sway {
 public:
  Sway() = default;
  Sway(const Options& options, const std::optional<Loop>& loop) {
    if (options.wave == 0) return;
    const double cells = options.wave / 40.0;
    const auto add = [&](double height, double period_s, double rows, double columns) {
      const double period = period_s * ticks_per_second;
      waves_[count_++] = {cells * height, Cycle(period, loop), 1 / rows, 1 / columns};
      fastest_ += 6 * cells * height / period;
    };
    const bool turbulent = options.motion == Motion::turbulent;
    add(turbulent ? 0.6 : 1, 9, -44, -160);
    if (!turbulent) return;
    add(0.45, 3.1, 17, 23);
    add(0.15, 1.9, -9, std::numbers::phi);
  }

  /// Returns a cell's sideways offset, in cells. The time is in ticks.
  double at(int column, int row, double time) const {
    double sum = 0;
    for (const Wave& wave : std::span(waves_).first(count_))
      sum +=
          wave.cells * swing(wave.cycle.periods(time) + row * wave.a_row + column * wave.a_column);
    return sum;
  }

  /// The most that the offset changes in one tick.
  double fastest() const { return fastest_; }

 private:
  struct Wave {
    double cells = 0;
    Cycle cycle;
    double a_row = 0;  ///< the change of phase per row, in periods
    double a_column = 0;
  };

  /// Approximates a sine wave, from −1 to 1, at a fraction of its cost.
  static double swing(double periods) {
    return 2 * smoothstep(0, 0.5, std::abs(periods - std::floor(periods) - 0.5)) - 1;
  }

  std::array<Wave, 3> waves_;
  std::size_t count_ = 0;
  double fastest_ = 0;
};

}  // namespace lull::matrix

// Turns lanes into the streaks to draw, and bends them into a loop where one is wanted.
//
// A loop shows only the drops that set out within it. Those that are still falling at its end fall
// on from its start, in place of the ones that were there. The lanes themselves are never changed.
#pragma once

#include "engine/core/math.hpp"
#include "engine/rules/lanes.hpp"
#include "scenes/matrix/cycle.hpp"
#include "scenes/matrix/grid.hpp"

namespace lull::matrix {

class Streaks {
 public:
  /// An average tail lasts `life` ticks.
  void set_life(double life) { life_ = life; }

  /// Makes the streaks repeat. The lanes must be at the loop's start.
  void set_loop(const Lanes& lanes, const Loop& loop) {
    loop_ = loop;
    end_ = loop.start + static_cast<Ticks>(std::ceil(loop.length));
    lanes_at_end_ = lanes;
    lanes_at_end_.advance(end_ - loop.start);
  }

  /// Calls `visit` with each streak of one lane that may be visible within `rows` at that moment.
  template <typename Visit>
  void for_each(const Lanes& lanes, std::size_t lane, int rows, Moment now, Visit visit) const {
    for (const Drop* drop : drops_of(lanes, lane)) {
      if (is_shown(*drop, now.ticks)) visit(streak_of(*drop, now.lag));
    }
    if (!loop_) return;
    for (const Drop* drop : drops_of(lanes_at_end_, lane)) {
      if (!is_shown(*drop, end_)) continue;
      const double until_end = static_cast<double>(end_ - now.ticks) + now.lag;
      for (int round = 1;; ++round) {
        const Streak streak = streak_of(*drop, until_end - round * loop_->length);
        if (streak.head - streak.length > rows + 1) break;
        visit(streak);
      }
    }
  }

 private:
  static std::array<const Drop*, 2> drops_of(const Lanes& lanes, std::size_t lane) {
    return {&lanes.all()[lane].before, &lanes.all()[lane].now};
  }

  bool is_shown(const Drop& drop, Ticks ticks) const {
    return drop.step > 0 &&
           (!loop_ || drop.head(static_cast<double>(ticks - loop_->start)) < -Lanes::lead_in_rows);
  }

  Streak streak_of(const Drop& drop, double ticks_ago) const {
    const double rows_a_tick = static_cast<double>(drop.step) / Drop::units_per_row;
    // The slower drops are dimmer, as if they were further away.
    const double nearness = smoothstep(Lanes::slowest_rows_a_second, Lanes::fastest_rows_a_second,
                                       drop.rows_a_second + 1.5);
    return {drop.head(ticks_ago), rows_a_tick, rows_a_tick * life_ * drop.stamina,
            mix(0.62, 1.3, nearness)};
  }

  double life_ = 0;
  std::optional<Loop> loop_;
  Ticks end_ = 0;
  Lanes lanes_at_end_{0, 0, 1, {}};
};

}  // namespace lull::matrix

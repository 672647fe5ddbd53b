// Where the rain is at any moment: its grid of cells, its sway and the streaks that cross it.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "engine/core/geometry.hpp"
#include "engine/core/math.hpp"
#include "engine/core/time.hpp"
#include "engine/rules/lanes.hpp"
#include "scenes/matrix/options.hpp"

namespace lull::matrix {

/// The cells of one layer. Row 0 is where drops start: the bottom, for rain that rises.
struct CellGrid {
  View view{};
  double cell = 1;  ///< in logical pixels
  bool upward = false;

  int columns() const { return std::max(1, floor_to_int(view.size.x / cell)); }
  int rows() const { return std::max(1, ceil_to_int(view.size.y / cell)); }
  double cell_px() const { return cell * view.scale; }

  /// The centre of a column or row, in device pixels. Spare width is spread between the columns.
  double x(double column) const { return (column + 0.5) * view.size.x / columns() * view.scale; }
  double y(double row) const {
    return upward ? view.size.y * view.scale - (row + 0.5) * cell_px() : (row + 0.5) * cell_px();
  }

  bool operator==(const CellGrid&) const = default;
};

/// A falling drop as it is drawn: a bright head and a fading tail. Distances are in rows.
struct Streak {
  double head = 0;
  double rows_a_tick = 0;
  double length = 1;
  double strength = 1;  ///< the tail's brightness; above 1, it stays at its brightest for a while
};

/// A span of ticks after which the picture repeats, so that a clip of it can play without a seam.
struct Loop {
  Ticks start = 0;
  double length = 0;  ///< in ticks
};

/// Something that repeats, such as a wave or the message. In a `Loop` it repeats a whole number of
/// times, so that the loop's end meets its start. Times are in ticks, and must not be earlier than
/// the loop's start.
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

/// How far the rain leans sideways: one wave for `sine`, and three that cross for `turbulent`.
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

  /// The most that the offset changes in one tick, in cells.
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

/// Converts the drops in the lanes (their tracks down the columns) to the streaks to draw.
///
/// A `Loop` shows only the drops that start within it. Drops still falling at the loop's end
/// continue from its start, replacing those that were falling then. The lanes are never changed.
class Streaks {
 public:
  /// An average tail lasts `life` ticks.
  void set_life(double life) { life_ = life; }

  /// Makes the streaks repeat. `lanes` must have been advanced to the tick `loop.start`.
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

// The state of falling rain: lanes, each with a head that runs to the edge, waits, and starts
// again.
//
// Positions are whole numbers and each wait is drawn once, when it begins. So a lane can be
// advanced from event to event, and a jump over many ticks is exactly equal to taking them one by
// one.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/core/time.hpp"

namespace lull {

/// One run of a lane.
struct Drop {
  static constexpr double units_per_row = 0x1p24;

  std::int64_t position = 0;
  std::int64_t step = 0;     ///< in one tick
  double rows_a_second = 0;  ///< at speed 1
  double stamina = 1;        ///< how long its tail lasts, against the average

  /// In rows from the start of the lane.
  double head(double ticks_ago = 0) const {
    return (static_cast<double>(position) - static_cast<double>(step) * ticks_ago) / units_per_row;
  }
  bool operator==(const Drop&) const = default;
};

struct Lane {
  Random random;
  Drop now{};
  Drop before{};           ///< past the edge, but its tail may still show
  Ticks until_change = 0;  ///< until the head passes the edge, or the wait ends
  bool waiting = false;
  bool operator==(const Lane&) const = default;
};

struct Pace {
  double speed = 1;
  double stay_chance = 0.9;  ///< that a lane past the edge waits another 1/60 s
  bool operator==(const Pace&) const = default;
};

class Lanes {
 public:
  static constexpr double slowest_rows_a_second = 15;
  static constexpr double fastest_rows_a_second = 30;
  /// A head starts this far before the first row, so that its light comes into view gradually.
  static constexpr int run_up_rows = 3;

  /// Already full of rain.
  Lanes(Seed seed, int count, int rows, Pace pace);

  /// Every head keeps its place.
  void set_pace(Pace pace);
  void advance(Ticks ticks);

  std::span<const Lane> all() const { return lanes_; }
  std::uint64_t hash() const;

 private:
  void restart(Lane& lane) const;
  void schedule(Lane& lane) const;
  Ticks draw_wait(Random& random) const;

  int rows_;
  Pace pace_;
  std::array<double, 11> stay_powers_{};  ///< the stay chance to the power of 1, 2, 4, …
  std::vector<Lane> lanes_;
};

}  // namespace lull

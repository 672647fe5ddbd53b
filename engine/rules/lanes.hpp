// Simulates rain that falls in lanes. In each, a drop falls past the last row, the lane waits for a
// random time, and the next drop starts.
//
// Positions are whole numbers, and the length of a wait is chosen when it begins. So a lane can be
// advanced from event to event, and a jump over many ticks equals taking them one by one.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/core/time.hpp"

namespace lull {

/// One fall down a lane. Its front is called the head.
struct Drop {
  static constexpr double units_per_row = 0x1p24;

  std::int64_t position = 0;
  std::int64_t step = 0;     ///< the change of `position` in one tick
  double rows_a_second = 0;  ///< when `Pace::speed` is 1
  double stamina = 1;        ///< how long its tail lasts, relative to the average

  /// Returns the head's position, in rows from the start of the lane.
  double head(double ticks_ago = 0) const {
    return (static_cast<double>(position) - static_cast<double>(step) * ticks_ago) / units_per_row;
  }
  bool operator==(const Drop&) const = default;
};

struct Lane {
  Random random;
  Drop now{};
  Drop before{};           ///< the previous drop, whose tail may still show
  Ticks until_change = 0;  ///< until the head passes the last row, or the wait ends
  bool waiting = false;
  bool operator==(const Lane&) const = default;
};

struct Pace {
  double speed = 1;
  double stay_chance = 0.9;  ///< the chance that an empty lane waits another 1/60 s
  bool operator==(const Pace&) const = default;
};

class Lanes {
 public:
  static constexpr double slowest_rows_a_second = 15;
  static constexpr double fastest_rows_a_second = 30;
  /// A head starts this far before the first row, so that its light comes into view gradually.
  static constexpr int lead_in_rows = 3;

  /// The lanes start already full of rain.
  Lanes(Seed seed, int count, int rows, Pace pace);

  /// Changes the speed without moving any drop.
  void set_pace(Pace pace);
  void advance(Ticks ticks);

  std::span<const Lane> all() const { return lanes_; }
  std::uint64_t hash() const;

 private:
  void restart(Lane& lane) const;
  void schedule(Lane& lane) const;
  Ticks random_wait(Random& random) const;

  int rows_;
  Pace pace_;
  std::array<double, 11> stay_powers_{};  ///< the stay chance to the power of 1, 2, 4, …
  std::vector<Lane> lanes_;
};

}  // namespace lull

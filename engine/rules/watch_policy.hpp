// Decides when `lull watch`, the command that waits for the user to be idle, starts the saver.
#pragma once

#include <optional>

#include "engine/core/time.hpp"

namespace lull {

/// Identifies one period for which the user is away. It is empty while the user is present.
using Absence = std::optional<int>;

class AbsenceCounter {
 public:
  void set_away(bool away) {
    if (away && !away_) ++count_;
    away_ = away;
  }
  Absence absence() const { return away_ ? Absence(count_) : std::nullopt; }

 private:
  int count_ = 0;
  bool away_ = false;
};

class WatchPolicy {
 public:
  static constexpr Nanos first_pause = std::chrono::seconds(5);
  static constexpr Nanos longest_pause = std::chrono::minutes(10);

  explicit WatchPolicy(Nanos idle_time) : idle_time_(idle_time) {}

  bool wants_saver(Absence absence) const { return absence && absence != settled_; }

  /// Call this while `wants_saver`. Returns zero to start the saver, or how long to wait first.
  Nanos time_to_wait(bool inhibited, Nanos now) {
    // An inhibitor is a program that holds off savers, such as a video player. The idle time starts
    // again when it ends. Not all report their end, so check often enough to notice it.
    if (inhibited) inhibit_wears_off_ = now + idle_time_;
    if (now < inhibit_wears_off_) return std::min(inhibit_wears_off_ - now, idle_time_ / 4);
    return std::max(Nanos::zero(), next_try_ - now);
  }

  /// Asks for no further saver during this absence. It is called when a saver has ended by itself,
  /// as with --exit-after, and when the screen is locked.
  void settle(Absence absence) { settled_ = absence; }
  void saver_succeeded() { pause_ = {}; }

  /// Returns the pause before the next try. The pause doubles with each failure in a row.
  Nanos saver_failed(Nanos now) {
    pause_ = std::clamp(2 * pause_, first_pause, longest_pause);
    next_try_ = now + pause_;
    return pause_;
  }

 private:
  Nanos idle_time_;
  Absence settled_;
  Nanos inhibit_wears_off_{};
  Nanos pause_{};
  Nanos next_try_{};
};

}  // namespace lull

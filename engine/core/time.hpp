// Converts real time into ticks, the fixed steps of 1/120 s by which scenes advance. Time is
// counted in integers, so an animation is the same at any frame rate and loses no precision over
// months. Nothing here reads the system's clock; the caller passes the time in.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <optional>

namespace lull {

using Nanos = std::chrono::nanoseconds;
using Ticks = std::int64_t;

/// The frame rate to aim for where the user sets none.
inline constexpr int usual_fps = 60;
inline constexpr int ticks_per_second = 120;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;
inline constexpr int seconds_a_day = 86400;
inline constexpr Ticks ticks_a_day = Ticks{seconds_a_day} * ticks_per_second;

constexpr double to_seconds(Ticks ticks) { return static_cast<double>(ticks) / ticks_per_second; }
constexpr double to_seconds(Nanos time) { return std::chrono::duration<double>(time).count(); }
inline Ticks to_ticks(double seconds) { return std::llround(seconds * ticks_per_second); }
inline Nanos to_nanos(double seconds) { return Nanos(std::llround(seconds * 1e9)); }

/// The time that a frame shows. The scene is advanced to `ticks`, and drawn `lag` ticks earlier.
struct Moment {
  Ticks ticks = 0;
  double lag = 0;

  /// Returns the time in ticks, which is never negative.
  double time() const { return std::max(0.0, static_cast<double>(ticks) - lag); }
  bool operator==(const Moment&) const = default;
};

/// Keeps the time of one showing of the scenes (a "run"), which all of its windows share.
class FixedClock {
 public:
  /// The most lateness that a frame makes up for. Beyond this, the run falls behind real time.
  static constexpr Nanos longest_delay = std::chrono::milliseconds(250);

  /// Returns the moment to draw in a frame that will be on screen at `seen`, and was due `interval`
  /// after its window's last frame. Windows may ask out of order, as their rates can differ.
  Moment moment_of(Nanos seen, Nanos interval) {
    const Nanos elapsed = seen - latest_.value_or(seen);
    if (elapsed < Nanos::zero()) return moment_after(std::max(Nanos::zero(), time_ + elapsed));
    latest_ = seen;
    time_ += std::min(elapsed, interval + longest_delay);
    return moment_after(time_);
  }

  Moment latest() const { return moment_after(time_); }

  /// Stops the clock until the next frame is asked for.
  void suspend() { latest_.reset(); }

 private:
  static Moment moment_after(Nanos time) {
    constexpr std::int64_t billion = 1'000'000'000;
    const std::int64_t parts = time.count() % billion * ticks_per_second;
    const Ticks within_second = (parts + billion - 1) / billion;
    return {time.count() / billion * ticks_per_second + within_second,
            static_cast<double>(within_second * billion - parts) / billion};
  }

  std::optional<Nanos> latest_;
  Nanos time_{};
};

}  // namespace lull

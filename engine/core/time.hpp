// Turns real time into fixed ticks. Everything is whole numbers, so a run is the same at any frame
// rate and as smooth after months as after seconds. The caller reads the system's clock.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <optional>

namespace lull {

using Nanos = std::chrono::nanoseconds;
using Ticks = std::int64_t;

inline constexpr int ticks_per_second = 120;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;

constexpr double to_seconds(Ticks ticks) { return static_cast<double>(ticks) / ticks_per_second; }
constexpr double to_seconds(Nanos time) { return std::chrono::duration<double>(time).count(); }
inline Ticks to_ticks(double seconds) { return std::llround(seconds * ticks_per_second); }
inline Nanos to_nanos(double seconds) { return Nanos(std::llround(seconds * 1e9)); }

/// The state runs up to one tick ahead of real time, and is drawn `lag()` of a tick back.
class FixedClock {
 public:
  static constexpr Nanos longest_frame = std::chrono::milliseconds(250);

  /// Returns how many ticks to run for a frame shown at `now`.
  Ticks advance(Nanos now) {
    const Nanos elapsed = std::clamp(now - last_.value_or(now), Nanos::zero(), longest_frame);
    last_ = now;
    ahead_ -= elapsed.count() * ticks_per_second;
    const Ticks due = (parts_per_tick - 1 - ahead_) / parts_per_tick;
    ahead_ += due * parts_per_tick;
    return due;
  }

  /// The time until the next `advance` does not count.
  void suspend() { last_.reset(); }

  double lag() const { return static_cast<double>(ahead_) / parts_per_tick; }

 private:
  static constexpr std::int64_t parts_per_tick = 1'000'000'000;

  std::optional<Nanos> last_;
  std::int64_t ahead_ = 0;
};

/// Holds the frame rate to a ceiling. Deadlines are absolute, so late wake-ups don't add up; a
/// deadline trails by at most one frame, so a stall is not followed by a burst.
class FramePacer {
 public:
  Nanos due() const { return due_; }

  void frame_started(Nanos now, int fps) {
    const Nanos period = Nanos(std::chrono::seconds(1)) / fps;
    due_ = now - due_ > period ? now + period : due_ + period;
  }

 private:
  Nanos due_{};
};

}  // namespace lull

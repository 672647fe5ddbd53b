// A progress bar for work that turns out to take over a second, on a terminal only.
#pragma once

#include <string>

#include "app/base/clock.hpp"

namespace lull {

/// Throws if the user has interrupted, so that the work unwinds.
void stop_if_interrupted();

class Progress {
 public:
  explicit Progress(std::string task);
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// `share` runs from 0 to 1. Stops if interrupted.
  void report(double share);

 private:
  std::string task_;
  Nanos started_ = steady_now();
  Nanos next_draw_;
  std::size_t drawn_width_ = 0;
};

/// Cuts a long jump through a run into strides, and reports progress between them. A scene makes
/// itself ready to draw after each, so they grow for as long as they are quick.
class Seek {
 public:
  explicit Seek(Ticks ticks) : ticks_(ticks) {}

  Ticks left() const { return ticks_ - done_; }
  /// The first `effortless` ticks of those that are left need no cutting. `most` must not be more
  /// than are left.
  Ticks next_stride(Ticks effortless, Ticks most);

 private:
  static constexpr Ticks shortest_stride = Ticks{20} * 60 * ticks_per_second;

  Ticks ticks_;
  Ticks done_ = 0;
  Ticks length_ = shortest_stride;
  bool was_whole_ = false;  ///< the last stride had that length
  Nanos last_call_{};
  Progress progress_{"Seeking"};
};

}  // namespace lull

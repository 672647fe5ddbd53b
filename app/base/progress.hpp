// Shows a progress bar on standard error, if that is a terminal and the work takes over a second.
#pragma once

#include <string>

#include "app/base/clock.hpp"

namespace lull {

/// Throws after Ctrl+C or a similar signal, so that destructors clean up the unfinished work.
void stop_if_interrupted();

class Progress {
 public:
  explicit Progress(std::string task);
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// `share` is the part that is done, from 0 to 1. Throws if the user has interrupted.
  void report(double share);

 private:
  std::string task_;
  Nanos started_ = steady_now();
  Nanos next_draw_;
  std::size_t drawn_width_ = 0;
};

/// Splits a long skip forward in a scene's time into steps ("strides"), and updates a progress bar
/// between them. Each stride has a fixed cost, since the scene then prepares to draw, so strides
/// double in length as long as they finish quickly. Lengths are in ticks of 1/120 s.
class Seek {
 public:
  explicit Seek(Ticks ticks) : ticks_(ticks) {}

  Ticks left() const { return ticks_ - done_; }
  /// Returns how many ticks to skip next, up to `most`, which must not exceed `left()`. The next
  /// `free_ticks` ticks take no time to skip, so they are added to the stride's usual length.
  Ticks next_stride(Ticks free_ticks, Ticks most);

 private:
  static constexpr Ticks shortest_stride = Ticks{20} * 60 * ticks_per_second;

  Ticks ticks_;
  Ticks done_ = 0;
  Ticks length_ = shortest_stride;
  bool was_whole_ = false;  ///< the last stride was not cut short by `most`
  Nanos last_call_{};
  Progress progress_{"Seeking"};
};

}  // namespace lull

// A progress bar for work that turns out to take over a second, on a terminal only.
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

/// Cuts a long jump through a run into strides, and reports progress between them. After each
/// stride a scene prepares to draw, which takes time, so strides double while they stay quick.
class Seek {
 public:
  explicit Seek(Ticks ticks) : ticks_(ticks) {}

  Ticks left() const { return ticks_ - done_; }
  /// Returns how many ticks to skip next, up to `most`, which must not exceed `left()`. The next
  /// `effortless` ticks take no time to skip, so they are added to the stride's usual length.
  Ticks next_stride(Ticks effortless, Ticks most);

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

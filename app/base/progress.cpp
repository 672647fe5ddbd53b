#include "app/base/progress.hpp"

#include <cmath>
#include <stdexcept>
#include <utility>

#include "app/os/system.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull {

using namespace std::chrono_literals;

void stop_if_interrupted() {
  if (os::interrupted()) throw std::runtime_error("interrupted; nothing was written");
}

Progress::Progress(std::string task)
    : task_(std::move(task)),
      next_draw_(os::errors_go_to_terminal() ? started_ + 1s : Nanos::max()) {}

Progress::~Progress() {
  if (drawn_width_ > 0) std::fputs(('\r' + std::string(drawn_width_, ' ') + '\r').c_str(), stderr);
}

void Progress::report(double share) {
  stop_if_interrupted();
  const Nanos now = steady_now();
  if (now < next_draw_ || share <= 0) return;
  next_draw_ = now + 100ms;
  constexpr int bar_width = 30;
  const double left_s = to_seconds(now - started_) * (1 - share) / share;
  const std::string line = formatted("{} [{:<{}}] {:3.0f}%  {} left", task_,
                                     std::string(static_cast<std::size_t>(share * bar_width), '#'),
                                     bar_width, 100 * share, clock_time(std::ceil(left_s)));
  drawn_width_ = std::max(drawn_width_, line.size());
  std::fputs(formatted("\r{:<{}}", line, drawn_width_).c_str(), stderr);
}

Ticks Seek::next_stride(Ticks free_ticks, Ticks most) {
  progress_.report(static_cast<double>(done_) / static_cast<double>(ticks_));
  const Nanos now = steady_now();
  const bool was_quick = now - last_call_ < 250ms;
  last_call_ = now;
  length_ = was_quick && was_whole_ ? 2 * length_ : std::max(shortest_stride, length_ / 2);
  // A stride that `most` cut short may be followed by a much slower scene, so start small again.
  was_whole_ = free_ticks + length_ <= most;
  const Ticks stride = std::min(free_ticks + length_, most);
  if (!was_whole_) length_ = shortest_stride;
  done_ += stride;
  return stride;
}

}  // namespace lull

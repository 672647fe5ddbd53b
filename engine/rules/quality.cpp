#include "engine/rules/quality.hpp"

#include <algorithm>

namespace lull {

void QualityGovernor::count_frame(Nanos now, double paced_fps) {
  if (window_start_) {
    ++frames_;
    if (now - *window_start_ < std::chrono::seconds(1)) return;
    measured_fps_ = frames_ / to_seconds(now - *window_start_);
    delivery_ = std::min(1.0, measured_fps_ / paced_fps);
    if (delivery_ < poor_delivery) quality_ = std::max(lowest_quality, quality_ - 5);
    if (delivery_ > good_delivery) quality_ = std::min(full_quality, quality_ + 3);
  }
  window_start_ = now;
  frames_ = 0;
}

}  // namespace lull

// Measures the frame rate, and lowers the scenes' detail a little if the machine can't keep up.
#pragma once

#include <algorithm>
#include <optional>

#include "engine/core/time.hpp"

namespace lull {

inline constexpr int full_quality = 100;
inline constexpr int lowest_quality = 70;

class QualityGovernor {
 public:
  static constexpr double poor_delivery = 0.72;
  static constexpr double good_delivery = 0.95;

  void count_frame(Nanos now, double paced_fps) {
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

  /// Call this before frames stop on purpose, so that the gap is not taken for slowness.
  void suspend() { window_start_.reset(); }

  int quality() const { return quality_; }
  double measured_fps() const { return measured_fps_; }
  /// The measured frame rate divided by the intended one, over the last second. At most 1.
  double delivery() const { return delivery_; }

 private:
  std::optional<Nanos> window_start_;
  int frames_ = 0;
  int quality_ = full_quality;
  double measured_fps_ = 0;
  double delivery_ = 1;
};

}  // namespace lull

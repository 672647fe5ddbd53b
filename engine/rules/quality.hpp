// Watches the frame rate, and trades a little detail for it on a machine that can't keep up.
#pragma once

#include <optional>

#include "engine/core/time.hpp"

namespace lull {

inline constexpr int full_quality = 100;
inline constexpr int lowest_quality = 70;

class QualityGovernor {
 public:
  static constexpr double poor_delivery = 0.72;
  static constexpr double good_delivery = 0.95;

  void count_frame(Nanos now, double paced_fps);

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

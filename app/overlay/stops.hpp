// The places that a slider can stop at, for a setting that is a number or a time.
#pragma once

#include <array>

#include "engine/core/formatted.hpp"
#include "engine/settings/setting.hpp"

namespace lull {

/// A number's stops are evenly spaced, and a time's are round values. A setting that can be unset
/// has one more stop for that, at the end.
class Stops {
 public:
  explicit Stops(const Setting& setting)
      : setting_(&setting), count_(round_to_int((setting.max - setting.min) / setting.step) + 1) {
    if (setting.kind != Kind::duration) return;
    constexpr std::array<double, 21> ladder{0,   0.25, 0.5,  1,    2,     5,     10,
                                            15,  30,   60,   120,  180,   300,   600,
                                            900, 1800, 3600, 7200, 14400, 28800, 86400};
    for (const double seconds : ladder) {
      if (seconds >= setting.min && seconds <= setting.max) times_.push_back(seconds);
    }
    count_ = static_cast<int>(times_.size());
  }

  int last() const { return count_ - (setting_->unset.empty() ? 1 : 0); }

  std::string text(int stop) const {
    if (stop >= count_) return std::string(setting_->unset);
    if (!times_.empty()) return format_duration(times_[stop]);
    return formatted("{:g}", setting_->min + stop * setting_->step);
  }

  /// The stop for a valid value. A time rounds up to a stop; the word for "unset" gives the last.
  int nearest(std::string_view value) const {
    const auto number = parse_duration(value);
    if (!number) return last();
    const int stop =
        times_.empty()
            ? round_to_int((*number - setting_->min) / setting_->step)
            : static_cast<int>(std::ranges::lower_bound(times_, *number) - times_.begin());
    return std::min(stop, count_ - 1);
  }

 private:
  const Setting* setting_;
  std::vector<double> times_;
  int count_;
};

}  // namespace lull

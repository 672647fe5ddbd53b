// The places that a slider can stop at, for a setting that is a number or a time.
#pragma once

#include "engine/settings/setting.hpp"

namespace lull {

/// Numbers go in even steps, and times up a ladder of round values. A setting that can be unset has
/// one more stop for that, at the end.
class Stops {
 public:
  explicit Stops(const Setting& setting);

  int last() const { return count_ - (setting_->unset.empty() ? 1 : 0); }
  std::string text(int stop) const;
  /// The value must be valid.
  int nearest(std::string_view value) const;

 private:
  const Setting* setting_;
  std::vector<double> times_;
  int count_;
};

}  // namespace lull

// Wakes the display, and keeps it awake, by way of D-Bus.
#pragma once

#include <chrono>
#include <memory>

namespace lull::desktop {

/// The request holds for as long as this lives. Nothing here waits, and a locked session stays so.
class WakingInhibit {
 public:
  WakingInhibit();

  /// KWin takes no notice of activity while it is inhibited, and would count the user as idle for
  /// good, so that the display never slept again. Other inhibits should wait for this.
  bool has_woken() const;

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace lull::desktop

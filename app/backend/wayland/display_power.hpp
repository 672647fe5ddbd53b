// Turns on monitors that sleep, where the compositor has a protocol for that.
#pragma once

#include <vector>

#include "app/backend/wayland/monitor.hpp"

struct org_kde_kwin_dpms_manager;
struct zwlr_output_power_manager_v1;
struct zwlr_output_power_v1;

namespace lull::wayland {

class DisplayPower {
 public:
  explicit DisplayPower(const Registry& registry);
  DisplayPower(const DisplayPower&) = delete;
  DisplayPower& operator=(const DisplayPower&) = delete;

  /// Does not block. Call it before idling is inhibited, or an idle daemon won't notice it.
  void wake(const std::vector<std::unique_ptr<Monitor>>& monitors);

 private:
  void end_idleness() const;
  void wake_on_kwin(wl_output* output) const;
  void wake_on_wlroots(wl_output* output);

  const Registry* registry_;
  Owned<org_kde_kwin_dpms_manager> kwin_;
  Owned<zwlr_output_power_manager_v1> wlroots_;
  std::vector<Owned<zwlr_output_power_v1>> controls_;  ///< each is kept until it reports a state
};

}  // namespace lull::wayland

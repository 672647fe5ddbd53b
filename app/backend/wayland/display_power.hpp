// Turns monitors on and off, where the compositor has a protocol for that.
#pragma once

#include <dpms.h>
#include <ext-idle-notify-v1.h>
#include <wlr-output-power-management-unstable-v1.h>
#include <wlr-virtual-pointer-unstable-v1.h>

#include <vector>

#include "app/backend/wayland/monitor.hpp"

namespace lull::wayland {

class DisplayPower {
 public:
  explicit DisplayPower(const Registry& registry)
      : registry_(&registry),
        kwin_(registry.bind(org_kde_kwin_dpms_manager_interface, 1,
                            org_kde_kwin_dpms_manager_destroy)),
        wlroots_(registry.bind(zwlr_output_power_manager_v1_interface, 1,
                               zwlr_output_power_manager_v1_destroy)) {}

  DisplayPower(const DisplayPower&) = delete;
  DisplayPower& operator=(const DisplayPower&) = delete;

  /// Turns the monitors on, without blocking. Call this before idling is inhibited, or an idle
  /// daemon won't notice that they have woken.
  void wake(const std::vector<std::unique_ptr<Monitor>>& monitors) {
    end_idleness();
    set(monitors, true);
  }

  /// This only changes their power, and does not count as the user's activity.
  void set(const std::vector<std::unique_ptr<Monitor>>& monitors, bool is_on) {
    controls_.clear();
    wanted_mode_ = is_on ? ZWLR_OUTPUT_POWER_V1_MODE_ON : ZWLR_OUTPUT_POWER_V1_MODE_OFF;
    for (const auto& monitor : monitors) {
      set_on_kwin(monitor->output(), is_on);
      set_on_wlroots(monitor->output());
    }
  }

 private:
  /// Makes an idle daemon see activity, or it would never turn the display off again. With
  /// ext-idle-notify, an inhibitor counts as activity. Otherwise a virtual pointer moves by zero.
  void end_idleness() const {
    if (registry_->offers(ext_idle_notifier_v1_interface.name)) return;
    const auto pointers = registry_->bind(zwlr_virtual_pointer_manager_v1_interface, 1,
                                          zwlr_virtual_pointer_manager_v1_destroy);
    if (!pointers) return;
    auto* const pointer =
        zwlr_virtual_pointer_manager_v1_create_virtual_pointer(pointers.get(), nullptr);
    zwlr_virtual_pointer_v1_motion(pointer, 0, 0, 0);
    zwlr_virtual_pointer_v1_destroy(pointer);
  }

  void set_on_kwin(wl_output* output, bool is_on) const {
    if (!kwin_) return;
    org_kde_kwin_dpms* const control = org_kde_kwin_dpms_manager_get(kwin_.get(), output);
    org_kde_kwin_dpms_set(control, is_on ? ORG_KDE_KWIN_DPMS_MODE_ON : ORG_KDE_KWIN_DPMS_MODE_OFF);
    org_kde_kwin_dpms_release(control);
  }

  void set_on_wlroots(wl_output* output) {
    // Only one program at a time may hold a monitor's power control, so ours is released promptly.
    static constexpr auto release_control = [](void* data, zwlr_output_power_v1* control) {
      std::erase_if(static_cast<DisplayPower*>(data)->controls_,
                    [&](const auto& held) { return held.get() == control; });
    };
    static constexpr zwlr_output_power_v1_listener listener{
        .mode =
            [](void* data, zwlr_output_power_v1* control, std::uint32_t mode) {
              // Ask only for a change, since Sway sets the monitor up afresh at each request.
              const std::uint32_t wanted = static_cast<DisplayPower*>(data)->wanted_mode_;
              if (mode != wanted) zwlr_output_power_v1_set_mode(control, wanted);
              release_control(data, control);
            },
        .failed = release_control,
    };
    if (!wlroots_) return;
    controls_.emplace_back(zwlr_output_power_manager_v1_get_output_power(wlroots_.get(), output),
                           zwlr_output_power_v1_destroy);
    zwlr_output_power_v1_add_listener(controls_.back().get(), &listener, this);
  }

  const Registry* registry_;
  Owned<org_kde_kwin_dpms_manager> kwin_;
  Owned<zwlr_output_power_manager_v1> wlroots_;
  std::vector<Owned<zwlr_output_power_v1>> controls_;  ///< each is kept until it reports a state
  std::uint32_t wanted_mode_ = ZWLR_OUTPUT_POWER_V1_MODE_ON;
};

}  // namespace lull::wayland

// Tracks one monitor (a Wayland output): its position, size, scale and refresh rate.
#pragma once

#include "app/desktop/wayland/registry.hpp"
#include "engine/core/geometry.hpp"

namespace lull::wayland {

/// Wayland states a fractional scale as a multiple of 1/120.
inline constexpr double scale_steps = 120;

struct MonitorFacts {
  Rect bounds;       ///< on the desktop, after rotation; empty until the compositor reports it
  Size units;        ///< the monitor's size in surface coordinates, which is pixels / `scale`
  double scale = 1;  ///< device pixels for each unit of surface coordinates
  int whole_scale = 1;
  double hz = 0;
  bool operator==(const MonitorFacts&) const = default;
};

class Monitor {
 public:
  /// If `layout` is null, the scale is taken to be an integer.
  Monitor(const Registry& registry, const Global& global, zxdg_output_manager_v1* layout);
  Monitor(const Monitor&) = delete;
  Monitor& operator=(const Monitor&) = delete;

  /// The registry's number ("name") for that output's monitor, or 0 if the monitor has gone.
  static std::uint32_t name_of(wl_output* output);

  std::uint32_t name() const { return name_; }
  wl_output* output() const { return output_.get(); }
  MonitorFacts facts() const;
  /// The name that users know it by, such as "HDMI-A-2". Empty if the compositor gives none.
  const std::string& connector() const { return connector_; }

 private:
  void listen_to_output();
  void listen_to_layout();

  std::uint32_t name_;
  Owned<wl_output> output_;
  Owned<zxdg_output_v1> layout_;
  Point corner_;
  Size mode_;
  bool is_rotated_ = false;
  int whole_scale_ = 1;
  double hz_ = 0;
  Rect laid_out_;
  std::string connector_;
};

}  // namespace lull::wayland

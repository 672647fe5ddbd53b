// One of the compositor's outputs: where it lies, and how fine its pixels are.
#pragma once

#include "app/desktop/wayland/registry.hpp"
#include "engine/core/geometry.hpp"

namespace lull::wayland {

/// Wayland states a fractional scale in these parts of one.
inline constexpr double scale_steps = 120;

struct MonitorFacts {
  Rect bounds;       ///< on the desktop, as turned; empty until the compositor has told
  Size units;        ///< of a surface that fills it
  double scale = 1;  ///< pixels to one of those units
  int whole_scale = 1;
  double hz = 0;
  bool operator==(const MonitorFacts&) const = default;
};

class Monitor {
 public:
  /// Without `layout`, the scale is taken to be whole.
  Monitor(const Registry& registry, const Global& global, zxdg_output_manager_v1* layout);
  Monitor(const Monitor&) = delete;
  Monitor& operator=(const Monitor&) = delete;

  /// Of the monitor that an event names, which is none once it has gone.
  static std::uint32_t name_of(wl_output* output);

  std::uint32_t name() const { return name_; }
  wl_output* output() const { return output_.get(); }
  MonitorFacts facts() const;

 private:
  void listen_to_output();
  void listen_to_layout();

  std::uint32_t name_;
  Owned<wl_output> output_;
  Owned<zxdg_output_v1> layout_;
  Point corner_;
  Size mode_;
  bool is_turned_ = false;
  int whole_scale_ = 1;
  double hz_ = 0;
  Rect laid_out_;
};

}  // namespace lull::wayland

// What the window system says of one monitor.
#pragma once

#include <string>

#include "engine/core/geometry.hpp"

namespace lull {

struct MonitorInfo {
  Rect bounds;         ///< on the desktop, in the window system's units
  std::string name{};  ///< such as "HDMI-2"; the settings file knows the monitor by it
  bool operator==(const MonitorInfo&) const = default;
};

}  // namespace lull

// Which part of which run each monitor shows.
//
// Every monitor has a composition of its own. Those with the same seed and logical size are the
// same run, whatever their scale, so mirroring and spanning need no copying or stretching of
// pixels, and each monitor stays sharp.
#pragma once

#include <span>

#include "app/config/general.hpp"

namespace lull {

struct Monitor {
  Rect bounds;  ///< on the desktop, in the window system's units
  Size pixels;
  double scale = 1;
  bool operator==(const Monitor&) const = default;
};

struct Placement {
  View view;
  Point origin{};  ///< where the view's corner lies on the monitor, in its pixels
  int variation = 0;
  bool lit = true;
};

/// The same run, as large as fits the room, in its middle.
Placement fitted(const View& view, Rect room);

/// The first monitor is the primary one.
std::vector<Placement> arrange(std::span<const Monitor> monitors, Arrangement arrangement);

}  // namespace lull

// Works out which part of the scene's picture each monitor shows, and at what scale.
//
// Monitors that mirror or span share one scene. Each draws at its own scale, so none is stretched.
#pragma once

#include <span>

#include "app/config/configuration.hpp"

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
};

/// Scales the view to the largest size that fits the room, and centres it there.
Placement fitted(const View& view, Rect room);

/// Returns the monitors as they look once each picture is turned. Neighbours stay neighbours.
std::vector<Monitor> rotated(std::span<const Monitor> monitors,
                             std::span<const Rotation> rotations);

/// Sorts the monitors of these names into groups that each show one run, and returns the indices in
/// each. A monitor with a look of its own neither mirrors nor spans. One in no group stays black.
std::vector<std::vector<std::size_t>> groups_of(std::span<const std::string> names,
                                                Arrangement arrangement,
                                                const Configuration& configuration);

/// Returns a placement for each monitor, in order. They must be those of one group.
std::vector<Placement> arrange(std::span<const Monitor> monitors, Arrangement arrangement);

/// Returns the distinct scales of the placements in rising order, without the first one's scale.
std::vector<double> other_scales_of(std::span<const Placement> placements);

}  // namespace lull

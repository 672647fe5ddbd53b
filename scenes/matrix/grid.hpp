// Where the cells of one layer of rain lie.
#pragma once

#include "engine/core/geometry.hpp"

namespace lull::matrix {

/// Where the cells of a layer lie. Row 0 is where drops start: the bottom, for rain that rises.
struct CellGrid {
  View view{};
  double cell = 1;  ///< in logical pixels
  bool upward = false;

  int columns() const { return std::max(1, floor_to_int(view.size.x / cell)); }
  int rows() const { return std::max(1, ceil_to_int(view.size.y / cell)); }
  double cell_px() const { return cell * view.scale; }

  /// The centre of a column or row, in device pixels. Spare width is spread between the columns.
  double x(double column) const { return (column + 0.5) * view.size.x / columns() * view.scale; }
  double y(double row) const {
    return upward ? view.size.y * view.scale - (row + 0.5) * cell_px() : (row + 0.5) * cell_px();
  }

  bool operator==(const CellGrid&) const = default;
};

/// A head and its tail, in rows.
struct Streak {
  double head = 0;
  double rows_a_tick = 0;
  double length = 1;
  double strength = 1;  ///< the tail's brightness; above 1, it stays at its brightest for a while
};

}  // namespace lull::matrix
